//! What a phone needs to put the site on its home screen.

use serde_json::json;

use super::files::File;
use crate::App;
use crate::site::brand::Look;

const PAPER: &str = "#f8f5ee";
/// Browsers install a site only with a square icon at least this wide.
const MIN_ICON_PIXELS: usize = 144;
/// And only in one of these formats.
const ICON_TYPES: [&str; 3] = ["image/png", "image/svg+xml", "image/webp"];

pub fn file(app: &App, look: &Look, assets: &str) -> anyhow::Result<File> {
    let prefix = app.options.path_prefix();
    let shipped = |size: u32| json!({"src": format!("{prefix}{assets}/icon-{size}.png"), "type": "image/png", "sizes": format!("{size}x{size}")});
    let own = look.pictures.get("logo").filter(|logo| ICON_TYPES.contains(&logo.content_type)).and_then(|logo| {
        let sizes = match logo.size {
            None => "any".into(),
            Some((width, height)) if width == height && width >= MIN_ICON_PIXELS => format!("{width}x{height}"),
            Some(_) => return None,
        };
        Some(vec![json!({"src": format!("{prefix}/site/logo"), "type": logo.content_type, "sizes": sizes})])
    });
    let manifest = json!({
        "name": look.name,
        "short_name": look.name,
        "start_url": format!("{prefix}/"),
        "scope": format!("{prefix}/"),
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": look.accent.as_ref().map_or(PAPER.into(), |accent| accent.hex()),
        "icons": own.unwrap_or_else(|| vec![shipped(192), shipped(512)]),
    });
    File::new("application/manifest+json", manifest.to_string())
}
