//! The values that Tiled's elements have in common.

use fellswoop_record::Color;

use crate::{
    document::{Element, Read},
    tiled::{Properties, Property},
};

impl Element<'_> {
    pub(super) fn string(&self, key: &str) -> String {
        self.get(key).unwrap_or_default().into()
    }

    pub(super) fn flag(&self, key: &str, default: bool) -> Read<bool> {
        match self.get(key) {
            None => Ok(default),
            Some("1" | "true") => Ok(true),
            Some("0" | "false") => Ok(false),
            Some(_) => Err(self.bad(key)),
        }
    }

    /// `RRGGBB` or `AARRGGBB`, with or without a `#`.
    pub(super) fn color(&self, key: &str) -> Read<Option<Color>> {
        let Some(digits) = self.get(key).map(|text| text.trim_start_matches('#')) else {
            return Ok(None);
        };
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Ok(Some(Color::hex(rgb))),
            (8, Ok(argb)) => Ok(Some(Color { a: (argb >> 24) as u8, ..Color::hex(argb) })),
            _ => Err(self.bad(key)),
        }
    }

    /// Of a tile or an object, for which only Tiled 1.9 calls it `class`.
    pub(super) fn class(&self) -> Option<&str> {
        self.get("class").or(self.get("type"))
    }

    pub(super) fn properties(&self) -> Read<Properties> {
        let named = |property: &Element<'_>| {
            let name = property.string("name");
            match property.value() {
                Ok(value) => Ok((name, value)),
                Err(flaw) => Err(flaw.within(format_args!("property \"{name}\""))),
            }
        };
        self.all("properties").flat_map(|list| list.all("property")).map(named).collect()
    }

    fn value(&self) -> Read<Property> {
        Ok(match self.get("type") {
            Some("bool") => Property::Bool(self.flag("value", false)?),
            Some("int") => Property::Int(self.or("value", 0)?),
            Some("float") => Property::Float(self.or("value", 0.0)?),
            Some("color") => Property::Color(self.color("value")?.unwrap_or(Color::TRANSPARENT)),
            Some("file") => Property::File(self.string("value").replace('\\', "/")),
            Some("object") => Property::Object(self.or("value", 0)?),
            Some("class") => Property::Class(self.properties()?),
            Some("list") => Property::List(self.all("item").map(Self::value).collect::<Read<_>>()?),
            _ => Property::String(self.get("value").unwrap_or(&self.text).into()),
        })
    }
}
