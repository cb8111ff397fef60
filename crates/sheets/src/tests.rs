use proptest::prelude::*;

use super::*;

const COLUMNS: Columns = Columns {
    names: &[&["word"], &["definition"], &["date"]],
    required: 2,
};

fn cells(text: &str) -> Vec<[String; 3]> {
    let sheet = read(text, COLUMNS).unwrap();
    assert_eq!(sheet.faults, [""; 0], "{text}");
    sheet
        .rows
        .into_iter()
        .map(|(_, cells)| cells.try_into().unwrap())
        .collect()
}

#[test]
fn a_sheet_as_people_save_it_reads_like_a_clean_one() {
    let clean = cells("word,definition\nport,\"A harbor, say\"\nhull,\"A ship's \"\"body\"\"\"\n");
    assert_eq!(clean[1][1], "A ship's \"body\"");
    for saved in [
        "sep=;\n[Draft] My puzzles;;\n\n WORD ;Definition:;\nport;A harbor, say;\n;;\n\nhull;A ship's \"body\"",
        "Definition\tWord\nA harbor,\u{A0} say\tport \nDefinition\tWord\nA ship's \"body\"\thull\n",
        "word, definition\nport, \"A harbor, say\"\nhull, \"A ship's \"\"body\"\"\"\n",
        r#"{"puzzles": [{"Word": "port", "definition": "A harbor, say", "date": null}, {"word": "hull", "definition": "A ship's \"body\""}]}"#,
        "{\"word\": \"port\", \"definition\": \"A harbor, say\"}\n{\"word\": \"hull\", \"definition\": \"A ship's \\\"body\\\"\"}\n",
    ] {
        assert_eq!(cells(saved), clean, "{saved}");
    }
}

#[test]
fn faults_name_the_row_that_a_spreadsheet_shows() {
    let sheet = read(
        "Title\n\nword,definition\n\na,\"two\nlines\"\nb,one, two\n",
        COLUMNS,
    )
    .unwrap();
    assert_eq!(sheet.rows[0].0, "row 5");
    assert!(sheet.faults[0].starts_with("row 6: it has more cells"));
    let error = |text| read(text, COLUMNS).unwrap_err().to_string();
    assert_eq!(
        error("word,definition\na,\"open\nb,c\n"),
        "row 2 opens a quote that is never closed"
    );
    assert_eq!(error("word,definition,Word\n"), "two columns hold the word");
    assert_eq!(
        error("a,b\n"),
        "no row names the columns \"word\" and \"definition\"; put the columns' names in the first row"
    );
}

#[test]
fn every_plain_spelling_of_a_date_is_read() {
    let spellings = "2031-02-03|2031/2/3|20310203|2031-02-03T00:00:00Z|2031-02-03 12:00 AM|3 Feb 2031|3-Feb-31\
        |Monday, February 3rd, 2031|03FEB2031|47882|47882.0";
    for text in spellings.split('|') {
        assert_eq!(
            Dates::new(None, [text].into_iter()).parse(text),
            Ok(jiff::civil::date(2031, 2, 3)),
            "{text}"
        );
    }
    for text in [
        "2031-02-30",
        "soon",
        "3 Feb",
        "13/13/2031",
        "2031-02-03 or later",
    ] {
        assert!(
            Dates::new(None, [text].into_iter()).parse(text).is_err(),
            "{text}"
        );
    }
}

#[test]
fn an_ambiguous_date_is_settled_by_its_column_or_refused() {
    let first = |order, column: &[&str]| {
        Dates::new(order, column.iter().copied())
            .parse(column[0])
            .map(|date| date.to_string())
    };
    assert!(
        first(None, &["03/02/2031", "2031-12-25"])
            .unwrap_err()
            .contains("--date-order dmy")
    );
    assert!(first(None, &["03/02/2031", "25/12/2031", "12/26/2031"]).is_err());
    assert_eq!(
        first(None, &["03.02.31", "25.12.31"]).unwrap(),
        "2031-02-03"
    );
    assert_eq!(
        first(Some(DateOrder::Mdy), &["03/02/2031"]).unwrap(),
        "2031-03-02"
    );
}

#[test]
fn a_formula_is_made_text() {
    assert_eq!(
        ["=1+1", " @SUM(A1)", "-2", "Lan=1"].map(inert),
        ["'=1+1", "' @SUM(A1)", "'-2", "Lan=1"]
    );
}

#[test]
fn what_is_no_part_of_the_table_is_passed_over() {
    let clean = cells("word,definition,date\nport,A harbor,2031-05-01\n");
    assert_eq!(
        cells("```csv\nword,definition,date\nport,A harbor,2031-05-01\n```\n"),
        clean
    );
    let columns = Columns {
        names: &[&["word"], &["definition"], dated::DATE],
        required: 2,
    };
    let sheet = read(
        "Day,word,definition,Date\nMonday,port,A harbor,2031-05-01\nTuesday,hull,#N/A,\n",
        columns,
    )
    .unwrap();
    assert_eq!(sheet.rows, [("row 2".into(), clean[0].to_vec())]);
    assert_eq!(sheet.warnings, ["the column \"Day\" is not used"]);
    assert!(sheet.faults[0].starts_with("row 3: cell C3 holds #N/A"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_a_csv_writer_writes_is_read_back(rows in prop::collection::vec(["[a-zđ]{1,5}", "[a-z ,;\"\n]{0,12}"], 0..6)) {
        let mut out = csv::Writer::from_writer(b"word,definition\n".to_vec());
        rows.iter().for_each(|row| out.write_record(row).unwrap());
        let expected: Vec<_> = rows.iter().map(|[word, definition]| [word.clone(), tidy(definition), String::new()]).collect();
        prop_assert_eq!(cells(&String::from_utf8(out.into_inner().unwrap()).unwrap()), expected);
    }
}
