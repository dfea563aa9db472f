//! XML as a tree. No entity that a file defines is expanded.

use std::borrow::Cow;

use quick_xml::{
    Reader, XmlVersion,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{DEEPEST, Element, Flaw, Read};

type Cause = Box<dyn std::error::Error>;

impl<'a> Element<'a> {
    /// The root. `adopt` gives each finished element to its parent, or else what matters of it.
    pub(crate) fn from_xml(xml: &'a str, adopt: fn(&mut Self, Self)) -> Read<Self> {
        let mut reader = Reader::from_str(xml);
        root(&mut reader, adopt).map_err(|cause| {
            let before = xml.bytes().take(reader.buffer_position() as usize);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            Flaw::new(format_args!("bad XML at line {line}: {cause}"))
        })
    }

    fn append(&mut self, text: Cow<'a, str>) {
        match self.text.is_empty() {
            true => self.text = text,
            false => self.text.to_mut().push_str(&text),
        }
    }
}

fn root<'a>(
    reader: &mut Reader<&'a [u8]>,
    adopt: fn(&mut Element<'a>, Element<'a>),
) -> Result<Element<'a>, Cause> {
    let mut open: Vec<Element<'a>> = Vec::new();
    loop {
        let finished = match (reader.read_event()?, open.last_mut()) {
            (Event::Start(tag), _) => {
                open.push(element(&tag)?);
                None
            }
            (Event::Empty(tag), _) => Some(element(&tag)?),
            (Event::End(_), _) => open.pop(),
            (Event::Text(text), Some(parent)) if parent.children.is_empty() => {
                parent.append(text.xml10_content());
                None
            }
            (Event::CData(text), Some(parent)) => {
                parent.append(text.xml10_content());
                None
            }
            (Event::GeneralRef(name), Some(parent)) => {
                parent.append(unescape(&format!("&{};", &*name))?.into_owned().into());
                None
            }
            (Event::Eof, _) => return Err("the file ends too soon".into()),
            _ => None,
        };
        if open.len() > DEEPEST {
            return Err(format!("it nests past the limit of {DEEPEST} deep").into());
        }
        match (finished, open.last_mut()) {
            (Some(child), Some(parent)) => adopt(parent, child),
            (Some(root), None) => return Ok(root),
            (None, _) => {}
        }
    }
}

fn element<'a>(tag: &BytesStart<'_>) -> Result<Element<'a>, Cause> {
    let mut element = Element::named(tag.name().0.to_owned());
    // The search for repeated names takes quadratic time.
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0)?.into_owned();
        element.attributes.push((attribute.key.0.to_owned().into(), value.into()));
    }
    Ok(element)
}
