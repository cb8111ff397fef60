use wordhall_proto::doantu_game::v1::Variant;
use wordhall_runtime::{Reason, Result, input};
use wordhall_text::Orthography;

/// All that differs between the two games.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameVariant {
    /// Starts its keys, and names its boards.
    pub name: &'static str,
    pub title: &'static str,
    pub language: &'static str,
    pub daily_contest_id: &'static str,
}

impl GameVariant {
    pub const ALL: [Self; 2] = [
        Self {
            name: "doantu",
            title: "Đoán từ",
            language: "vi",
            daily_contest_id: "doantu-daily",
        },
        Self {
            name: "semantle",
            title: "Semantle",
            language: "en",
            daily_contest_id: "semantle-daily",
        },
    ];

    pub fn of(variant: Variant) -> Result<Self> {
        match variant {
            Variant::Doantu => Ok(Self::ALL[0]),
            Variant::Semantle => Ok(Self::ALL[1]),
            Variant::Unspecified => Err(Reason::MissingFields.because("variant is required")),
        }
    }

    pub fn orthography(self) -> Orthography {
        Orthography::of(self.language)
    }

    pub fn normalize(self, typed: &str) -> Result<String> {
        input::guess(self.orthography(), typed)
    }
}
