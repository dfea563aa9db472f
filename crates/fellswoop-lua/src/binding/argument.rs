//! Rust values from a script's arguments.

use std::{borrow::Cow, marker::PhantomData, ops::Deref};

use mlua::MultiValue;

use super::{
    Call, Field, Mistake, Slot, Type,
    mistake::{class_name, spell_number},
};

/// What one Lua value can be read as. `None` is an argument that was left out.
pub trait Argument<'a>: Sized {
    /// The type, as the language server spells it.
    fn kind() -> String;
    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake>;

    /// As `read`, where the argument may be `nil` or left out.
    #[inline(always)]
    fn read_optional(slot: Option<Slot<'a>>) -> Result<Option<Self>, Mistake> {
        if is_nil(slot) { Ok(None) } else { Self::read(slot).map(Some) }
    }
}

#[inline(always)]
fn is_nil(slot: Option<Slot<'_>>) -> bool {
    slot.is_none_or(|slot| slot.kind() == Type::Nil)
}

/// One argument, or several in a row.
pub trait Parameters<'a>: Sized {
    fn describe(name: &'static str, all: &mut Vec<Field>);

    /// Gives `None` and leaves a mistake. A `Result` would lay its pointer over pairs of `f32`s, which
    /// then go through memory, and that stall is a sixth of a whole `push`.
    fn take(call: &mut Call<'a>, mistake: &mut Option<Mistake>) -> Option<Self>;
}

impl<'a, T: Argument<'a>> Parameters<'a> for T {
    fn describe(name: &'static str, all: &mut Vec<Field>) {
        all.push(Field { name, kind: T::kind(), doc: "" });
    }

    #[inline(always)]
    fn take(call: &mut Call<'a>, mistake: &mut Option<Mistake>) -> Option<Self> {
        T::read(call.take()).map_err(|error| *mistake = Some(error)).ok()
    }
}

macro_rules! numbers {
    ($($float:ty),*; $($integer:ty),*) => {
        $(impl Argument<'_> for $float {
            fn kind() -> String {
                "number".into()
            }

            #[inline(always)]
            fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
                let number = slot.and_then(Slot::number).map(|number| number as Self);
                number.ok_or_else(|| Mistake::expected("a number", slot))
            }

            /// A number takes one question to Lua, and not two.
            #[inline(always)]
            fn read_optional(slot: Option<Slot<'_>>) -> Result<Option<Self>, Mistake> {
                match slot.and_then(Slot::number) {
                    None if !is_nil(slot) => Err(Mistake::expected("a number", slot)),
                    number => Ok(number.map(|number| number as Self)),
                }
            }
        })*

        $(impl Argument<'_> for $integer {
            fn kind() -> String {
                "integer".into()
            }

            #[inline(always)]
            fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
                let integer = slot.and_then(Slot::integer).and_then(|integer| integer.try_into().ok());
                integer.ok_or_else(|| not_whole(Self::MIN as i64, Self::MAX as i64, slot))
            }
        })*
    };
}

numbers!(f32, f64; u8, u16, u32, i32, i64);

#[cold]
fn not_whole(min: i64, max: i64, found: Option<Slot<'_>>) -> Mistake {
    match found.and_then(Slot::integer) {
        Some(_) => Mistake::expected(format_args!("a whole number from {min} to {max}"), found),
        None => Mistake::expected("a whole number", found),
    }
}

/// `nil` is false. A number is refused, since Lua would take 0 to be true.
impl Argument<'_> for bool {
    fn kind() -> String {
        "boolean?".into()
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match slot.map(Slot::kind) {
            None | Some(Type::Nil | Type::Boolean) => Ok(slot.is_some_and(Slot::is_true)),
            _ => Err(Mistake::expected("true or false", slot)),
        }
    }
}

/// A string, borrowed from Lua.
impl<'a> Argument<'a> for Cow<'a, str> {
    fn kind() -> String {
        "string".into()
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        let bytes =
            slot.and_then(Slot::bytes).ok_or_else(|| Mistake::expected("a string", slot))?;
        Ok(str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed))
    }
}

impl Argument<'_> for String {
    fn kind() -> String {
        "string".into()
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        Cow::read(slot).map(Cow::into_owned)
    }
}

/// Something to show: a string or a number.
pub struct Text<'a>(Cow<'a, str>);

