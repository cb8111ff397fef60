//! A JSON array of objects. One that is wrapped in an object will do, and so will an object a line.

use anyhow::Context;
use serde_json::Value;

use super::{Column, Sheet, column_of, tidy};

/// A sheet's title may start with a bracket too, but not with what follows it in JSON.
pub fn is_meant(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), _) | (Some('['), None | Some('{' | '[' | ']' | '"'))
    )
}

pub fn read<const WIDTH: usize>(
    text: &str,
    columns: [Column; WIDTH],
) -> anyhow::Result<Sheet<WIDTH>> {
    let values: Vec<Value> = serde_json::Deserializer::from_str(text)
        .into_iter()
        .collect::<Result<_, _>>()
        .context("its JSON is broken")?;
    let mut sheet = Sheet::default();
    for (number, item) in (1..).zip(values.into_iter().flat_map(|value| items(value, &columns))) {
        let Value::Object(fields) = item else {
            sheet
                .faults
                .push(format!("item {number}: it is not an object"));
            continue;
        };
        let mut row = std::array::from_fn(|_| String::new());
        for (name, value) in fields {
            match column_of(&name, &columns) {
                Some(column) if row[column].is_empty() => row[column] = cell(&value),
                Some(column) => sheet.faults.push(format!(
                    "item {number}: two fields hold the {}",
                    columns[column][0]
                )),
                None if !sheet.unused_columns.contains(&name) => sheet.unused_columns.push(name),
                None => {}
            }
        }
        sheet.rows.push((format!("item {number}"), row));
    }
    Ok(sheet)
}

fn items(value: Value, columns: &[Column]) -> Vec<Value> {
    match value {
        Value::Array(items) => items,
        Value::Object(fields)
            if fields
                .keys()
                .all(|name| column_of(name, columns) != Some(0)) =>
        {
            let lists: Vec<&Vec<Value>> = fields.values().filter_map(Value::as_array).collect();
            if let [only] = lists[..] {
                only.clone()
            } else {
                vec![fields.into()]
            }
        }
        other => vec![other],
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => tidy(text),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join("\n"),
        other => other.to_string(),
    }
}
