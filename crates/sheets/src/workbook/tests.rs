use std::io::Write;

use super::*;

const COLUMNS: &[Column] = &[&["word"], &["definition"], &["date"]];
const HEADER: &str = "Word|Definition|Date";
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/// Style 1 is a date, 2 a time and 3 a percentage.
const STYLES: &str = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/><xf numFmtId="9"/></cellXfs></styleSheet>"#;

fn zipped<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row has its cells parted by `|`. A cell that holds `>` is XML, from its attributes on.
fn worksheet(rows: &[&str], merged: &[&str]) -> String {
    let mut xml = String::from("<worksheet><sheetData>");
    for (number, row) in (1..).zip(rows) {
        xml += "<row>";
        for (letter, cell) in ('A'..).zip(row.split('|')) {
            xml += &match cell.contains('>') {
                true => format!(r#"<c r="{letter}{number}" {cell}</c>"#),
                false => {
                    format!(r#"<c r="{letter}{number}" t="inlineStr"><is><t>{cell}</t></is></c>"#)
                }
            };
        }
        xml += "</row>";
    }
    let merged = String::from_iter(
        merged
            .iter()
            .map(|range| format!(r#"<mergeCell ref="{range}"/>"#)),
    );
    format!("{xml}</sheetData><mergeCells>{merged}</mergeCells></worksheet>")
}

/// Each worksheet has its name, which starts with a dot if it is hidden, and its XML.
fn read_xlsx(worksheets: &[(&str, String)]) -> anyhow::Result<Sheet> {
    let relationship = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut related, mut files) = (String::new(), String::new(), Vec::new());
    for (number, (name, xml)) in worksheets.iter().enumerate() {
        let state = if name.starts_with('.') {
            "hidden"
        } else {
            "visible"
        };
        listed += &format!(r#"<sheet name="{name}" state="{state}" r:id="s{number}"/>"#);
        related += &relationship(
            &format!("s{number}"),
            "worksheet",
            &format!("worksheets/{number}.xml"),
        );
        files.push((format!("xl/worksheets/{number}.xml"), xml.clone()));
    }
    let root = relationship("book", "officeDocument", "xl/workbook.xml");
    files.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{related}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{RELATIONSHIPS}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/styles.xml".into(), STYLES.into()),
        (
            "xl/sharedStrings.xml".into(),
            format!(
                r#"<sst><si><t xml:space="preserve">{}</t></si></sst>"#,
                " ".repeat(600_000)
            ),
        ),
    ]);
    let bytes = zipped(
        files
            .iter()
            .map(|(name, xml)| (name.as_str(), xml.as_str())),
    );
    read(&bytes, COLUMNS, 2, 1 << 20)
}

fn read_rows(rows: &[&str], merged: &[&str]) -> Sheet {
    read_xlsx(&[("May", worksheet(rows, merged))]).unwrap()
}

fn lines(sheet: &Sheet) -> Vec<String> {
    let line = |(source, cells): &(String, Vec<String>)| format!("{source}: {}", cells.join("|"));
    sheet.rows.iter().map(line).collect()
}

#[test]
fn every_visible_worksheet_of_puzzles_is_read_and_the_others_are_named() {
    let sheet = read_xlsx(&[
        (".Draft", worksheet(&[HEADER, "old|Not this"], &[])),
        ("Read me", worksheet(&["One tab a month"], &[])),
        ("Template", worksheet(&[HEADER], &[])),
        (
            "May",
            worksheet(
                &[
                    "Spring",
                    HEADER,
                    "port|A harbor",
                    r#"keel|t="e"><v>#REF!</v>"#,
                ],
                &[],
            ),
        ),
        (
            "June",
            worksheet(&[HEADER, r#"hull|A body|s="1"><v>48000</v>"#], &[]),
        ),
    ])
    .unwrap();
    assert_eq!(
        lines(&sheet),
        [
            r#""May", row 3: port|A harbor|"#,
            r#""June", row 2: hull|A body|2031-06-01"#
        ]
    );
    assert_eq!(
        sheet.faults,
        [r#""May", row 4: cell B4 holds #REF!, a formula that has failed; correct it"#]
    );
    for (warning, start) in sheet.warnings.iter().zip([
        r#"the worksheet ".Draft" is skipped: it is hidden"#,
        r#"the worksheet "Read me" is skipped: no row names"#,
        r#"the worksheet "Template" is skipped: it has only a header"#,
        r#"the worksheet "May" is used"#,
        r#"the worksheet "June" is used"#,
    ]) {
        assert!(warning.starts_with(start), "{warning}");
    }
    assert_eq!(sheet.warnings.len(), 5);
}

#[test]
fn a_cell_that_is_not_stored_as_it_is_shown_is_a_fault_of_its_row() {
    for (row, cause) in [
        (
            "port|><f>Notes!A1</f><v>0</v>",
            "cell B2 holds a formula with no result",
        ),
        (
            "port|A harbor|><f>C1+1</f>",
            "cell C2 holds a formula with no result",
        ),
        (r#"noon|s="2"><v>0.5</v>"#, "cell B2 is stored as a number"),
        (r#"whole|s="3"><v>1</v>"#, "cell B2 is stored as a number"),
        (
            r#"mayday|s="1"><v>47969</v>"#,
            "cell B2 is stored as a number",
        ),
    ] {
        let sheet = read_rows(&[HEADER, row, "dozen|><v>12</v>"], &[]);
        assert!(sheet.faults[0].contains(cause), "{:?}", sheet.faults);
        assert_eq!(lines(&sheet), ["row 3: dozen|12|"]);
    }
}

#[test]
fn cells_beside_the_table_are_named_and_refuse_nothing() {
    let rows = [
        "Word|Definition|Used",
        r#"port|A harbor|t="e"><v>#N/A</v>|Check this"#,
    ];
    let sheet = read_rows(&rows, &[]);
    assert_eq!(lines(&sheet), ["row 2: port|A harbor|"]);
    assert_eq!(
        sheet.warnings,
        [
            "the column \"Used\" is not used",
            "row 2: cell D2 has no heading, and is not used"
        ]
    );
    assert_eq!(sheet.faults, [""; 0]);
}

#[test]
fn merged_cells_are_filled_and_a_banner_is_skipped() {
    let rows = [
        "Word|Definition",
        "Week one",
        "port|Of ships|and shelter",
        "hull",
    ];
    let sheet = read_rows(&rows, &["B1:C1", "A2:C2", "B3:B4"]);
    assert_eq!(
        lines(&sheet),
        [
            "row 3: port|Of ships\nand shelter|",
            "row 4: hull|Of ships|"
        ]
    );
    assert_eq!(sheet.warnings, ["row 2 is a banner, and is skipped"]);
}

#[test]
fn a_workbook_has_limits() {
    let header = worksheet(&[HEADER], &[]);
    let with = |xml: &str| header.replace("</sheetData>", &format!("{xml}</sheetData>"));
    for (xml, cause) in [
        (
            with(r#"<row><c r="XFD1048576"><v>1</v></c></row>"#),
            "past row",
        ),
        (
            worksheet(&[HEADER, &"a".repeat(2 << 20)], &[]),
            "too much text",
        ),
        (with(&" ".repeat(33 << 20)), "when unzipped"),
    ] {
        let error = format!("{:#}", read_xlsx(&[("May", xml)]).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn an_xlsx_workbook_with_a_password_is_refused_for_that() {
    let error = read(include_bytes!("password.xlsx"), COLUMNS, 2, 1 << 20).unwrap_err();
    assert_eq!(error.to_string(), LOCKED);
}

#[test]
fn an_ods_workbook_is_read_within_limits_unless_it_has_a_password() {
    let read_ods = |manifest: &str, repeats: u32| {
        let row = |repeats: u32, cells: [&str; 2]| {
            let cells = cells.map(|text| format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#));
            format!(
                r#"<table:table-row table:number-rows-repeated="{repeats}">{}</table:table-row>"#,
                cells.concat()
            )
        };
        read_ods_rows(
            manifest,
            &(row(1, ["Word", "Definition"]) + &row(repeats, ["port", "A harbor"])),
        )
    };
    assert_eq!(lines(&read_ods("", 1).unwrap()), ["row 2: port|A harbor|"]);
    assert!(read_ods("", 1_000_000).unwrap_err().contains("past row"));
    assert_eq!(
        read_ods("<manifest:encryption-data></manifest:encryption-data>", 1).unwrap_err(),
        LOCKED
    );
}

fn read_ods_rows(manifest: &str, rows: &str) -> Result<Sheet, String> {
    let content = format!(
        r#"<office:document-content><table:table table:name="May">{rows}</table:table></office:document-content>"#
    );
    let manifest = format!(
        "<manifest:manifest><manifest:file-entry>{manifest}</manifest:file-entry></manifest:manifest>"
    );
    let files = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", &manifest),
        ("content.xml", &content),
    ];
    read(&zipped(files), COLUMNS, 2, 1 << 20).map_err(|error| error.to_string())
}

#[test]
fn hidden_rows_are_skipped_and_named() {
    let rows = [
        HEADER,
        "draft|Not yet",
        "later|Nor this",
        "port|A harbor",
        "old|Gone",
    ];
    let mut xml = worksheet(&rows, &[]);
    for number in [2, 3, 5] {
        let first_cell = format!(r#"><c r="A{number}""#);
        xml = xml.replace(&first_cell, &format!(r#" hidden="1"{first_cell}"#));
    }
    let notes = worksheet(&["Notes"], &[]);
    let sheet = read_xlsx(&[("Notes", notes), ("Q &amp; A", xml)]).unwrap();
    assert_eq!(lines(&sheet), [r#""Q & A", row 4: port|A harbor|"#]);
    let warning = &sheet.warnings[1];
    assert!(
        warning.contains(r#""Q & A" has rows that are hidden"#) && warning.contains("(2 to 3, 5)")
    );
}

#[test]
fn an_ods_workbook_has_its_merges_filled_and_its_hidden_rows_skipped() {
    let cell = |attributes: &str, text: &str| {
        format!(
            r#"<table:table-cell office:value-type="string" {attributes}><text:p>{text}</text:p></table:table-cell>"#
        )
    };
    let row = |attributes: &str, first: &str, rest: &str| {
        format!(
            "<table:table-row {attributes}>{}{rest}</table:table-row>",
            cell("", first)
        )
    };
    let filtered = r#"table:visibility="filter" table:number-rows-repeated="2""#;
    let rows = [
        row("", "Word", &cell("", "Definition")),
        row(filtered, "draft", &cell("", "Not yet")),
        row(
            "",
            "port",
            &cell(r#"table:number-rows-spanned="2""#, "Of ships"),
        ),
        row("", "hull", "<table:covered-table-cell/>"),
    ];
    let sheet = read_ods_rows("", &rows.concat()).unwrap();
    assert_eq!(
        lines(&sheet),
        ["row 4: port|Of ships|", "row 5: hull|Of ships|"]
    );
    assert!(sheet.warnings[0].contains("(2 to 3)"));
}

#[test]
fn repeats_in_an_ods_workbook_count_however_they_are_written() {
    let long = "a".repeat(1 << 20);
    for (attributes, text, cause) in [
        ("", r#"<text:s text:c="2000000000"/>"#, "too much text"),
        (
            r#"a=">" table:number-columns-repeated="90""#,
            &long,
            "too much text",
        ),
        (
            r#"table:number-columns-repeated="90" a:number-columns-repeated="1""#,
            &long,
            "too much text",
        ),
        ("", "</b>", "damaged"),
    ] {
        let row = format!(
            r#"<table:table-row><table:table-cell office:value-type="string" {attributes}><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        );
        // Before it is expanded, when the reply would name the worksheet.
        let error = read_ods_rows("", &row).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_shared_string_of_spaces_takes_room_in_each_cell() {
    let rows = [HEADER, r#"t="s"><v>0</v>|t="s"><v>0</v>"#];
    let error = read_xlsx(&[("May", worksheet(&rows, &[]))]).unwrap_err();
    assert!(format!("{error:#}").contains("too much text"));
}
