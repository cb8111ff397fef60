//! Which pack a day uses.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context as _;
use bytes::Bytes;
use jiff::civil::Date;
use moka::future::Cache;
use wordhall_packs::{Kind, LanguagePack, install};
use wordhall_proto::dictionary::v1 as proto;
use wordhall_runtime::sql::query;
use wordhall_runtime::{Context, Error, Reason, Result, input};

use crate::edition::Edition;

const SHIPPED: [(&str, &[u8]); 2] = [
    ("en.words.pack", include_bytes!("../data/en.words.pack")),
    ("vi.words.pack", include_bytes!("../data/vi.words.pack")),
];
const EDITIONS_KEPT: u64 = 64;
const OLD_PACKS_KEPT: u64 = 4;
/// A caller's clock may reach midnight a little before ours.
const CLOCK_SKEW_MS: i64 = 60_000;

type Packs = BTreeMap<String, Arc<LanguagePack>>;

/// The shipped packs, and the installed ones, which replace them.
pub fn load_packs(folder: &Path) -> anyhow::Result<Packs> {
    let open = |(name, file)| {
        LanguagePack::open(Bytes::from_static(file)).with_context(|| format!("cannot use {name}"))
    };
    let installed = install::list(folder, Kind::Language)?
        .into_iter()
        .map(|path| install::read(&path, LanguagePack::open));
    let packs = SHIPPED.into_iter().map(open).chain(installed);
    packs
        .map(|pack| pack.map(|pack| (pack.language.clone(), Arc::new(pack))))
        .collect()
}

pub struct Shelf {
    context: Context,
    pub current: Packs,
    old_packs: Cache<String, Arc<LanguagePack>>,
    editions: Cache<(String, Date), Arc<Edition>>,
}

impl Shelf {
    pub fn new(context: Context, current: Packs) -> Self {
        Self {
            context,
            current,
            old_packs: Cache::new(OLD_PACKS_KEPT),
            editions: Cache::new(EDITIONS_KEPT),
        }
    }

    pub fn current(&self, language: &str) -> Result<&Arc<LanguagePack>> {
        self.current.get(language).ok_or_else(|| {
            let known = self.current.keys().cloned().collect::<Vec<_>>().join(", ");
            Reason::UnknownLanguage.because(format_args!(
                "there is no language {language:?}; choose from {known}"
            ))
        })
    }

    pub async fn edition(&self, wanted: Option<proto::Edition>) -> Result<Arc<Edition>> {
        let proto::Edition { language, date } = input::required("edition", wanted)?;
        let key = (
            language,
            if date.is_empty() {
                self.context.today()
            } else {
                input::date(&date)?
            },
        );
        let load = async { Box::pin(self.load(&key.0, key.1)).await };
        self.editions
            .try_get_with_by_ref(&key, load)
            .await
            .map_err(Arc::unwrap_or_clone)
    }

    async fn load(&self, language: &str, day: Date) -> Result<Arc<Edition>> {
        let sql = self.context.sql();
        let pinned = || {
            query("SELECT pack_hash FROM dictionary_days WHERE language = $1 AND day = $2")
                .bind(language)
                .bind(day)
        };
        let (hash,): (String,) = match pinned().optional(sql).await? {
            Some(row) => row,
            None => {
                self.pin(self.current(language)?, day).await?;
                pinned().one(sql).await?
            }
        };
        let rules = query(
            "SELECT word, allowed FROM dictionary_rules WHERE language = $1 AND from_day <= $2 ORDER BY from_day, word",
        );
        let rules = rules.bind(language).bind(day).all(sql).await?;
        Ok(Arc::new(Edition::new(self.pack(hash).await?, rules)))
    }

    async fn pin(&self, pack: &LanguagePack, day: Date) -> Result<()> {
        if day
            > self
                .context
                .calendar
                .day_at(self.context.now() + CLOCK_SKEW_MS)
        {
            return Err(Reason::UnknownDay.because(format_args!("{day} has not begun")));
        }
        let mut tx = self.context.sql().begin().await?;
        let keep = query(
            "INSERT INTO dictionary_packs (hash, file) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        keep.bind(&pack.hash)
            .bind(pack.file.to_vec())
            .run(&mut tx)
            .await?;
        let pin = query(
            "INSERT INTO dictionary_days (language, day, pack_hash) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        pin.bind(&pack.language)
            .bind(day)
            .bind(&pack.hash)
            .run(&mut tx)
            .await?;
        tx.commit().await
    }

    async fn pack(&self, hash: String) -> Result<Arc<LanguagePack>> {
        if let Some(pack) = self.current.values().find(|pack| pack.hash == hash) {
            return Ok(pack.clone());
        }
        let load = async {
            let stored = query("SELECT file FROM dictionary_packs WHERE hash = $1").bind(&hash);
            let (file,): (Vec<u8>,) = stored.one(self.context.sql()).await?;
            LanguagePack::open(file.into())
                .map(Arc::new)
                .map_err(|error| Error::internal(format!("pack {hash}: {error}")))
        };
        self.old_packs
            .try_get_with_by_ref(&hash, load)
            .await
            .map_err(Arc::unwrap_or_clone)
    }
}
