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
use wordhall_runtime::{Context, Error, PinnedDays, Reason, Result, input};

use crate::edition::Edition;
use crate::store;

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

pub struct Editions {
    context: Context,
    pub current: Packs,
    old_packs: Cache<String, Arc<LanguagePack>>,
    days: PinnedDays<(String, Date), Edition>,
}

impl Editions {
    pub fn new(context: Context, current: Packs) -> Self {
        Self {
            context,
            current,
            old_packs: Cache::new(OLD_PACKS_KEPT),
            days: PinnedDays::new(EDITIONS_KEPT),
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
        let proto::Edition {
            language,
            date,
            preview,
        } = input::required("edition", wanted)?;
        let day = match date.as_str() {
            "" => self.context.today(),
            date => input::date(date)?,
        };
        if preview {
            let pack = self.current(&language)?.clone();
            let rules = store::rules_on(self.context.sql(), &language, day).await?;
            return Ok(Arc::new(Edition::new(pack, rules)));
        }
        let key = (language, day);
        let language = &key.0;
        self.days
            .get(
                &key,
                || self.load(language, day),
                || self.pin(language, day),
            )
            .await
    }

    async fn load(&self, language: &str, day: Date) -> Result<Option<Edition>> {
        let sql = self.context.sql();
        let Some(hash) = store::pinned_hash(sql, language, day).await? else {
            return Ok(None);
        };
        let rules = store::rules_on(sql, language, day).await?;
        Ok(Some(Edition::new(self.pack(hash).await?, rules)))
    }

    async fn pin(&self, language: &str, day: Date) -> Result<()> {
        let pack = self.current(language)?;
        let latest_day = self
            .context
            .calendar
            .day_at(self.context.now() + CLOCK_SKEW_MS);
        if day > latest_day {
            return Err(Reason::UnknownDay.because(format_args!("{day} has not begun")));
        }
        store::pin(self.context.sql(), pack, day).await
    }

    async fn pack(&self, hash: String) -> Result<Arc<LanguagePack>> {
        if let Some(pack) = self.current.values().find(|pack| pack.hash == hash) {
            return Ok(pack.clone());
        }
        let load = async {
            let file = store::pack_file(self.context.sql(), &hash).await?;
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
