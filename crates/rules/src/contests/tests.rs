use jiff::civil::date;

use super::*;

const TODAY: Date = date(2026, 12, 25);

fn existing_board(id: &str) -> Option<String> {
    let board = BoardId::parse(id, TODAY)?;
    let contest = built_in(&board.contest_id)?;
    contest.has_board(&board).then(|| board.to_string())
}

#[test]
fn only_a_contests_own_periods_have_boards_and_none_in_the_future() {
    for id in [
        "challenge.en.2026-12-25",
        "define.2026-12-24",
        "bonus.2026-W52",
        "bonus.2026-11",
        "semantle.chat-42.all",
    ] {
        assert_eq!(existing_board(id).as_deref(), Some(id));
    }
    for (typed, resolved) in [
        ("challenge.vi.week", "challenge.vi.2026-W52"),
        ("doantu.month", "doantu.2026-12"),
        ("define.day", "define.2026-12-25"),
    ] {
        assert_eq!(existing_board(typed).as_deref(), Some(resolved));
    }
    for id in [
        "define.chat7.today",
        "doantu.today",
        "doantu.en.all",
        "bonus.2026-12-26",
        "bonus.2026-W53",
        "bonus.2027-01",
        "bonus.2026-13",
        "challenge.all",
        "chess.all",
    ] {
        assert_eq!(existing_board(id), None, "{id}");
    }
}

#[test]
fn a_result_counts_for_each_period_and_for_its_chat() {
    let boards = built_in("doantu").unwrap().boards(TODAY, Some(-7));
    assert_eq!(
        Vec::from_iter(boards.iter().map(BoardId::to_string)),
        [
            "doantu.2026-W52",
            "doantu.2026-12",
            "doantu.all",
            "doantu.chat-7.2026-W52",
            "doantu.chat-7.2026-12",
            "doantu.chat-7.all",
        ]
    );
}
