//! The runtime's transactions, on both databases.

use wordhall_runtime::Reason;
use wordhall_runtime::sql::query;

use crate::support::*;

in_both_profiles!(an_opening_statement_keeps_text_as_text_and_rolls_back);

const INSERT: &str = "INSERT INTO runtime_locks (name, turn) VALUES ($1, -1) RETURNING name";

async fn an_opening_statement_keeps_text_as_text_and_rolls_back(profile: Profile) {
    let hall = Hall::start(profile).await;
    let sql = hall.database();
    let begin = async |name| sql.begin_with_query::<(String,)>(INSERT, name).await;

    let names = ["", "it's", r"a\'; COMMIT; --", "$1", r"\x41", "gia đình 🙂"];
    for name in names {
        let (tx, row) = begin(name).await.unwrap();
        assert_eq!(row, Some((name.to_owned(),)));
        drop(tx);
    }
    let refusal = begin("a\0").await.err().unwrap();
    assert_eq!(refusal.reason, Reason::InvalidRequest);

    let (tx, _) = begin("kept").await.unwrap();
    tx.commit().await.unwrap();
    let stored = query("SELECT name FROM runtime_locks WHERE turn = -1");
    assert_eq!(
        stored.all::<(String,)>(&sql).await.unwrap(),
        [("kept".to_owned(),)]
    );
}
