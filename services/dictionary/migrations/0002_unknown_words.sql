-- How often each word was refused as unknown. Nothing says who typed it.
CREATE TABLE dictionary_unknown_words (
    language TEXT NOT NULL,
    word TEXT NOT NULL,
    refusals BIGINT NOT NULL,
    PRIMARY KEY (language, word)
);
