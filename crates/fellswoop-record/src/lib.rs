//! Records a frame: the [`Canvas`], the [`wire`] format that it writes, and the resources that a
//! frame can name. Nothing here draws or touches a file.
//!
//! The conventions are Canvas 2D's: y points down, angles are radians and turn clockwise, and
//! colours come in as sRGB with straight alpha.
//!
//! Resources are values. Cloning one is cheap, and editing one never changes a clone or a draw
//! that is already recorded.

#[cfg(target_endian = "big")]
compile_error!("the wire format is read in place, which needs a little-endian target");

mod canvas;
mod capture;
mod color;
mod frame;
mod keyword;
pub mod limits;
mod measurer;
mod paint;
pub mod path;
mod report;
pub mod resource;
pub mod wire;

pub use canvas::{Canvas, DataTransform, Insets, Rect};
pub use capture::{Capture, CaptureError};
pub use color::{Color, ColorSource, ParseColorError};
pub use frame::Frame;
pub use keyword::{
    CompositeOperation, FillRule, LineCap, LineJoin, Repetition, TextAlign, TextBaseline,
};
pub use measurer::{BoxedMeasurer, Measurer, TextMetrics};
pub use paint::{Gradient, GradientShape, Paint, Pattern};
pub use path::{Path, Radius};
pub use report::{Break, Fault, Report, Skipped};
pub use resource::{
    Anchor, Bank, Batch, BitmapFont, BitmapGlyph, Cell, Font, Image, Lattice, Palette,
    ResourceError, Sprite, TileMap, Trim,
};
