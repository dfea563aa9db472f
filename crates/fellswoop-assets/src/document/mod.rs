//! A tree of named elements with attributes. A format that comes in several spellings is parsed
//! into this, so that one reader serves them all.

mod xml;

use std::{borrow::Cow, fmt::Display, str::FromStr};

use crate::{FileError, source::Source};

/// How deeply elements may nest.
pub(crate) const DEEPEST: usize = 128;

#[derive(Debug, Default)]
pub(crate) struct Element<'a> {
    pub name: Cow<'a, str>,
    pub attributes: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    pub children: Vec<Element<'a>>,
    pub text: Cow<'a, str>,
}

/// What is wrong with the file that is being read, or with one that it names.
pub(crate) enum Flaw {
    Here(String),
    Elsewhere(FileError),
}

pub(crate) type Read<T> = Result<T, Flaw>;

impl Flaw {
    pub(crate) fn new(cause: impl Display) -> Self {
        Self::Here(cause.to_string())
    }

    /// Says which part of the file the cause is in.
    pub(crate) fn within(self, part: impl Display) -> Self {
        match self {
            Self::Here(cause) => Self::Here(format!("{part}: {cause}")),
            elsewhere => elsewhere,
        }
    }

    /// The error, once the file is known.
    pub(crate) fn of(self, source: &Source<'_>) -> FileError {
        match self {
            Self::Here(cause) => source.invalid(cause),
            Self::Elsewhere(error) => error,
        }
    }
}

impl From<FileError> for Flaw {
    fn from(error: FileError) -> Self {
        Self::Elsewhere(error)
    }
}

impl From<fellswoop_record::ResourceError> for Flaw {
    fn from(error: fellswoop_record::ResourceError) -> Self {
        Self::new(error)
    }
}

impl<'a> Element<'a> {
    pub(crate) fn named(name: impl Into<Cow<'a, str>>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// An attribute, unless it is absent or empty.
    pub(crate) fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(name, _)| name == key)?;
        Some(&**value).filter(|value| !value.is_empty())
    }

    pub(crate) fn parse<T: FromStr>(&self, key: &str) -> Read<Option<T>> {
        let parse = |value: &str| value.trim().parse().map_err(|_| self.bad(key));
        self.get(key).map(parse).transpose()
    }

    pub(crate) fn or<T: FromStr>(&self, key: &str, default: T) -> Read<T> {
        Ok(self.parse(key)?.unwrap_or(default))
    }

    pub(crate) fn need<T: FromStr>(&self, key: &str) -> Read<T> {
        self.parse(key)?.ok_or_else(|| Flaw::new(format_args!("`{}` has no `{key}`", self.name)))
    }

    pub(crate) fn number(&self, key: &str, default: f32) -> Read<f32> {
        Some(self.or(key, default)?)
            .filter(|number| number.is_finite())
            .ok_or_else(|| self.bad(key))
    }

    pub(crate) fn pair(&self, [x, y]: [&str; 2], default: f32) -> Read<[f32; 2]> {
        Ok([self.number(x, default)?, self.number(y, default)?])
    }

    /// Says that an attribute's value is not one that it may have.
    pub(crate) fn bad(&self, key: &str) -> Flaw {
        let value = self.get(key).unwrap_or_default();
        Flaw::new(format_args!("the `{key}` of `{}` cannot be \"{value:.40}\"", self.name))
    }

    pub(crate) fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub(crate) fn child(&self, name: &str) -> Option<&Self> {
        self.all(name).next()
    }
}
