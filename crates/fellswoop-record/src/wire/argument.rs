//! The types that a command's arguments can have, and their bytes.

use std::{borrow::Cow, fmt, marker::PhantomData};

use bytemuck::{Pod, Zeroable};

use crate::{Cell, Color, Sprite, resource::Id};

/// A value on the wire.
pub(crate) trait Argument<'a>: Copy {
    /// The type's name in the opcode table.
    const TYPE: &'static str;

    fn size(&self) -> usize;

    /// Writes `size` bytes at the front of `out`, and steps over them.
    fn write(self, out: &mut &mut [u8]);

    /// Takes a value from the front of `input`, if it is all there.
    fn read(input: &mut &'a [u8]) -> Option<Self>;

    fn is_finite(&self) -> bool {
        true
    }
}

#[inline(always)]
fn put(out: &mut &mut [u8], bytes: &[u8]) {
    let (front, rest) = std::mem::take(out).split_at_mut(bytes.len());
    front.copy_from_slice(bytes);
    *out = rest;
}

#[inline(always)]
fn take<'a>(input: &mut &'a [u8], len: usize) -> Option<&'a [u8]> {
    let (front, rest) = input.split_at_checked(len)?;
    *input = rest;
    Some(front)
}

/// Types whose bytes in memory are their bytes on the wire.
macro_rules! plain_arguments {
    ($($type:ty = $name:literal $(if $is_finite:expr)?),*) => {$(
        impl Argument<'_> for $type {
            const TYPE: &'static str = $name;

            #[inline(always)]
            fn size(&self) -> usize {
                size_of::<Self>()
            }

            #[inline(always)]
            fn write(self, out: &mut &mut [u8]) {
                put(out, bytemuck::bytes_of(&self));
            }

            #[inline(always)]
            fn read(input: &mut &[u8]) -> Option<Self> {
                take(input, size_of::<Self>()).map(bytemuck::pod_read_unaligned)
            }

            $(#[inline(always)]
            fn is_finite(&self) -> bool {
                $is_finite(*self)
            })?
        }
    )*};
}

plain_arguments! {
    f32 = "f32" if f32::is_finite, u8 = "u8", u16 = "u16", u32 = "u32",
    Color = "rgba", Id = "id", Sprite = "sprite"
}

impl Argument<'_> for bool {
    const TYPE: &'static str = "flag";

    #[inline(always)]
    fn size(&self) -> usize {
        1
    }

    #[inline(always)]
    fn write(self, out: &mut &mut [u8]) {
        u8::from(self).write(out);
    }

    #[inline(always)]
    fn read(input: &mut &[u8]) -> Option<Self> {
        u8::read(input).map(|byte| byte != 0)
    }
}

/// Text of at most 65,535 bytes, not yet checked to be UTF-8.
#[derive(Clone, Copy, PartialEq)]
pub struct Str<'a>(&'a [u8]);

impl<'a> Str<'a> {
    /// `None` if the text is too long.
    #[inline]
    pub fn new(text: &'a str) -> Option<Self> {
        (text.len() <= usize::from(u16::MAX)).then_some(Self(text.as_bytes()))
    }

    /// A colour, font or keyword. One that is too long becomes empty, which is reported as bad.
    #[inline]
    pub fn value(text: &'a str) -> Self {
        Self::new(text).unwrap_or(Self(b""))
    }

    /// The bytes, without a leading byte-order mark.
    #[inline]
    pub fn bytes(self) -> &'a [u8] {
        self.0.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.0)
    }

    /// The text, with U+FFFD for whatever is not UTF-8.
    #[inline]
    pub fn decode(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes())
    }
}

impl fmt::Debug for Str<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.decode().fmt(f)
    }
}

impl<'a> Argument<'a> for Str<'a> {
    const TYPE: &'static str = "str";

    #[inline(always)]
    fn size(&self) -> usize {
        2 + self.0.len()
    }

    #[inline(always)]
    fn write(self, out: &mut &mut [u8]) {
        (self.0.len() as u16).write(out);
        put(out, self.0);
    }

    #[inline(always)]
    fn read(input: &mut &'a [u8]) -> Option<Self> {
        let len = u16::read(input)?;
        take(input, len.into()).map(Self)
    }
}

