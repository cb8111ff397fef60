//! A JSON array of objects. One that is wrapped in an object will do, and so will an object a
//! line, and one object that holds the rows by their first column.

use std::collections::BTreeSet;

use anyhow::{Context, ensure};
use serde_json::{Map, Value};

use super::{Column, MAX_ROWS, Sheet, column_of, tidy};

/// A sheet's title may start with a bracket too, but not with what follows it in JSON.
pub fn is_meant(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), _) | (Some('['), None | Some('{' | '[' | ']' | '"'))
    )
}

pub fn read(text: &str, columns: &[Column]) -> anyhow::Result<Sheet> {
    let mut unused = BTreeSet::new();
    let values: Vec<Value> = serde_json::Deserializer::from_str(text)
        .into_iter()
        .take(MAX_ROWS + 1)
        .collect::<Result<_, _>>()
        .context("its JSON is broken")?;
    let mut sheet = Sheet::default();
    for (number, item) in (1..).zip(values.into_iter().flat_map(|value| items(value, columns))) {
        ensure!(
            number <= MAX_ROWS,
            "it has more than {MAX_ROWS} items; split it"
        );
        let Value::Object(fields) = item else {
            sheet
                .faults
                .push(format!("item {number}: it is not an object"));
            continue;
        };
        let mut row = vec![String::new(); columns.len()];
        for (name, value) in fields {
            match column_of(&name, columns) {
                Some(column) if row[column].is_empty() => row[column] = cell(&value),
                Some(column) => sheet.faults.push(format!(
                    "item {number}: two fields hold the {}",
                    columns[column][0]
                )),
                None => drop(unused.insert(format!("the column {name:?} is not used"))),
            }
        }
        sheet.rows.push((format!("item {number}"), row));
    }
    sheet.warnings.extend(unused);
    Ok(sheet)
}

fn items(value: Value, columns: &[Column]) -> Vec<Value> {
    let fields = match value {
        Value::Array(items) => return items,
        Value::Object(fields) => fields,
        other => return vec![other],
    };
    let named: Vec<usize> = fields
        .keys()
        .filter_map(|name| column_of(name, columns))
        .collect();
    let lists: Vec<&Vec<Value>> = fields.values().filter_map(Value::as_array).collect();
    match lists[..] {
        [only] if !named.contains(&0) => only.clone(),
        [] if named.is_empty() => {
            // An export gives null for a key that does not exist.
            let present = fields.into_iter().filter(|(_, value)| !value.is_null());
            present
                .map(|(key, value)| keyed_item(key, value, columns))
                .collect()
        }
        _ => vec![fields.into()],
    }
}

/// `value` is the rest of the row, or else its second column.
fn keyed_item(key: String, value: Value, columns: &[Column]) -> Value {
    let mut row = match value {
        Value::Object(fields)
            if fields
                .keys()
                .any(|name| column_of(name, columns) == Some(1)) =>
        {
            fields
        }
        other => Map::from_iter([(columns[1][0].into(), other)]),
    };
    row.entry(columns[0][0]).or_insert(key.into());
    row.into()
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => tidy(text),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("\n"),
        other => other.to_string(),
    }
}
