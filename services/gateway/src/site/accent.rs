//! The host's colour, darkened or lightened as far as each theme needs for it to be readable.

use std::str::FromStr;

use csscolorparser::Color;

/// Whatever has a game's own colour.
const COLOURED: &str = ":is(body, .tile, .next-link, .day-step)";
/// WCAG asks for 4.5. The rest is for text on a tint of the accent itself.
const MIN_CONTRAST: f32 = 5.5;
/// Each theme's background that is hardest to read on.
const LIGHT_BACKGROUND: Color = Color::new(0.937, 0.918, 0.875, 1.0);
const DARK_BACKGROUND: Color = Color::new(0.165, 0.18, 0.208, 1.0);
const BLACK: Color = Color::new(0.0, 0.0, 0.0, 1.0);
const WHITE: Color = Color::new(1.0, 1.0, 1.0, 1.0);

#[derive(Debug, Clone)]
pub struct Accent {
    on_light: Color,
    on_dark: Color,
}

impl FromStr for Accent {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let color = csscolorparser::parse(text)
            .ok()
            .filter(|color| color.a == 1.0);
        let color = color
            .ok_or("it is not an opaque CSS colour, such as #b3261e")?
            .clamp();
        Ok(Self {
            on_light: readable(&color, &LIGHT_BACKGROUND, &BLACK),
            on_dark: readable(&color, &DARK_BACKGROUND, &WHITE),
        })
    }
}

impl Accent {
    pub(crate) fn hex(&self) -> String {
        self.on_light.to_css_hex().to_string()
    }

    pub(crate) fn with_dark_of(self, other: &Self) -> Self {
        Self {
            on_dark: other.on_dark,
            ..self
        }
    }

    /// By theme, as red, green and blue.
    pub(crate) fn channels(&self) -> [(&'static str, String); 2] {
        [("light", self.on_light), ("dark", self.on_dark)].map(|(theme, color)| {
            let [red, green, blue, _] = color.to_rgba8();
            (theme, format!("{red} {green} {blue}"))
        })
    }

    /// It overrides each game's own accent.
    pub(crate) fn style_sheet(&self) -> String {
        let [(_, light), (_, dark)] = self.channels();
        format!(
            "{COLOURED} {{ --accent-channels: {light}; }}\n\
             [data-theme='dark'] {COLOURED} {{ --accent-channels: {dark}; }}\n"
        )
    }
}

fn readable(color: &Color, background: &Color, towards: &Color) -> Color {
    let mut shades =
        (0..100_u8).map(|percent| color.interpolate_rgb(towards, f32::from(percent) / 100.0));
    shades
        .find(|shade| contrast(shade, background) >= MIN_CONTRAST)
        .unwrap_or(*towards)
}

fn contrast(one: &Color, other: &Color) -> f32 {
    let luminance = |color: &Color| {
        let [red, green, blue, _] = color.to_linear_rgba();
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    luminance(one).max(luminance(other)) / luminance(one).min(luminance(other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_changes_only_where_it_would_be_unreadable() {
        assert_eq!("#8b1a1a".parse::<Accent>().unwrap().hex(), "#8b1a1a");
        for text in ["yellow", "#fff", "black", "rgb(0 0 255)"] {
            let accent: Accent = text.parse().unwrap();
            assert!(contrast(&accent.on_light, &WHITE) > 4.5, "{text}");
            assert!(contrast(&accent.on_dark, &DARK_BACKGROUND) > 4.5, "{text}");
        }
        for text in ["transparent", "red; } body { display: none", ""] {
            assert!(text.parse::<Accent>().is_err(), "{text}");
        }
    }
}
