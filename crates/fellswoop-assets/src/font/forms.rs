//! BMFont's text, XML and binary forms, each as one list of tags.

use crate::document::{Element, Flaw, Read};

pub(super) enum Form {
    Text,
    Xml,
    Binary,
}

impl Form {
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        match start {
            [b'B', b'M', b'F', ..] => Some(Self::Binary),
            [b'<', ..] => Some(Self::Xml),
            _ => [&b"info"[..], b"common"]
                .iter()
                .any(|tag| start.starts_with(tag))
                .then_some(Self::Text),
        }
    }
}

/// Lines such as `page id=0 file="a b.png"`.
pub(super) fn text(text: &str) -> Element<'_> {
    let tag = |line| {
        let (name, mut rest) =
            str::trim(line).split_once(char::is_whitespace).unwrap_or((line, ""));
        let mut tag = Element::named(name);
        while let Some((key, after)) = rest.split_once('=') {
            let (value, after) = match after.strip_prefix('"') {
                Some(quoted) => up_to_closing_quote(quoted),
                None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
            };
            let key = key.rsplit(char::is_whitespace).next().unwrap_or(key);
            tag.attributes.push((key.into(), value.into()));
            rest = after;
        }
        tag
    };
    Element {
        children: text.split(['\n', '\r']).filter(|line| line.contains('=')).map(tag).collect(),
        ..Element::default()
    }
}

/// Nothing is escaped, so a quote closes a value only if the line ends there, or a key follows.
fn up_to_closing_quote(quoted: &str) -> (&str, &str) {
    let closes = |&(at, _): &(usize, _)| {
        let after = &quoted[at + 1..];
        let is_key = |word: &str| word.trim_start_matches(char::is_alphanumeric).starts_with('=');
        after.is_empty() || after.starts_with(char::is_whitespace) && is_key(after.trim_start())
    };
    let end = quoted.match_indices('"').find(closes);
    end.map_or((quoted, ""), |(at, _)| (&quoted[..at], &quoted[at + 1..]))
}

/// Tags come out of `<pages>`, `<chars>` and `<kernings>`.
pub(super) fn xml(text: &str) -> Read<Element<'_>> {
    Element::from_xml(text, |parent, mut child| {
        parent.children.append(&mut child.children);
        parent.children.push(child);
    })
}

/// A field's key and its bytes, which are negative if it has a sign.
type Field = (&'static str, i8);

const INFO: &[Field] = &[("size", -2), ("", 4), ("", 4), ("", 4)];
const COMMON: &[Field] = &[("lineHeight", 2), ("base", 2), ("", 4), ("", 2), ("packed", 1)];
const CHAR: &[Field] = &[
    ("id", -4),
    ("x", 2),
    ("y", 2),
    ("width", 2),
    ("height", 2),
    ("xoffset", -2),
    ("yoffset", -2),
    ("xadvance", -2),
    ("page", 1),
    ("chnl", 1),
];
const KERNING: &[Field] = &[("first", -4), ("second", -4), ("amount", -2)];

/// Version 3: blocks, each with its kind and its length.
pub(super) fn binary(bytes: &[u8]) -> Read<Element<'static>> {
    let Some(mut rest) = bytes.strip_prefix(b"BMF\x03") else {
        return Err(Flaw::new("of binary BMFonts, only version 3 is read"));
    };
    let mut font = Element::default();
    while !rest.is_empty() {
        rest = add_block(&mut font.children, rest)
            .ok_or_else(|| Flaw::new("the file ends too soon"))?;
    }
    Ok(font)
}

fn add_block<'b>(tags: &mut Vec<Element<'static>>, bytes: &'b [u8]) -> Option<&'b [u8]> {
    let (&[kind, length @ ..], rest) = bytes.split_first_chunk::<5>()?;
    let (mut block, rest) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
    let string = |bytes| String::from_utf8_lossy(bytes).trim_end_matches('\0').to_owned().into();
    match kind {
        1 => {
            let mut info = record("info", INFO, &mut block)?;
            info.attributes.push(("face".into(), string(block)));
            tags.push(info);
        }
        2 => tags.push(record("common", COMMON, &mut block)?),
        3 => tags.extend(block.split_inclusive(|&byte| byte == 0).zip(0..=u8::MAX).map(
            |(file, id)| Element {
                attributes: vec![
                    ("id".into(), id.to_string().into()),
                    ("file".into(), string(file)),
                ],
                ..Element::named("page")
            },
        )),
        4 | 5 => {
            let (name, fields) = if kind == 4 { ("char", CHAR) } else { ("kerning", KERNING) };
            while !block.is_empty() {
                tags.push(record(name, fields, &mut block)?);
            }
        }
        _ => {}
    }
    Some(rest)
}

fn record(name: &'static str, fields: &[Field], bytes: &mut &[u8]) -> Option<Element<'static>> {
    let mut tag = Element::named(name);
    for &(key, size) in fields {
        let field = bytes.split_off(..usize::from(size.unsigned_abs()))?;
        let sign = if size < 0 && *field.last()? >= 128 { -1 } else { 0 };
        let value = field.iter().rev().fold(sign, |value: i64, &byte| value << 8 | i64::from(byte));
        tag.attributes.push((key.into(), value.to_string().into()));
    }
    Some(tag)
}
