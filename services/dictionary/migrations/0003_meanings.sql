-- The known word whose meaning an allowed word has in Doantu or Semantle.
ALTER TABLE dictionary_rules ADD COLUMN like_word TEXT;
-- Unranked games do not wait for from_day.
ALTER TABLE dictionary_rules ADD COLUMN is_immediate BIGINT NOT NULL DEFAULT 0;
CREATE INDEX dictionary_rules_by_word ON dictionary_rules (language, word);
