-- Host and Telegram accounts whose players were erased today or yesterday, each by a keyed hash.
CREATE TABLE players_erased_accounts (
    hash TEXT PRIMARY KEY,
    day TEXT NOT NULL
);
