//! vello_cpu, on its 8-bit pipeline at the best SIMD level that it detects.

pub mod case;
pub mod painter;
mod surface;
pub mod text;
mod trace;

pub use self::surface::Surface;
use super::{Contender, Entry, animate};
use crate::{
    cases::Case,
    scene::{HEIGHT, Scene, WIDTH},
    trace::Trace,
    variant::Variant,
};

pub struct VelloCpu;

impl Contender for VelloCpu {
    fn name(&self) -> &'static str {
        "vello_cpu"
    }

    fn enter_scene(&self, scene: &Scene, variant: Variant) -> Entry {
        let surface = Surface::new(WIDTH, HEIGHT, variant.threads()?);
        animate(scene, painter::VelloPainter::new(scene, surface)?)
    }

    fn enter_case(&self, case: &Case, variant: Variant) -> Entry {
        case::enter(case, Surface::new(case.size[0], case.size[1], variant.threads()?))
    }

    fn enter_trace(&self, trace: &Trace, variant: Variant) -> Entry {
        trace::enter(trace, variant.threads()?)
    }
}