impl<'a> Argument<'a> for Text<'a> {
    fn kind() -> String {
        "string|number".into()
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        match slot {
            Some(number) if number.kind() == Type::Number => Ok(Self(spell_number(number).into())),
            _ => Cow::read(slot).map(Self),
        }
    }
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'a, T: Argument<'a>> Argument<'a> for Option<T> {
    fn kind() -> String {
        format!("{}?", T::kind().trim_end_matches('?'))
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        T::read_optional(slot)
    }
}

/// A table that is not one of our objects.
pub fn plain_table<'a>(slot: Option<Slot<'a>>, wanted: &str) -> Result<Slot<'a>, Mistake> {
    slot.filter(|&slot| is_plain_table(slot)).ok_or_else(|| Mistake::expected(wanted, slot))
}

fn is_plain_table(slot: Slot<'_>) -> bool {
    slot.kind() == Type::Table && (slot.len() > 0 || class_name(slot).is_none())
}

impl<T: for<'element> Argument<'element>> Argument<'_> for Vec<T> {
    fn kind() -> String {
        let element = T::kind();
        if element.contains(['|', '?']) { format!("({element})[]") } else { element + "[]" }
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        /// A table with a few far-flung keys can claim any length.
        const MOST_RESERVED: usize = 1 << 20;
        let table = plain_table(slot, "an array")?;
        let mut elements = Vec::with_capacity(table.len().min(MOST_RESERVED));
        table.for_each_element(|index, element| {
            let element = T::read(Some(element));
            elements.push(element.map_err(|mistake| mistake.within(format_args!("[{index}]")))?);
            Ok(())
        })?;
        Ok(elements)
    }
}

/// An array, or one value that stands for all.
pub enum OneOrMany<T> {
    One(T),
    Many(Vec<T>),
}

impl<T: for<'element> Argument<'element>> Argument<'_> for OneOrMany<T> {
    fn kind() -> String {
        format!("{}|{}", T::kind(), Vec::<T>::kind())
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match slot.is_some_and(is_plain_table) {
            true => Vec::read(slot).map(Self::Many),
            false => T::read(slot).map(Self::One),
        }
    }
}

impl<T> Deref for OneOrMany<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::One(value) => std::slice::from_ref(value),
            Self::Many(values) => values,
        }
    }
}

/// A function that takes a `T`. It can be called only [`later`](super::later()).
pub struct Callback<T>(usize, PhantomData<T>);

impl<T: super::Class> Argument<'_> for Callback<T> {
    fn kind() -> String {
        format!("fun({}: fellswoop.{})", T::NOUN, T::NAME)
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        match slot {
            Some(slot) if slot.kind() == Type::Function => Ok(Self(slot.position(), PhantomData)),
            _ => Err(Mistake::expected("a function", slot)),
        }
    }
}

impl<T> Callback<T> {
    pub fn among(self, arguments: &MultiValue) -> &mlua::Function {
        arguments[self.0 - 1].as_function().expect("it was a function when it was read")
    }
}

/// An array whose elements go in groups of `N`, such as `{x1, y1, x2, y2}`.
pub struct Flat<T, const N: usize>(Vec<T>);

impl<T: for<'element> Argument<'element>, const N: usize> Argument<'_> for Flat<T, N> {
    fn kind() -> String {
        Vec::<T>::kind()
    }

    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        let elements = Vec::read(slot)?;
        match elements.len() {
            len if len % N == 0 => Ok(Self(elements)),
            len => Err(Mistake::new(format_args!("expected numbers in groups of {N}, got {len}"))),
        }
    }
}

impl<T, const N: usize> Deref for Flat<T, N> {
    type Target = [[T; N]];

    fn deref(&self) -> &[[T; N]] {
        self.0.as_chunks().0
    }
}

/// An argument that means one thing if it is a table, and another if not.
pub enum Either<A, B> {
    Plain(A),
    Table(B),
}

impl<'a, A: Argument<'a>, B: Argument<'a>> Argument<'a> for Either<A, B> {
    fn kind() -> String {
        format!("{}|{}", A::kind(), B::kind())
    }

    fn read(slot: Option<Slot<'a>>) -> Result<Self, Mistake> {
        match slot.map(Slot::kind) {
            Some(Type::Table) => B::read(slot).map(Self::Table),
            _ => A::read(slot).map(Self::Plain),
        }
    }
}
