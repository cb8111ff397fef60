//! Fills in the HTML pages. A page is the same for every visitor and every day, so what a shared
//! link shows of it can spoil nothing.

use std::collections::HashMap;

use anyhow::Context;
use html_escape::encode_quoted_attribute as escape;
use serde::Deserialize;
use serde_json::json;

use super::files::File;
use crate::App;
use crate::links::public_link;
use crate::site::brand::Look;

pub struct Pages<'a> {
    app: &'a App,
    /// Without the site's path prefix.
    assets: &'a str,
    look: &'a Look,
}

/// What a link to a page unfurls to, from the page.json of its folder or else of the home page.
#[derive(Deserialize)]
struct Summary {
    /// By language. Without one, the title is the site's name alone.
    #[serde(default)]
    title: HashMap<String, String>,
    description: HashMap<String, String>,
    /// Under the assets' folder.
    picture: String,
}

impl<'a> Pages<'a> {
    pub fn new(app: &'a App, look: &'a Look, assets: &'a str) -> Self {
        Self { app, assets, look }
    }

    pub fn for_players(&self, folder: &str) -> anyhow::Result<File> {
        let source = File::read(&format!("assets/{folder}/page.json"))
            .or_else(|_| File::read("assets/home/page.json"))?;
        let summary: Summary = serde_json::from_str(source.text()?)
            .with_context(|| format!("the page.json of {folder} is wrong"))?;
        let own_names = self.look.game_names.get(&self.look.languages[0]);
        let own_name = own_names.and_then(|names| names.get(folder.split('/').next()?));
        let title = match own_name.or(self.translated(&summary.title)) {
            Some(title) => format!("{title} · {}", self.look.name),
            None => self.look.name.clone(),
        };
        let logo = self.look.pictures.get("logo");
        let has_raster_logo = logo.is_some_and(|logo| logo.size.is_some());
        let picture = if has_raster_logo && folder == "home" {
            "/site/logo".into()
        } else {
            format!("{}/{}", self.assets, summary.picture)
        };
        let picture = public_link(&self.app.options, &picture).unwrap_or(picture);
        let values = [
            ("title", title),
            (
                "description",
                self.translated(&summary.description)
                    .cloned()
                    .unwrap_or_default(),
            ),
            ("picture", picture),
            ("page", folder.into()),
            ("language", self.look.languages[0].clone()),
            ("site", self.settings_for_scripts()),
        ];
        self.fill("index.html", &values)
    }

    pub fn console(&self) -> anyhow::Result<File> {
        self.fill("admin.html", &[])
    }

    fn fill(&self, template: &str, values: &[(&str, String)]) -> anyhow::Result<File> {
        let prefix = self.app.options.path_prefix();
        let shared = [
            ("base", prefix.into()),
            ("assets", format!("{prefix}{}", self.assets)),
            ("siteName", self.look.name.clone()),
        ];
        let mut html = File::read(template)?
            .text()?
            .replace("{{hostStyles}}", &self.host_styles());
        for (name, value) in shared.iter().chain(values) {
            // A value must not be taken for a later placeholder.
            html = html.replace(
                &format!("{{{{{name}}}}}"),
                &escape(value).replace('{', "&#123;"),
            );
        }
        File::new("text/html", html)
    }

    fn host_styles(&self) -> String {
        let site = &self.app.site;
        let link = |name| {
            format!(
                r#"<link rel="stylesheet" href="{}/site/{name}.css">"#,
                self.app.options.path_prefix()
            )
        };
        let accent = self.look.accent.as_ref().map(|_| link("accent"));
        let custom = site.custom_css.as_ref().map(|_| link("custom"));
        accent.into_iter().chain(custom).collect()
    }

    fn settings_for_scripts(&self) -> String {
        let site = &self.app.site;
        let settings = json!({
            "name": self.look.name,
            "base": self.app.options.path_prefix(),
            "hasLogo": self.look.pictures.contains_key("logo"),
            "pictures": Vec::from_iter(self.look.pictures.keys()),
            "gameNames": self.look.game_names,
            "games": self.look.games,
            "languages": self.look.languages,
            "embedOrigins": site.embed_origins,
            "hasHostSignIn": site.sign_in.is_some(),
            "signInUrl": site.sign_in_url.as_ref().map(url::Url::as_str),
            "ranksOnlyMembers": site.ranks_only_members,
        });
        settings.to_string()
    }

    fn translated<'t>(&self, texts: &'t HashMap<String, String>) -> Option<&'t String> {
        texts.get(&self.look.languages[0]).or(texts.get("en"))
    }
}
