//! The tags of a workbook's XML, for the hidden rows and merges that calamine does not tell of.

use std::collections::HashMap;

use quick_xml::events::Event;

/// Its own name and those of its attributes are without their prefixes.
pub struct Tag {
    pub name: String,
    attributes: HashMap<String, String>,
}

impl Tag {
    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }
}

/// Each tag that opens an element, up to the first fault in the XML.
pub fn tags(xml: &str) -> impl Iterator<Item = Tag> {
    let mut reader = quick_xml::Reader::from_str(xml);
    std::iter::from_fn(move || {
        loop {
            let tag = match reader.read_event().ok()? {
                Event::Start(tag) | Event::Empty(tag) => tag,
                Event::Eof => return None,
                _ => continue,
            };
            let mut attributes = HashMap::new();
            for attribute in tag.attributes().with_checks(false).flatten() {
                let value = quick_xml::escape::unescape(&attribute.value).ok()?;
                attributes.insert(attribute.key.local_name().as_ref().into(), value.into());
            }
            let name = tag.local_name().as_ref().into();
            return Some(Tag { name, attributes });
        }
    })
}
