use super::*;
use crate::Reason;

fn note(text: &str) -> Query {
    query("INSERT INTO runtime_instance (name, value) SELECT name, $1 FROM {rows}")
        .bind(text)
        .rows(Rows::new(
            ["name"],
            [[uuid::Uuid::now_v7().to_string().into()]],
        ))
}

async fn notes(sql: &Sql) -> Vec<String> {
    let rows = query("SELECT value FROM runtime_instance ORDER BY name")
        .all::<(String,)>(sql)
        .await
        .unwrap();
    rows.into_iter().map(|(text,)| text).collect()
}

#[tokio::test]
async fn a_full_sqlite_file_refuses_a_whole_transaction_and_takes_the_next_once_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    let sql = Sql::sqlite(&folder.path().join("full.db"));
    sql.migrate_shared().await.unwrap();
    let large = "x".repeat(100_000);
    let write = async |texts: &[&str]| {
        let (mut tx, _) = sql.begin_locked("notes").await?;
        for text in texts {
            note(text).run(&mut tx).await?;
        }
        tx.commit().await
    };
    write(&["kept"]).await.unwrap();

    query("PRAGMA max_page_count = 1").run(&sql).await.unwrap();
    assert_eq!(
        write(&["lost", &large]).await.unwrap_err().reason,
        Reason::StorageFull
    );
    assert_eq!(notes(&sql).await, ["kept"]);

    query("PRAGMA max_page_count = 1000")
        .run(&sql)
        .await
        .unwrap();
    write(&[&large]).await.unwrap();
    assert_eq!(notes(&sql).await, ["kept", &large]);
    assert_eq!(
        query("PRAGMA integrity_check")
            .one::<(String,)>(&sql)
            .await
            .unwrap()
            .0,
        "ok"
    );
}
