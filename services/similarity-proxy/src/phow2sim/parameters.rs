use std::ops::RangeInclusive;

use axum::http::StatusCode;
use serde_json::{Value, json};
use wordhall_text::MAX_WORD_CHARS;

use super::refusal::Refusal;

/// Reads a query, and collects its faults in the shape and with the `type` names that the
/// protocol's clients expect.
pub(super) struct Parameters<'a> {
    query: &'a str,
    faults: Vec<Value>,
}

impl<'a> Parameters<'a> {
    pub fn new(query: Option<&'a str>) -> Self {
        Self {
            query: query.unwrap_or_default(),
            faults: Vec::new(),
        }
    }

    pub fn word(&mut self, name: &str) -> String {
        let word = self.get(name);
        match word.as_ref().map(|word| word.chars().count()) {
            None => self.fault(name, "missing", "is required".into()),
            Some(0) => self.fault(
                name,
                "string_too_short",
                "needs at least 1 character".into(),
            ),
            Some(1..=MAX_WORD_CHARS) => {}
            Some(_) => self.fault(
                name,
                "string_too_long",
                format!("has at most {MAX_WORD_CHARS} characters"),
            ),
        }
        word.unwrap_or_default()
    }

    pub fn number(&mut self, name: &str, default: usize, range: RangeInclusive<usize>) -> usize {
        let least = *range.start();
        let most = *range.end();
        match self.get(name).map(|text| text.trim().parse::<i128>()) {
            None => {}
            Some(Err(_)) => self.fault(name, "int_parsing", "is not a whole number".into()),
            Some(Ok(number)) if number < least as i128 => {
                self.fault(name, "greater_than_equal", format!("is at least {least}"))
            }
            Some(Ok(number)) if number > most as i128 => {
                self.fault(name, "less_than_equal", format!("is at most {most}"))
            }
            Some(Ok(number)) => return number as usize,
        }
        default
    }

    pub fn flag(&mut self, name: &str, default: bool) -> bool {
        match self.get(name).map(|text| text.to_lowercase()).as_deref() {
            None => {}
            Some("true" | "t" | "1" | "yes" | "y" | "on") => return true,
            Some("false" | "f" | "0" | "no" | "n" | "off") => return false,
            Some(_) => self.fault(name, "bool_parsing", "is not true or false".into()),
        }
        default
    }

    pub fn check(self) -> Result<(), Refusal> {
        if self.faults.is_empty() {
            Ok(())
        } else {
            Err(Refusal(
                StatusCode::UNPROCESSABLE_ENTITY,
                self.faults.into(),
            ))
        }
    }

    fn get(&self, name: &str) -> Option<String> {
        form_urlencoded::parse(self.query.as_bytes())
            .filter(|(key, _)| key == name)
            .last()
            .map(|(_, value)| value.into())
    }

    fn fault(&mut self, name: &str, kind: &str, rule: String) {
        self.faults
            .push(json!({ "type": kind, "loc": ["query", name], "msg": format!("{name} {rule}") }));
    }
}
