//! Doantu and semantle in a chat.

use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::doantu::{BOARD_ROWS, on_board, warmth_emoji};
use wordhall_runtime::Result;

use super::html;
use super::reply::Reply;
use super::turn::Turn;

const NEAREST_SHOWN: usize = 8;
/// With the other columns, this fits a phone.
const WORD_WIDTH: usize = 16;

#[derive(Clone, Copy)]
pub struct Game {
    pub command: &'static str,
    /// Starts its board, and tells which game a reply to that board is for.
    pub header: &'static str,
    variant: Variant,
}

pub const GAMES: [Game; 2] = [
    Game {
        command: "doantu",
        header: "🇻🇳 Đoán từ",
        variant: Variant::Doantu,
    },
    Game {
        command: "semantle",
        header: "🇬🇧 Semantle",
        variant: Variant::Semantle,
    },
];

impl Turn<'_> {
    pub async fn show_round(&self, game: Game) -> Result<Reply> {
        let request = GetRoundRequest {
            seat: self.seat(game, self.player().await?),
        };
        let round = self
            .app
            .clients
            .doantu()
            .get_round(request)
            .await?
            .into_inner()
            .round;
        Ok(self.with_board(Reply::default(), game, round))
    }

    pub async fn guess(&self, game: Game, word: &str) -> Result<Reply> {
        let player = self.player().await?;
        let name = html::name(&player.name);
        let request = GuessRequest {
            seat: self.seat(game, player),
            word: word.into(),
            request_id: self.request_id.clone(),
        };
        let reply = self.app.clients.doantu().guess(request).await?.into_inner();
        let who = if self.event.is_private {
            String::new()
        } else {
            format!("👤 {name}: ")
        };
        let scored = reply.guess.as_ref().map(describe).unwrap_or_default();
        let routine = |note: String| Reply {
            is_routine: true,
            ..Reply::note(note)
        };
        let note = match reply.outcome() {
            Outcome::Solved => {
                let ending = reply.ending.unwrap_or_default();
                let (target, count) = (html::escape(&ending.target), ending.guess_count);
                let solved = self.say(
                    format!("🎉 <b>{name}</b> found <b>{target}</b> on guess {count}!"),
                    format!("🎉 <b>{name}</b> đã tìm ra <b>{target}</b> ở lượt thứ {count}!"),
                );
                Reply::note(solved + &self.afterword(game, &ending))
            }
            Outcome::AlreadyGuessed => routine(format!(
                "{who}{} · {scored}",
                self.say("🔁 already guessed", "🔁 đã đoán rồi")
            )),
            Outcome::NotInVocabulary => {
                let unknown = self.say(
                    "is not in the vocabulary, and costs nothing",
                    "không có trong từ vựng, không tính lượt",
                );
                return Ok(routine(format!(
                    "{who}🤔 <b>{}</b> {unknown}",
                    html::name(word)
                )));
            }
            Outcome::RoundDropped => self.dropped(),
            Outcome::Scored | Outcome::Unspecified => routine(format!("{who}{scored}")),
        };
        Ok(self.with_board(note, game, reply.round))
    }

    pub async fn hint(&self, game: Game) -> Result<Reply> {
        let request = TakeHintRequest {
            seat: self.seat(game, self.player().await?),
            request_id: self.request_id.clone(),
        };
        let TakeHintResponse { hint, round, .. } = self
            .app
            .clients
            .doantu()
            .take_hint(request)
            .await?
            .into_inner();
        let note = hint.map_or_else(
            || self.dropped(),
            |hint| Reply::note(format!("💡 {}", describe(&hint))),
        );
        Ok(self.with_board(note, game, round))
    }

    pub async fn give_up(&self, game: Game) -> Result<Reply> {
        let request = GiveUpRequest {
            seat: self.seat(game, self.player().await?),
            request_id: self.request_id.clone(),
        };
        let ending = self
            .app
            .clients
            .doantu()
            .give_up(request)
            .await?
            .into_inner()
            .ending
            .unwrap_or_default();
        let note = format!(
            "🏳️ {} <b>{}</b>.",
            self.say("The word was", "Từ cần tìm là"),
            html::escape(&ending.target)
        );
        // An empty board, so that one from before the end is not sent after it.
        Ok(Reply::note(note + &self.afterword(game, &ending))
            .with_board(game.command, String::new()))
    }

    pub async fn stats(&self, game: Game) -> Result<Reply> {
        let request = GetStatsRequest {
            seat: self.seat(game, self.player().await?),
        };
        let stats = self
            .app
            .clients
            .doantu()
            .get_stats(request)
            .await?
            .into_inner();
        let average = (stats.played > 0).then(|| {
            format!(
                "{:.1}",
                f64::from(stats.total_guesses) / f64::from(stats.played)
            )
        });
        let lines = [
            (
                self.say("Played", "Đã chơi"),
                Some(stats.played.to_string()),
            ),
            (
                self.say("Solved", "Đã giải"),
                Some(stats.solved.to_string()),
            ),
            (
                self.say("Total guesses", "Tổng lượt đoán"),
                Some(stats.total_guesses.to_string()),
            ),
            (
                self.say("Best round", "Ván tốt nhất"),
                stats.best_guess_count.map(|count| count.to_string()),
            ),
            (self.say("Average round", "Trung bình mỗi ván"), average),
        ];
        let lines =
            lines.map(|(label, value)| format!("\n{label}: {}", value.as_deref().unwrap_or("–")));
        Ok(Reply::note(format!(
            "📊 <b>{}</b>{}",
            game.header,
            lines.concat()
        )))
    }

    fn seat(&self, game: Game, player: Player) -> Option<Seat> {
        Some(Seat {
            variant: game.variant.into(),
            player: Some(player),
            chat_id: self.group(),
        })
    }

    fn dropped(&self) -> Reply {
        Reply::note(self.say(
            "♻️ The vocabulary has changed, so a new round has begun. No stat changed.",
            "♻️ Từ vựng đã thay đổi nên ván mới bắt đầu. Thống kê không đổi.",
        ))
    }

    fn afterword(&self, game: Game, ending: &Ending) -> String {
        let nearest: Vec<_> = ending
            .nearest
            .iter()
            .take(NEAREST_SHOWN)
            .map(|word| html::name(&word.canonical))
            .collect();
        let nearest = (!nearest.is_empty()).then(|| {
            format!(
                "\n{}: {}",
                self.say("Nearest", "Gần nhất"),
                nearest.join(", ")
            )
        });
        format!(
            "{}\n{}: {}",
            nearest.unwrap_or_default(),
            self.say("Next round", "Ván mới"),
            self.slash(game.command)
        )
    }

    fn with_board(&self, reply: Reply, game: Game, round: Option<Round>) -> Reply {
        let round = round.unwrap_or_default();
        let header = format!(
            "<b>{}</b> · {}: {}",
            game.header,
            self.say("guesses", "lượt đoán"),
            round.guess_count
        );
        let total = (round.guess_count + round.hint_count) as usize;
        if total == 0 {
            let invitation = self.say(
                "Find the secret word by its meaning. Reply with a guess, or send",
                "Tìm từ bí mật theo nghĩa. Hãy trả lời tin này bằng một từ, hoặc gửi",
            );
            let board = format!(
                "{header}\n<pre>{}</pre>\n{invitation} {} …",
                self.say("No guesses yet.", "Chưa có lượt đoán nào."),
                self.slash(game.command)
            );
            return reply.with_board(game.command, board);
        }
        let is_latest = |word: &ScoredWord| word.number as usize == total;
        let shown = on_board(&round.guesses, BOARD_ROWS, |word| is_latest(word));
        let width =
            html::column_width(shown.iter().map(|word| word.canonical.as_str()), WORD_WIDTH);
        let digits = total.to_string().len();
        // The emoji stands last, since no font agrees on its width.
        let row = |word: &&ScoredWord| {
            let (mark, rank) = (
                if is_latest(word) { '>' } else { ' ' },
                word.rank.map(|rank| format!("#{rank}")).unwrap_or_default(),
            );
            let (cell, hint) = (
                html::cell(&word.canonical, width),
                if word.hint { "💡" } else { "" },
            );
            let start = html::escape(&format!("{mark}{:>digits$}", word.number));
            format!(
                "{start} {cell} {:>3} {rank:>5} {}{hint}",
                word.warmth,
                warmth_emoji(word.warmth)
            )
        };
        let rows = shown.iter().map(row).collect::<Vec<_>>().join("\n");
        let rest = (total > shown.len())
            .then(|| format!("\n+{} {}", total - shown.len(), self.say("more", "từ khác")));
        reply.with_board(
            game.command,
            format!("{header}\n<pre>{rows}</pre>{}", rest.unwrap_or_default()),
        )
    }
}

fn describe(word: &ScoredWord) -> String {
    let rank = word
        .rank
        .map(|rank| format!(" (#{rank})"))
        .unwrap_or_default();
    format!(
        "<b>{}</b> {} {}{rank}",
        html::name(&word.canonical),
        warmth_emoji(word.warmth),
        word.warmth
    )
}
