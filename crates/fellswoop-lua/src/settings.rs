//! The table that a script returns, as an app's configuration.

use std::path::Path;

use fellswoop_app::{Config, Redraw, Scaling};
use fellswoop_record::limits;
use mlua::{Table, Value};

use crate::ScriptError;

const SCALINGS: [(&str, Scaling); 3] = [
    ("fit", Scaling::Fit),
    ("whole-number", Scaling::WholeNumber),
    ("follow-window", Scaling::FollowWindow),
];
const REDRAWS: [(&str, Redraw); 2] = [("always", Redraw::Always), ("on-change", Redraw::OnChange)];

/// Fields of other names are the script's own business.
pub struct Settings<'a> {
    pub table: &'a Table,
    pub path: &'a Path,
}

impl Settings<'_> {
    pub fn config(&self) -> Result<Config, ScriptError> {
        let usual = Config::default();
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let text = |value: &Value| value.as_string().map(|text| text.to_string_lossy());
        let rate = |value: &Value| number(value).filter(|&rate| rate > 0.0 && rate <= 10_000.0);
        let rate = self.field("updates_per_second", "a number above 0, and at most 10000", rate)?;
        Ok(Config {
            title: self.field("title", "a string", text)?.unwrap_or(name.into()),
            size: [self.side("width", usual.size[0])?, self.side("height", usual.size[1])?],
            scaling: self.keyword("scaling", &SCALINGS)?,
            redraw: self.keyword("redraw", &REDRAWS)?,
            updates_per_second: rate.unwrap_or(usual.updates_per_second),
            fullscreen: self.flag("fullscreen", usual.fullscreen)?,
            resizable: self.flag("resizable", usual.resizable)?,
            overlay: self.flag("overlay", usual.overlay)?,
            tool_keys: self.flag("tool_keys", usual.tool_keys)?,
            ..usual
        })
    }

    pub fn function(&self, name: &str) -> Result<Option<mlua::Function>, ScriptError> {
        self.field(name, "a function", |value| value.as_function().cloned())
    }

    pub fn mistake(&self, name: &str, expected: &str, found: &Value) -> ScriptError {
        let found = match found {
            Value::String(text) => format!("{:?}", text.to_string_lossy()),
            Value::Table(_) | Value::Function(_) => format!("a {}", found.type_name()),
            _ => found.to_string().unwrap_or_default(),
        };
        let path = self.path.display();
        ScriptError::new(format_args!(
            "{path}: bad field '{name}' in the returned table: expected {expected}, got {found}"
        ))
    }

    fn field<T>(
        &self,
        name: &str,
        expected: &str,
        read: impl FnOnce(&Value) -> Option<T>,
    ) -> Result<Option<T>, ScriptError> {
        match self.table.get(name)? {
            Value::Nil => Ok(None),
            value => read(&value).map(Some).ok_or_else(|| self.mistake(name, expected, &value)),
        }
    }

    fn side(&self, name: &str, usual: u32) -> Result<u32, ScriptError> {
        let fits =
            |side: &f64| side.fract() == 0.0 && (1.0..=limits::IMAGE_SIDE.into()).contains(side);
        let expected = format!("a whole number from 1 to {}", limits::IMAGE_SIDE);
        let side = self.field(name, &expected, |value| number(value).filter(fits))?;
        Ok(side.map_or(usual, |side| side as u32))
    }

    fn flag(&self, name: &str, usual: bool) -> Result<bool, ScriptError> {
        Ok(self.field(name, "true or false", Value::as_boolean)?.unwrap_or(usual))
    }

    fn keyword<T: Copy + Default>(&self, name: &str, all: &[(&str, T)]) -> Result<T, ScriptError> {
        let expected: Vec<_> = all.iter().map(|(keyword, _)| format!("{keyword:?}")).collect();
        let find = |value: &Value| {
            let text = value.as_string()?;
            all.iter().find(|(keyword, _)| *text == *keyword).map(|&(_, meaning)| meaning)
        };
        Ok(self.field(name, &expected.join(" or "), find)?.unwrap_or_default())
    }
}

fn number(value: &Value) -> Option<f64> {
    value.as_number().or(value.as_integer().map(|integer| integer as f64))
}
