//! Fonts, shaping and measuring: from a CSS font string and some text to placed glyphs and their
//! outlines. Nothing is rasterised here.
//!
//! Lengths are in ems unless they are said to be pixels, so one layout serves every size. x runs
//! right from the left end of a line, and y runs down from its alphabetic baseline. Colours have
//! straight alpha.
//!
//! ```
//! let mut typesetter = fellswoop_text::Typesetter::new();
//! let font = typesetter.font("bold 24px sans-serif").unwrap();
//!
//! let glyphs = typesetter.line(font, "Game over").glyphs.to_vec();
//! for glyph in glyphs {
//!     let mut path = kurbo::BezPath::new();
//!     typesetter.outline(glyph.key, &mut path);
//!     // Move `path` to (glyph.x, glyph.y), scale it by font.size, and fill it.
//! }
//! ```

mod bitmap;
mod cache;
mod css;
mod face;
mod fonts;
mod gradient;
#[cfg(all(test, feature = "shaping"))]
#[path = "../tests/text/installed.rs"]
mod installed;
mod instance;
mod itemize;
mod layout;
mod line;
#[cfg(feature = "shaping")]
mod lookups;
mod metrics;
mod paint;
#[cfg(feature = "shaping")]
mod plain;
#[cfg_attr(not(feature = "shaping"), path = "unshaped.rs")]
mod shaper;
mod style;
#[cfg(feature = "system-fonts")]
mod system;
mod typesetter;
mod wrap;

pub use face::FontError;
pub use gradient::{Gradient, GradientShape, GradientStop};
pub use line::{Glyph, GlyphKey, Line};
pub use metrics::{Baselines, TextMetrics};
pub use paint::{Brush, ColorGlyph, CompositeMode, PaintColor, PaintStep};
pub use style::FontStyle;
pub use typesetter::Typesetter;
