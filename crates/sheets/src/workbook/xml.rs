//! A workbook's XML, for what calamine does not tell: hidden rows, merges, and sizes before they are expanded.

use std::collections::HashMap;

use anyhow::ensure;
use quick_xml::events::{BytesStart, Event};

pub enum Piece {
    Open(Tag),
    /// With the element's name.
    Close(String),
    Text,
}

pub struct Tag {
    pub name: String,
    pub attributes: HashMap<String, String>,
}

impl Tag {
    /// Whatever its prefix.
    pub fn is(&self, name: &str) -> bool {
        self.name.rsplit(':').next() == Some(name)
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    fn read(tag: &BytesStart) -> anyhow::Result<Self> {
        let mut attributes = HashMap::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = quick_xml::escape::unescape(&attribute.value)?;
            let earlier = attributes.insert(attribute.key.as_ref().into(), value.into());
            ensure!(earlier.is_none(), "its XML repeats an attribute");
        }
        let name = tag.name().as_ref().into();
        Ok(Self { name, attributes })
    }
}

/// Shows `visit` each piece in order, with its length in bytes.
pub fn walk(
    xml: &str,
    mut visit: impl FnMut(Piece, u64) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        let start = reader.buffer_position();
        let piece = match reader.read_event().map_err(|_| super::damaged())? {
            Event::Start(tag) => Piece::Open(Tag::read(&tag).map_err(|_| super::damaged())?),
            Event::End(tag) => Piece::Close(tag.name().as_ref().into()),
            Event::Eof => return Ok(()),
            _ => Piece::Text,
        };
        visit(piece, reader.buffer_position() - start)?;
    }
}

pub fn find(xml: &str, is_meant: impl Fn(&Tag) -> bool) -> Option<Tag> {
    let mut found = None;
    let keep = |piece, _| {
        if let Piece::Open(tag) = piece
            && is_meant(&tag)
        {
            found.get_or_insert(tag);
        }
        Ok(())
    };
    walk(xml, keep).ok()?;
    found
}
