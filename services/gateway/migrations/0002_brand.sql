-- At most one row: what the owner has chosen in the console, as JSON.
CREATE TABLE gateway_brand (
    id BIGINT PRIMARY KEY,
    version BIGINT NOT NULL,
    brand TEXT NOT NULL
);