/// A `u32` count and that many values, at any alignment.
#[derive(Clone, Copy, PartialEq)]
pub struct Array<'a, T> {
    bytes: &'a [u8],
    element: PhantomData<T>,
}

impl<'a, T: Pod> Array<'a, T> {
    /// Borrows a slice, which must have fewer than 2³² elements.
    pub fn new(elements: &'a [T]) -> Self {
        assert!(u32::try_from(elements.len()).is_ok(), "an array holds fewer than 2³² elements");
        Self { bytes: bytemuck::cast_slice(elements), element: PhantomData }
    }

    /// The elements' bytes.
    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// The elements.
    pub fn iter(self) -> impl ExactSizeIterator<Item = T> + Clone {
        self.bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned)
    }

    /// An aligned copy of the elements.
    pub fn to_vec(self) -> Vec<T> {
        bytemuck::pod_collect_to_vec(self.bytes)
    }
}

impl<T: Pod + fmt::Debug> fmt::Debug for Array<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.bytes.len() <= 32 {
            f.debug_list().entries(self.iter()).finish()
        } else {
            write!(f, "[{} elements]", self.iter().len())
        }
    }
}

/// What an [`Array`] can hold.
pub(crate) trait Element: Pod {
    const ARRAY_TYPE: &'static str;
}

macro_rules! elements {
    ($($type:ty = $name:literal),*) => {$(
        impl Element for $type {
            const ARRAY_TYPE: &'static str = concat!($name, "[]");
        }
    )*};
}

elements! {
    u8 = "u8", u32 = "u32", f32 = "f32", [f32; 2] = "point", [f64; 2] = "point64", Color = "rgba",
    Id = "id", Cell = "cell", Sprite = "sprite", ColoredCircle = "circle", ColoredRect = "rect"
}

impl<'a, T: Element> Argument<'a> for Array<'a, T> {
    const TYPE: &'static str = T::ARRAY_TYPE;

    #[inline(always)]
    fn size(&self) -> usize {
        4 + self.bytes.len()
    }

    #[inline(always)]
    fn write(self, out: &mut &mut [u8]) {
        ((self.bytes.len() / size_of::<T>()) as u32).write(out);
        put(out, self.bytes);
    }

    #[inline(always)]
    fn read(input: &mut &'a [u8]) -> Option<Self> {
        let len = (u32::read(input)? as usize).checked_mul(size_of::<T>())?;
        Some(Self { bytes: take(input, len)?, element: PhantomData })
    }
}

/// Text of any length, not yet checked to be UTF-8.
#[derive(Clone, Copy, PartialEq)]
pub struct Text<'a>(Array<'a, u8>);

impl<'a> Text<'a> {
    /// Borrows text, which must have fewer than 2³² bytes.
    pub fn new(text: &'a str) -> Self {
        Self(Array::new(text.as_bytes()))
    }

    /// The bytes.
    pub fn bytes(self) -> &'a [u8] {
        self.0.bytes()
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        String::from_utf8_lossy(self.bytes()).fmt(f)
    }
}

impl<'a> Argument<'a> for Text<'a> {
    const TYPE: &'static str = <Array<'a, u8>>::TYPE;

    fn size(&self) -> usize {
        self.0.size()
    }

    fn write(self, out: &mut &mut [u8]) {
        self.0.write(out);
    }

    #[inline(always)]
    fn read(input: &mut &'a [u8]) -> Option<Self> {
        Array::read(input).map(Self)
    }
}

/// One element of `fill_circles`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ColoredCircle {
    /// The centre.
    pub center: [f32; 2],
    /// The radius.
    pub radius: f32,
    /// The fill.
    pub color: Color,
}

/// One element of `fill_rects`.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ColoredRect {
    /// Two opposite corners: x0, y0, x1, y1.
    pub corners: [f32; 4],
    /// The fill.
    pub color: Color,
}
