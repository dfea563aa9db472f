//! Turns neighbouring contours the same way round.
//!
//! Coverage is a signed sum. Where two contours of opposite direction share a pixel, as a bar above
//! an axis does with one below it, their halves would cancel and leave a seam. If none overlaps an
//! opposite one, direction means nothing to either fill rule, and they can all be made to agree.

use std::ops::Range;

use super::Extent;

/// Boxes that overlap by less than this only touch.
const SLACK: f32 = 0.01;
/// The search gives up after this many comparisons for each contour, and changes nothing.
const EFFORT: usize = 256;

#[derive(Debug, Default)]
pub(super) struct Orienter {
    /// Each contour's box, whether it runs backward, and its points.
    contours: Vec<(Extent, bool, Range<usize>)>,
    /// The forward and the backward boxes that the sweep has not yet passed.
    open: [Vec<Extent>; 2],
}

impl Orienter {
    /// Each contour ends with its first point again.
    pub(super) fn run(&mut self, points: &mut [[f32; 2]], contours: &[Range<usize>]) {
        if contours.len() < 2 {
            return;
        }
        self.contours.clear();
        self.contours.extend(contours.iter().map(|range| {
            let points = &points[range.clone()];
            (Extent::around(points.iter().copied()), is_backward(points), range.clone())
        }));
        let backward = self.contours.iter().filter(|contour| contour.1).count();
        if backward > 0 && backward < contours.len() && self.are_apart() {
            for (.., range) in self.contours.iter().filter(|contour| contour.1) {
                points[range.clone()].reverse();
            }
        }
    }

    /// Whether no forward box overlaps a backward one, by a sweep from left to right.
    fn are_apart(&mut self) -> bool {
        self.contours.sort_unstable_by(|a, b| a.0.low[0].total_cmp(&b.0.low[0]));
        self.open.iter_mut().for_each(Vec::clear);
        let mut effort = 0;
        self.contours.iter().all(|&(Extent { low, high }, is_backward, _)| {
            self.open[usize::from(is_backward)].push(Extent { low, high });
            let opposite = &mut self.open[usize::from(!is_backward)];
            effort += opposite.len();
            opposite.retain(|other| other.high[0] > low[0] + SLACK);
            effort <= EFFORT * self.contours.len()
                && opposite
                    .iter()
                    .all(|other| other.high[1] <= low[1] + SLACK || high[1] <= other.low[1] + SLACK)
        })
    }
}

fn is_backward(contour: &[[f32; 2]]) -> bool {
    let twice_area =
        |edge: &[[f32; 2]]| f64::from(edge[0][0] - edge[1][0]) * f64::from(edge[0][1] + edge[1][1]);
    contour.windows(2).map(twice_area).sum::<f64>() < 0.0
}
