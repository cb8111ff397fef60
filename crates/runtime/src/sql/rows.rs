use super::Value;

/// Many rows as one parameter, so that a batch of any size is one prepared statement and one round
/// trip.
///
/// In a query, `{rows}` stands for a table named `batch`. The two dialects spell it differently:
/// PostgreSQL gets an array a column, and SQLite gets JSON. A query with no rows is not sent.
pub struct Rows {
    names: Vec<&'static str>,
    columns: Vec<Column>,
}

pub(super) enum Column {
    Int(Vec<Option<i64>>),
    Text(Vec<Option<String>>),
}

impl Rows {
    /// Each column holds integers or text, as its first row does.
    pub fn new<const N: usize>(
        names: [&'static str; N],
        rows: impl IntoIterator<Item = [Value; N]>,
    ) -> Self {
        let mut columns = Vec::with_capacity(names.len());
        for (position, value) in rows.into_iter().flat_map(|row| row.into_iter().enumerate()) {
            match (columns.get_mut(position), value) {
                (Some(Column::Int(numbers)), Value::Int(number)) => numbers.push(number),
                (Some(Column::Text(texts)), Value::Text(text)) => texts.push(text),
                (None, Value::Int(number)) => columns.push(Column::Int(vec![number])),
                (None, Value::Text(text)) => columns.push(Column::Text(vec![text])),
                _ => unreachable!(
                    "the column {} must hold only integers or only text",
                    names[position]
                ),
            }
        }
        Self {
            names: names.into(),
            columns,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// In a FROM clause, `unnest` would first copy each array into a table of its own.
    pub(super) fn postgres_table(&self, first_parameter: usize) -> String {
        let columns: Vec<_> = (first_parameter..)
            .zip(&self.names)
            .map(|(parameter, name)| format!("unnest(${parameter}) AS {name}"))
            .collect();
        format!("(SELECT {}) AS batch", columns.join(", "))
    }

    pub(super) fn into_columns(self) -> Vec<Column> {
        self.columns
    }

    pub(super) fn sqlite_table(&self, parameter: usize) -> String {
        let cells = self
            .names
            .iter()
            .enumerate()
            .map(|(position, name)| format!("value ->> {position} AS {name}"));
        format!(
            "(SELECT {} FROM json_each(${parameter})) AS batch",
            cells.collect::<Vec<_>>().join(", ")
        )
    }

    pub(super) fn to_json(&self) -> serde_json::Result<String> {
        #[derive(serde::Serialize)]
        #[serde(untagged)]
        enum Cell<'a> {
            Int(&'a Option<i64>),
            Text(&'a Option<String>),
        }
        let row = |index: usize| {
            let cells = self.columns.iter().map(|column| match column {
                Column::Int(numbers) => numbers.get(index).map(Cell::Int),
                Column::Text(texts) => texts.get(index).map(Cell::Text),
            });
            cells
                .collect::<Option<Vec<_>>>()
                .filter(|cells| !cells.is_empty())
        };
        serde_json::to_string(&(0..).map_while(row).collect::<Vec<_>>())
    }
}
