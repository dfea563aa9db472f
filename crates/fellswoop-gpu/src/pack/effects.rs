//! Gradients, patterns, clips and composite operations, as the shader reads them.

use fellswoop_record::{CompositeOperation, Repetition};
use fellswoop_scene::list::{Bounds, DisplayList, Effect, Quad, Ramp, Shader, Source, Stop};
use kurbo::{Point, Vec2};

use super::{
    Packer,
    pictures::sampling_flags,
    stream::{Stream, Treatment, floats, matrix, pair},
};
use crate::{packet::Blend, shader::*};

impl Packer {
    /// For items around `near`. `None` if they paint with a picture that has no pixels.
    pub(super) fn treatment(
        &mut self,
        list: &DisplayList,
        effect: Effect,
        near: Bounds,
        shift: [i32; 2],
    ) -> Option<Treatment> {
        let mut treatment = Treatment::plain(Blend::of(effect.operation));
        if effect.operation == CompositeOperation::Clear {
            treatment.call_flags = STENCIL;
        }
        if (effect.shader, effect.clip, shift) == (None, None, [0, 0]) {
            return Some(treatment);
        }
        let (paint_flags, paint) = match effect.shader {
            Some(shader) => self.paint(&list.shaders[shader as usize], near)?,
            None => (0, NOWHERE),
        };
        let (clip_flags, clip) = effect.clip.map_or((0, NOWHERE), |clip| {
            let mask = self.clips.mask(clip);
            (CLIP | mask.flags, self.stream.shared_details([[mask.page, pair(mask.corner), 0, 0]]))
        });
        treatment.effect_flags = EFFECT | paint_flags | clip_flags;
        treatment.effect = [0, paint, clip, pair(shift)];
        Some(treatment)
    }

    /// The flags and the address of a paint: what it is, its matrix, and where one pixel lies in
    /// it. That pixel is close by, so that an `f32` is enough for the rest.
    fn paint(&mut self, shader: &Shader, near: Bounds) -> Option<(u32, u32)> {
        let pixel = near.to_rect().origin();
        let mut at = shader.to_source * pixel;
        let mut circles = None;
        let info = match shader.source {
            Source::Gradient { ramp, ref stops } => {
                let flags = match ramp {
                    Ramp::Linear => LINEAR,
                    Ramp::Conic => CONIC,
                    Ramp::Radial { travel, radius, growth } => {
                        circles = Some([travel, radius, growth, 0.0].map(f32::to_bits));
                        RADIAL
                    }
                };
                [flags, self.stops + stops.start as u32, stops.len() as u32, 0]
            }
            Source::Pattern { texture, repetition, smooth } => {
                let place = self.places[texture as usize]?;
                let repeats = match repetition {
                    Repetition::Repeat => REPEAT_X | REPEAT_Y,
                    Repetition::RepeatX => REPEAT_X,
                    Repetition::RepeatY => REPEAT_Y,
                    Repetition::NoRepeat => 0,
                };
                let wrap = |at: f64, axis: usize, flag: u32| match repeats & flag {
                    0 => at,
                    _ => at.rem_euclid(place.size[axis].into()),
                };
                at = shader.to_source * (pixel + if smooth { Vec2::ZERO } else { Quad::NUDGE });
                at = Point::new(wrap(at.x, 0, REPEAT_X), wrap(at.y, 1, REPEAT_Y));
                let flags =
                    PATTERN | repeats | place.flags | sampling_flags(smooth, &shader.to_source);
                [flags, place.page, pair(place.corner), pair(place.size)]
            }
        };
        let parts = [info, matrix(&shader.to_source), floats([pixel.x, pixel.y, at.x, at.y])];
        Some((info[0], self.stream.details(parts.into_iter().chain(circles))))
    }
}

impl Stream {
    /// Adds the stops of every gradient, and gives the address of the first.
    pub(super) fn stops(&mut self, stops: &[Stop]) -> u32 {
        self.details(
            stops.iter().map(|stop| [stop.offset.to_bits(), bytemuck::cast(stop.color), 0, 0]),
        )
    }
}
