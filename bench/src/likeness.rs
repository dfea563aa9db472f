//! Judges whether two pictures show the same drawing.
//!
//! Rasterisers disagree only along edges, and mostly by moving ink less than a pixel. So pictures
//! are compared by their mean colour in overlapping windows, each with an allowance that grows with
//! the edges that *both* have there. Something left out takes its edges with it, and gets none.

use crate::picture::Picture;

/// A window's weight falls to nothing this many pixels from its centre.
const REACH: usize = 8;
/// The difference, in 8-bit levels, that is allowed where there are no edges.
const FLAT_ALLOWANCE: f32 = 4.0;
/// How many pixels an edge may move.
const EDGE_ALLOWANCE: f32 = 0.5;
/// The share of its allowance that the average window may use. This catches a thinning that is
/// too even to show in any one place.
const AVERAGE_SHARE: f32 = 0.4;

/// How far apart two pictures are. Up to 1 is alike.
pub fn difference(a: &Picture, b: &Picture) -> f32 {
    if (a.width, a.height) != (b.width, b.height) {
        return f32::INFINITY;
    }
    let (mut worst, mut total_gap, mut total_allowance) = (0.0, 0.0, f32::EPSILON);
    for (a, b) in windows(a).zip(windows(b)) {
        let gap = (0..4).map(|channel| (a.color[channel] - b.color[channel]).abs());
        let gap = gap.fold(0.0, f32::max);
        let allowance = FLAT_ALLOWANCE + EDGE_ALLOWANCE * a.edges.min(b.edges);
        worst = f32::max(worst, gap / allowance);
        total_gap += gap;
        total_allowance += allowance;
    }
    worst.max(total_gap / total_allowance / AVERAGE_SHARE)
}

/// Weighted means over a small part of a picture.
#[derive(Default)]
struct Window {
    color: [f32; 4],
    /// The step from each pixel to the one on its right, plus that to the one below.
    edges: f32,
}

fn windows(picture: &Picture) -> impl Iterator<Item = Window> {
    let centres = |length| (0..length).step_by(REACH);
    centres(picture.height)
        .flat_map(move |y| centres(picture.width).map(move |x| window(picture, x, y)))
}

fn window(picture: &Picture, centre_x: usize, centre_y: usize) -> Window {
    let pixel = |x: usize, y: usize| {
        picture.pixels[y.min(picture.height - 1) * picture.width + x.min(picture.width - 1)]
    };
    let mut window = Window::default();
    for (y, weight_y) in tent(centre_y, picture.height) {
        for (x, weight_x) in tent(centre_x, picture.width) {
            let (here, weight) = (pixel(x, y), weight_x * weight_y);
            for (mean, level) in window.color.iter_mut().zip(here) {
                *mean += weight * f32::from(level);
            }
            window.edges += weight * (step(here, pixel(x + 1, y)) + step(here, pixel(x, y + 1)));
        }
    }
    window
}

/// The positions below `length` that are in reach of `centre`, and their weights.
fn tent(centre: usize, length: usize) -> impl Iterator<Item = (usize, f32)> {
    (centre.saturating_sub(REACH - 1)..length.min(centre + REACH))
        .map(move |at| (at, (REACH - at.abs_diff(centre)) as f32 / (REACH * REACH) as f32))
}

fn step(a: [u8; 4], b: [u8; 4]) -> f32 {
    (0..4).map(|channel| a[channel].abs_diff(b[channel])).fold(0, u8::max).into()
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::{
        Suite,
        contenders::{self, Contender, vello::VelloCpu},
        race::{Race, Workload},
        scene::{Kind, Scene},
        variant::{Api, Variant},
    };

    const WITHOUT_SHEETS: [Kind; 4] = [Kind::Destroids, Kind::Scatter, Kind::Chart, Kind::Labels];

    fn draw(contender: &dyn Contender, kind: Kind, n: usize) -> Picture {
        let scene = Scene::new(kind, n, 1, Path::new("")).unwrap();
        contender.enter_scene(&scene, Variant::Threads(1)).unwrap().draw_picture()
    }

    #[test]
    fn different_rasterisers_are_alike() {
        for kind in WITHOUT_SHEETS {
            let reference = draw(&VelloCpu, kind, kind.usual_n());
            for contender in contenders::all(Suite::Cpu, Path::new("")).unwrap() {
                let score = difference(&reference, &draw(&*contender, kind, kind.usual_n()));
                assert!(score <= 1.0, "{} on {}: {score}", contender.name(), kind.name());
            }
        }
    }

    #[test]
    fn gpu_contenders_are_alike_or_say_why_they_sit_out() {
        let contenders = contenders::all(Suite::Gpu, Path::new("")).unwrap();
        for kind in WITHOUT_SHEETS {
            let scene = Scene::new(kind, kind.usual_n() / 10, 1, Path::new("")).unwrap();
            let apis = [Api::Vulkan, Api::Gl].map(Variant::Api);
            let mut race = Race::new(Workload::Scene(scene), &contenders, &apis).unwrap();
            assert_eq!(race.disqualify_unlike().unwrap(), [""; 0]);
        }
    }

    #[test]
    fn lua_contenders_are_alike_or_say_why_they_sit_out() {
        let contenders = contenders::all(Suite::Lua, Path::new("")).unwrap();
        let scene = Scene::new(Kind::Destroids, 2060, 7, Path::new("")).unwrap();
        let mut race =
            Race::new(Workload::Scene(scene), &contenders, &[Variant::Threads(1)]).unwrap();
        assert_eq!(race.disqualify_unlike().unwrap(), [""; 0]);
        assert!(race.lanes[0].is("fellswoop"));
    }

    #[test]
    fn drawing_a_fiftieth_less_is_caught() {
        for kind in WITHOUT_SHEETS {
            let n = kind.usual_n();
            let score = difference(&draw(&VelloCpu, kind, n), &draw(&VelloCpu, kind, n - n / 50));
            assert!(score > 1.0, "{}: {score}", kind.name());
        }
    }

    #[test]
    fn one_missing_label_or_dot_is_caught() {
        for kind in [Kind::Labels, Kind::Scatter] {
            let score = difference(&draw(&VelloCpu, kind, 20), &draw(&VelloCpu, kind, 19));
            assert!(score > 1.0, "{}: {score}", kind.name());
        }
    }

    #[test]
    fn another_size_is_unlike() {
        let blank = |width, height| Picture { width, height, pixels: vec![[0; 4]; 6] };
        assert!(difference(&blank(2, 3), &blank(3, 2)) > 1.0);
    }
}
