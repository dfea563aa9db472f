//! Calls that draw a whole flat array of data.

use fellswoop_record::{Color, DataTransform};

use super::Easel;
use crate::binding::{Flat, Function, Object, OneOrMany};

pub const FUNCTIONS: &[Function] = functions! {
    /// Takes two points of the data to two points of the canvas: usually opposite corners of a plot.
    fn data_transform(
        data_x0: f64, data_y0: f64, data_x1: f64, data_y1: f64, x0: f64, y0: f64, x1: f64, y1: f64,
    ) -> DataTransform {
        DataTransform::new([[data_x0, data_y0], [data_x1, data_y1]], [[x0, y0], [x1, y1]])
    }
};

class! {
    /// Maps data to canvas coordinates in full precision, for the canvas's bulk calls.
    DataTransform as DataTransform, "transform", [functions! { transform: DataTransform =>
        /// Where a point of the data goes.
        fn apply(x: f64, y: f64) -> [f32; 2] {
            transform.apply([x, y])
        }
    }]
}

type Plot = Option<Object<DataTransform>>;

fn or_identity(plot: Plot) -> DataTransform {
    plot.map_or(DataTransform::IDENTITY, |transform| *transform.borrow())
}

pub const METHODS: &[Function] = functions! { easel: Easel =>
    /// Strokes a line through `{x1, y1, x2, y2, …}`. A NaN point leaves a gap.
    fn stroke_polyline(points: Flat<f64, 2>, transform: Plot) {
        easel.canvas.stroke_polyline(&points, &or_identity(transform));
    }

    /// Fills between the line through `{x1, y1, x2, y2, …}` and the level `baseline`.
    fn fill_area(points: Flat<f64, 2>, baseline: f64, transform: Plot) {
        easel.canvas.fill_area(&points, baseline, &or_identity(transform));
    }

    /// Fills a circle at each of `{x1, y1, x2, y2, …}`. Radii and colours repeat when they run out.
    fn fill_circles(
        centers: Flat<f64, 2>, radii: OneOrMany<f32>, colors: OneOrMany<Color>, transform: Plot,
    ) {
        easel.canvas.fill_circles(&centers, &radii, &colors, &or_identity(transform));
    }

    /// Fills each of `{x1, y1, width1, height1, x2, …}`. Colours repeat when they run out.
    fn fill_rects(rects: Flat<f64, 4>, colors: OneOrMany<Color>, transform: Plot) {
        easel.canvas.fill_rects(&rects, &colors, &or_identity(transform));
    }
};
