//! What a phone needs to put the site on its home screen.

use serde_json::json;
use wordhall_runtime::site_name;

use super::files::File;
use crate::App;

const PAPER: &str = "#f8f5ee";
/// Browsers install a site only with a square icon at least this wide.
const MIN_ICON_PIXELS: usize = 144;

pub fn file(app: &App, assets: &str) -> anyhow::Result<File> {
    let prefix = app.options.path_prefix();
    let shipped = |size: u32| json!({"src": format!("{prefix}{assets}/icon-{size}.png"), "type": "image/png", "sizes": format!("{size}x{size}")});
    let own = app.site.logo.as_ref().and_then(|logo| {
        let sizes = match logo.size {
            None => "any".into(),
            Some((width, height)) if width == height && width >= MIN_ICON_PIXELS => format!("{width}x{height}"),
            Some(_) => return None,
        };
        Some(vec![json!({"src": format!("{prefix}/site/logo"), "type": logo.content_type, "sizes": sizes})])
    });
    let manifest = json!({
        "name": site_name::get(),
        "short_name": site_name::get(),
        "start_url": format!("{prefix}/"),
        "scope": format!("{prefix}/"),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": app.site.accent.as_ref().map_or(PAPER.into(), |accent| accent.hex()),
        "icons": own.unwrap_or_else(|| vec![shipped(192), shipped(512)]),
    });
    File::new("application/manifest+json", manifest.to_string())
}
