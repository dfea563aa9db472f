//! Arithmetic on 8-bit levels, where 255 stands for 1.

/// `a` × `b` / 255, rounded.
#[inline]
pub(crate) fn product(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}
