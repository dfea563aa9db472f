//! The commands that draw a whole data series.

use fellswoop_record::{
    FillRule,
    path::PathError,
    wire::{Array, ColoredCircle, ColoredRect},
};
use kurbo::{Point, Rect};

use super::{Machine, draw::Setting};
use crate::{Fault, list::Pixel};

impl Machine {
    pub(super) fn stroke_polyline(
        &mut self,
        points: Array<'_, [f32; 2]>,
        offset: usize,
    ) -> Result<(), Fault> {
        self.with_spare_path(|machine, path| {
            let mut is_drawing = false;
            for point in points.iter().map(finite_point) {
                match point {
                    Some(point) if is_drawing => path.line_to(point),
                    Some(point) => path.move_to(point),
                    None => {}
                }
                is_drawing = point.is_some();
            }
            machine.stroke(Some(path), offset)
        })
    }

    pub(super) fn fill_area(
        &mut self,
        points: Array<'_, [f32; 2]>,
        baseline: f64,
        offset: usize,
    ) -> Result<(), Fault> {
        self.with_spare_path(|machine, path| {
            let mut last: Option<Point> = None;
            for point in points.iter().map(finite_point).chain([None]) {
                match (last, point) {
                    (None, Some(first)) => path.move_to(Point::new(first.x, baseline)),
                    (Some(last), None) => path.line_to(Point::new(last.x, baseline)),
                    _ => {}
                }
                point.into_iter().for_each(|point| path.line_to(point));
                last = point;
            }
            machine.fill(path, FillRule::NonZero, offset)
        })
    }

    pub(super) fn fill_circles(&mut self, circles: Array<'_, ColoredCircle>) -> Result<(), Fault> {
        let mut result = Ok(());
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            let circles = circles.iter().filter_map(|ColoredCircle { center, radius, color }| {
                let center = finite_point(center).filter(|_| radius.is_finite())?;
                if radius < 0.0 {
                    result = Err(PathError::NegativeRadius);
                    return None;
                }
                Some((center, radius.into(), Pixel::with_alpha(color, state.alpha)))
            });
            painter.fill_circles(circles, state.transform());
        });
        Ok(result?)
    }

    pub(super) fn fill_rects(&mut self, rects: Array<'_, ColoredRect>) {
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            for ColoredRect { corners, color } in rects.iter() {
                let [x0, y0, x1, y1] = corners.map(f64::from);
                if (x0 + y0 + x1 + y1).is_finite() {
                    let color = Pixel::with_alpha(color, state.alpha);
                    painter.fill_rect(Rect { x0, y0, x1, y1 }, state.transform(), color);
                }
            }
        });
    }
}

#[inline(always)]
fn finite_point([x, y]: [f32; 2]) -> Option<Point> {
    (x.is_finite() && y.is_finite()).then(|| Point::new(x.into(), y.into()))
}
