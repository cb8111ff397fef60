//! Telegram's HTML mode, as strict as its documentation.

const TAGS: [&str; 8] = ["b", "strong", "i", "em", "u", "s", "code", "pre"];
const ENTITIES: [(&str, char); 4] = [
    ("&lt;", '<'),
    ("&gt;", '>'),
    ("&amp;", '&'),
    ("&quot;", '"'),
];

/// The text that people see.
pub fn parse(mut html: &str) -> Result<String, String> {
    let mut text = String::new();
    let mut open = Vec::new();
    while let Some(next) = html.chars().next() {
        let mut length = next.len_utf8();
        match next {
            '<' => {
                let tag = &html[1..html.find('>').ok_or("a tag is not closed")?];
                length = tag.len() + 2;
                match tag.strip_prefix('/') {
                    Some(name) if open.pop() == Some(name) => {}
                    None if TAGS.contains(&tag)
                        && !open.iter().any(|outer| matches!(*outer, "pre" | "code")) =>
                    {
                        open.push(tag)
                    }
                    _ => return Err(format!("unexpected tag <{tag}>")),
                }
            }
            '&' => {
                let (entity, character) = ENTITIES
                    .into_iter()
                    .find(|(entity, _)| html.starts_with(entity))
                    .ok_or("a bare &")?;
                length = entity.len();
                text.push(character);
            }
            '>' => return Err("a bare >".into()),
            _ => text.push(next),
        }
        html = &html[length..];
    }
    open.pop()
        .map_or(Ok(text), |tag| Err(format!("<{tag}> is never closed")))
}

#[test]
fn the_stand_in_refuses_what_telegram_refuses() {
    assert_eq!(
        parse("<b>a&amp;b</b> <pre>&gt;_&lt;</pre>").unwrap(),
        "a&b >_<"
    );
    for html in [
        "a&b",
        ">_<",
        "<b>a",
        "<b><i>a</b></i>",
        "<table>a</table>",
        "&am…",
        "<pre><b>a</b></pre>",
    ] {
        assert!(parse(html).is_err(), "{html}");
    }
}
