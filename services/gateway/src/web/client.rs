//! Every file of the web client, by its path.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::anyhow;
use moka::sync::Cache;

use super::bundles::Bundles;
use super::files::{self, File, Source};
use super::pages::Pages;
use super::{CONSOLE, manifest};
use crate::App;
use crate::site::brand::Look;

type Files = HashMap<String, File>;

pub struct Client {
    app: App,
    /// Such as `/assets/3fa9`.
    folder: String,
    assets: Files,
    bundles: Bundles,
    /// By the brand's version.
    branded: Cache<i64, Arc<Files>>,
}

impl Client {
    pub fn new(app: App) -> anyhow::Result<Self> {
        let folder = format!("/assets/{}", files::version()?);
        let mut assets = Files::from([("site.css".into(), files::style_sheet()?.unchanging())]);
        for name in Source::iter() {
            if let Some(asset) = name.strip_prefix("assets/") {
                assets.insert(asset.into(), File::read(&name)?.unchanging());
            }
        }
        Ok(Self {
            app,
            folder,
            assets,
            bundles: Bundles::new()?,
            branded: Cache::new(2),
        })
    }

    pub fn file(&self, path: &str) -> anyhow::Result<Option<File>> {
        let asset = path
            .strip_prefix(&self.folder)
            .and_then(|rest| rest.strip_prefix('/'));
        let Some(asset) = asset else {
            return Ok(self.branded()?.get(path).cloned());
        };
        match asset.strip_prefix("bundles/") {
            Some(module) => self
                .bundles
                .get(module)
                .transpose()
                .map_err(|error| anyhow!(error)),
            None => Ok(self.assets.get(asset).cloned()),
        }
    }

    /// The pages, and all else that is outside the assets' folder.
    pub fn branded(&self) -> anyhow::Result<Arc<Files>> {
        let look = self.app.looks.current();
        let files = self
            .branded
            .try_get_with(look.version, || self.brand(&look).map(Arc::new));
        files.map_err(|error| anyhow!(error))
    }

    fn brand(&self, look: &Look) -> anyhow::Result<Files> {
        let site = &self.app.site;
        let pages = Pages::new(&self.app, look, &self.folder);
        let mut files = Files::new();
        // A folder with a page.js is a page, so a new game needs no route here.
        for folder in self
            .assets
            .keys()
            .filter_map(|asset| asset.strip_suffix("/page.js"))
        {
            if site.offers(folder.split('/').next().unwrap_or_default()) {
                let name = if folder == "home" { "" } else { folder };
                files.insert(format!("/{name}"), pages.for_players(folder)?);
            }
        }
        files.insert(CONSOLE.into(), pages.console()?);
        files.insert(format!("{CONSOLE}/"), pages.console()?);
        files.insert("/embed.js".into(), File::read("embed.js")?);
        files.insert(
            "/manifest.webmanifest".into(),
            manifest::file(&self.app, look, &self.folder)?,
        );
        files.insert("/site/logo".into(), File::read("assets/icon.svg")?);
        for (name, picture) in &look.pictures {
            files.insert(
                format!("/site/{name}"),
                File::new(picture.content_type, picture.content.clone())?,
            );
        }
        files.insert("/favicon.ico".into(), files["/site/logo"].clone());
        if let Some(accent) = &look.accent {
            files.insert(
                "/site/accent.css".into(),
                File::new("text/css", accent.style_sheet())?,
            );
        }
        if let Some(css) = &site.custom_css {
            files.insert(
                "/site/custom.css".into(),
                File::new("text/css", css.clone())?,
            );
        }
        Ok(files)
    }
}
