//! Calls that draw a whole data series with one command.

use bytemuck::Pod;

use super::Canvas;
use crate::{
    Color,
    wire::{Array, ColoredCircle, ColoredRect, Command},
};

/// Maps data to canvas coordinates in `f64`, before they are narrowed to `f32` for the frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DataTransform {
    data_origin: [f64; 2],
    canvas_origin: [f64; 2],
    scale: [f64; 2],
}

impl DataTransform {
    /// For data that is in canvas coordinates already.
    pub const IDENTITY: Self =
        Self { data_origin: [0.0; 2], canvas_origin: [0.0; 2], scale: [1.0; 2] };

    /// Takes two points of the data to two points of the canvas: usually opposite corners of the
    /// plot.
    pub fn new(data: [[f64; 2]; 2], canvas: [[f64; 2]; 2]) -> Self {
        let scale = [0, 1]
            .map(|axis| (canvas[1][axis] - canvas[0][axis]) / (data[1][axis] - data[0][axis]));
        Self { data_origin: data[0], canvas_origin: canvas[0], scale }
    }

    /// Where a point of the data goes.
    #[inline]
    pub fn apply(&self, point: [f64; 2]) -> [f32; 2] {
        // Subtracting first is exact for nearby values, however large they are.
        [0, 1].map(|axis| {
            let distance = point[axis] - self.data_origin[axis];
            (distance * self.scale[axis] + self.canvas_origin[axis]) as f32
        })
    }
}

impl Canvas {
    /// Strokes a line through points, as one path. A NaN point leaves a gap.
    pub fn stroke_polyline(&mut self, points: &[[f64; 2]], transform: &DataTransform) {
        let command = Command::StrokePolyline { points: Array::new(&[]) };
        self.record_with_array(command, points.iter().map(|&point| transform.apply(point)));
    }

    /// Fills between a line and the level `baseline`, in the data's units. A NaN point leaves a
    /// gap.
    pub fn fill_area(&mut self, points: &[[f64; 2]], baseline: f64, transform: &DataTransform) {
        let [_, baseline] = transform.apply([0.0, baseline]);
        let command = Command::FillArea { baseline, points: Array::new(&[]) };
        self.record_with_array(command, points.iter().map(|&point| transform.apply(point)));
    }

    /// Fills a circle at each centre. Radii are in canvas units. Radii and colours repeat when
    /// they run out, so one of either serves every circle; with none, nothing is drawn.
    pub fn fill_circles(
        &mut self,
        centers: &[[f64; 2]],
        radii: &[f32],
        colors: &[Color],
        transform: &DataTransform,
    ) {
        let (Some(mut radius), Some(mut color)) = (repeat(radii), repeat(colors)) else { return };
        let circles = centers.iter().map(|&center| ColoredCircle {
            center: transform.apply(center),
            radius: radius(),
            color: color(),
        });
        self.record_with_array(Command::FillCircles { circles: Array::new(&[]) }, circles);
    }

    /// Fills rectangles, each `[x, y, width, height]` in the data's units. Colours repeat when
    /// they run out; with none, nothing is drawn.
    pub fn fill_rects(&mut self, rects: &[[f64; 4]], colors: &[Color], transform: &DataTransform) {
        let Some(mut color) = repeat(colors) else { return };
        let rects = rects.iter().map(|&[x, y, width, height]| {
            let corners = [transform.apply([x, y]), transform.apply([x + width, y + height])];
            ColoredRect { corners: bytemuck::cast(corners), color: color() }
        });
        self.record_with_array(Command::FillRects { rects: Array::new(&[]) }, rects);
    }

    /// Records a command whose last argument is an empty array, with `elements` in its place.
    #[inline(always)]
    pub(super) fn record_with_array<T: Pod>(
        &mut self,
        command: Command<'_>,
        elements: impl ExactSizeIterator<Item = T>,
    ) {
        let count = u32::try_from(elements.len()).expect("an array holds fewer than 2³² elements");
        let Some(out) = self.frame.append(command.size() + elements.len() * size_of::<T>()) else {
            return;
        };
        let (head, body) = out.split_at_mut(command.size());
        command.encode(head);
        head[command.size() - 4..].copy_from_slice(&count.to_le_bytes());
        for (slot, element) in body.chunks_exact_mut(size_of::<T>()).zip(elements) {
            slot.copy_from_slice(bytemuck::bytes_of(&element));
        }
    }
}

/// Gives the values in turn, for ever.
fn repeat<T: Copy>(values: &[T]) -> Option<impl FnMut() -> T> {
    let first = *values.first()?;
    let mut cycle = values.iter().cycle();
    Some(move || cycle.next().map_or(first, |&value| value))
}
