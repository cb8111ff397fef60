//! Discord's Markdown. Anything but bold text and blocks of code is taken for a member's doing.

/// The text that people see.
pub fn parse(markdown: &str) -> Result<String, String> {
    let parts = Vec::from_iter(markdown.split("```"));
    if parts.len() % 2 == 0 {
        return Err("a block of code is never closed".into());
    }
    let mut text = String::new();
    for (number, part) in parts.into_iter().enumerate() {
        match number % 2 {
            0 => text += &prose(part)?,
            _ => text += part.trim_matches('\n'),
        }
    }
    Ok(text)
}

fn prose(markdown: &str) -> Result<String, String> {
    if let Some(live) = ["@everyone", "@here", "://", "discord.gg"]
        .iter()
        .find(|it| markdown.contains(**it))
    {
        return Err(format!("{live} is live"));
    }
    let mut text = String::new();
    let mut is_bold = false;
    let mut characters = markdown.chars().peekable();
    while let Some(character) = characters.next() {
        let starts_line = text.is_empty() || text.ends_with('\n');
        match character {
            '\\' => text.extend(characters.next()),
            '*' if characters.next_if_eq(&'*').is_some() => is_bold = !is_bold,
            '*' | '_' | '~' | '|' | '`' | '<' | '[' => return Err(format!("a bare {character}")),
            '#' | '>' | '-' if starts_line && !is_bold => {
                return Err(format!("a line starts with {character}"));
            }
            _ => text.push(character),
        }
    }
    match is_bold {
        true => Err("bold text is never closed".into()),
        false => Ok(text),
    }
}

#[test]
fn the_stand_in_refuses_what_would_mention_link_or_format() {
    assert_eq!(parse("**a\\_b**\n```\n<_>\n```").unwrap(), "a_b\n<_>");
    for markdown in [
        "a_b_",
        "**a",
        "<@1>",
        "@everyone",
        "# a",
        "https://a.b",
        "```a",
    ] {
        assert!(parse(markdown).is_err(), "{markdown}");
    }
}
