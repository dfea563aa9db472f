//! All that a script can call, a file to a subject.

mod bank;
mod batch;
mod camera;
mod canvas;
mod color;
mod context;
mod font;
mod image;
mod input;
mod keyword;
mod paint;
mod palette;
mod path;
mod sprite;
mod tile_map;
mod tiled;

pub use canvas::Easel;
pub use context::Status;
use fellswoop_app::{Camera, Input};
use fellswoop_assets::Animation;
use fellswoop_record::{DataTransform, Font, Gradient, Path, Pattern};

use crate::binding::{Description, Function};

/// The functions of the module itself.
pub fn functions() -> Vec<&'static Function> {
    let subjects = [
        color::FUNCTIONS,
        image::FUNCTIONS,
        bank::FUNCTIONS,
        batch::FUNCTIONS,
        tile_map::FUNCTIONS,
        tiled::FUNCTIONS,
        palette::FUNCTIONS,
        font::FUNCTIONS,
        path::FUNCTIONS,
        canvas::FUNCTIONS,
        camera::FUNCTIONS,
    ];
    subjects.into_iter().flatten().collect()
}

/// Every class, and every table with known fields.
pub fn types() -> Vec<Description> {
    let types = [
        Description::of::<Easel>(),
        canvas::Metrics::describe(),
        Description::of::<Gradient>(),
        Description::of::<Pattern>(),
        Description::of::<Path>(),
        Description::of::<DataTransform>(),
        Description::of::<Font>(),
        Description::of::<image::Picture>(),
        image::ImageOptions::describe(),
        Description::of::<bank::Cells>(),
        bank::BankOptions::describe(),
        Description::of::<Animation>(),
        Description::of::<batch::Crowd>(),
        batch::Columns::describe(),
        sprite::SpriteFields::describe(),
        Description::of::<tile_map::Tiles>(),
        tile_map::Steps::describe(),
        Description::of::<palette::LivePalette>(),
        Description::of::<Camera>(),
        Description::of::<Input>(),
        input::Finger::describe(),
        Description::of::<Status>(),
    ];
    types.into_iter().chain(tiled::types()).collect()
}
