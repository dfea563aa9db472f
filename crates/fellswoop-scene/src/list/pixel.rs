//! Premultiplied colour.

use fellswoop_record::{Color, Image};

/// Premultiplied RGBA, with red in the lowest byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel(pub u32);

impl Pixel {
    /// Nothing.
    pub const TRANSPARENT: Self = Self(0);
    /// Opaque white: multiplying by it changes nothing.
    pub const WHITE: Self = Self(u32::MAX);

    /// Premultiplies a colour.
    #[inline]
    pub fn new(color: Color) -> Self {
        let opaque = Self(bytemuck::cast::<_, u32>(color) | 0xff00_0000);
        if color.a == 255 { opaque } else { opaque.scaled(color.a) }
    }

    /// Premultiplies a colour whose opacity is first multiplied by `alpha`.
    #[inline]
    pub fn with_alpha(color: Color, alpha: f32) -> Self {
        if alpha == 1.0 {
            return Self::new(color);
        }
        Self::new(Color { a: (f32::from(color.a) * alpha + 0.5) as u8, ..color })
    }

    /// The opacity.
    #[inline]
    pub fn alpha(self) -> u8 {
        (self.0 >> 24) as u8
    }

    /// Every channel times `factor / 255`, rounded to the nearest.
    #[inline]
    pub fn scaled(self, factor: u8) -> Self {
        const CHANNELS: u64 = 0x00ff_00ff_00ff_00ff;
        let spread = (u64::from(self.0) | u64::from(self.0) << 24) & CHANNELS;
        let product = spread * u64::from(factor) + 0x0080_0080_0080_0080;
        let quotient = (product + (product >> 8 & CHANNELS)) >> 8 & CHANNELS;
        Self((quotient | quotient >> 24) as u32)
    }

    /// Each channel times the same channel of `other`.
    #[inline]
    pub fn times(self, other: Self) -> Self {
        if other == Self::WHITE {
            return self;
        }
        let (a, b) = (self.0.to_le_bytes(), other.0.to_le_bytes());
        let channel = |i: usize| ((u32::from(a[i]) * u32::from(b[i]) + 127) / 255) as u8;
        Self(u32::from_le_bytes([0, 1, 2, 3].map(channel)))
    }

    /// The straight-alpha colour that premultiplies back to this pixel.
    #[inline]
    pub fn to_color(self) -> Color {
        let [r, g, b, a] = self.0.to_le_bytes();
        if a == 0 || a == 255 {
            return Color::rgba(r & a, g & a, b & a, a);
        }
        let straight = |channel: u8| (f32::from(channel) * 255.0 / f32::from(a) + 0.5) as u8;
        Color::rgba(straight(r), straight(g), straight(b), a)
    }

    /// An image of rows of pixels that start `stride` bytes apart.
    ///
    /// # Panics
    /// If they are too few, or the size is past the limit.
    pub fn to_image(bytes: &[u8], [width, height]: [u16; 2], stride: usize) -> Image {
        let mut colors = Vec::with_capacity(usize::from(width) * usize::from(height));
        for row in bytes.chunks(stride.max(1)).take(height.into()) {
            let pixels = row.as_chunks().0.iter().take(width.into());
            colors.extend(pixels.map(|&pixel| Self(u32::from_le_bytes(pixel)).to_color()));
        }
        Image::from_pixels(width.into(), height.into(), colors)
            .expect("a target's size is an image's")
    }
}
