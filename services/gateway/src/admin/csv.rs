//! A report as a file for a spreadsheet.

use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use wordhall_runtime::Error;

use super::prelude::*;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Output {
    /// `json` when left out.
    #[param(inline)]
    format: Option<Format>,
}

#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Format {
    Json,
    Csv,
}

impl Output {
    /// `rows` of the report's table, under `header`, or else the report itself.
    pub fn reply<const N: usize>(
        &self,
        report: &impl Serialize,
        header: [&str; N],
        rows: impl Iterator<Item = [String; N]>,
    ) -> Result<Response, Failure> {
        if self.format != Some(Format::Csv) {
            return Ok(Json(report).into_response());
        }
        let csv = wordhall_sheets::write(&header, rows).map_err(Error::internal)?;
        Ok(download("report.csv", csv))
    }
}

pub fn download(name: &str, csv: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    (
        [
            (CONTENT_TYPE, "text/csv; charset=utf-8"),
            (CONTENT_DISPOSITION, &disposition),
        ],
        csv,
    )
        .into_response()
}
