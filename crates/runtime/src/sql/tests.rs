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
#[ignore = "skipped: needs PostgreSQL; see `scripts/stores`"]
async fn a_presumed_turn_writes_nothing_if_another_took_it() {
    let server = std::env::var("WORDHALL_TEST_DATABASE_URL").unwrap();
    let name = format!("test_{}", uuid::Uuid::new_v4().simple());
    let create = Query::assembled(format!("CREATE DATABASE {name}").into());
    create
        .run(&Sql::postgres(&server, 1).unwrap())
        .await
        .unwrap();
    let sql = Sql::postgres(&format!("{}/{name}", server.rsplit_once('/').unwrap().0), 4).unwrap();
    sql.migrate_shared().await.unwrap();
    let [ours, theirs] = [(); 2].map(|()| Turns::new(sql.clone(), "notes"));
    let write = async |turns: &Turns, text| {
        let mut turn = turns.presume().await.unwrap();
        (
            turn.tx().is_ok(),
            turn.commit(vec![note(text), note(text)]).await.unwrap(),
        )
    };
    let (held, presumed, lost) = ((true, true), (false, true), (false, false));

    assert_eq!(
        [write(&ours, "a").await, write(&ours, "b").await],
        [held, presumed]
    );
    assert_eq!(
        [write(&theirs, "c").await, write(&ours, "lost").await],
        [held, lost]
    );
    assert_eq!(
        [
            write(&ours, "d").await,
            write(&ours, "e").await,
            write(&ours, "f").await
        ],
        [held, held, presumed]
    );

    // The other's turn commits only once ours is waiting for its lock.
    let rival = theirs.hold().await.unwrap();
    let overtake = async {
        let blocked = "SELECT pid::bigint FROM pg_stat_activity WHERE datname = $1 AND wait_event_type = 'Lock'";
        while query(blocked)
            .bind(&name)
            .optional::<(i64,)>(&sql)
            .await
            .unwrap()
            .is_none()
        {}
        rival.commit(vec![note("g")]).await.unwrap()
    };
    assert_eq!(tokio::join!(write(&ours, "lost"), overtake), (lost, true));
    assert_eq!(notes(&sql).await.concat(), "aabbccddeeffg");
}

#[tokio::test]
async fn a_full_sqlite_file_refuses_a_whole_turn_and_takes_the_next_once_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    let sql = Sql::sqlite(&folder.path().join("full.db"));
    sql.migrate_shared().await.unwrap();
    let (turns, large) = (Turns::new(sql.clone(), "notes"), "x".repeat(100_000));
    let write = async |texts: &[&str]| {
        turns
            .hold()
            .await?
            .commit(texts.iter().copied().map(note).collect())
            .await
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
