//! Runs of sprites. The shader places those that are scaled or turned.

use fellswoop_record::{Bank, Batch};
use fellswoop_scene::{
    Break,
    list::{Bounds, DisplayList, Item, Pixel, Sampling, SpriteRun, Sprites, is_upright},
};
use kurbo::{Affine, Point};

use super::{
    Packed, Packer,
    pictures::Place,
    stream::{floats, matrix, pair, words},
};
use crate::{
    packet::{Texel, Uniforms},
    shader::*,
    store::{NO_POSE, least_scale, pose},
};

/// A batch of no more sprites than this joins the stream: it costs about what its own call would.
const FEW_SPRITES: usize = 12;
/// While the world's origin is within this many pixels, an `f32` can measure from there.
const NEAR_ORIGIN: f64 = 4096.0;

/// How sprites get from their world to the target.
pub(super) struct Camera {
    pub transform: Affine,
    pub view: Bounds,
    pub place: Place,
    pub sampling: Sampling,
}

impl Camera {
    /// `least_scale` is that of the sprites' poses, if they have any.
    pub(super) fn flags(&self, least_scale: Option<f32>) -> u32 {
        let Sampling { smooth, soft_edges } = self.sampling;
        let most_texels =
            || self.transform.inverse().spectral_norm() / f64::from(least_scale.unwrap_or(1.0));
        let flag = |flag: u32, is_set: bool| if is_set { flag } else { 0 };
        let only_moves = matches!(self.transform.as_coeffs(), [1.0, 0.0, 0.0, 1.0, ..]);
        self.place.flags
            | flag(SAMPLED, least_scale.is_some() || smooth || soft_edges || !only_moves)
            | flag(POSED, least_scale.is_some())
            | flag(TURNED, least_scale.is_some() || soft_edges || !is_upright(&self.transform))
            | flag(SMOOTH, smooth)
            | flag(SOFT, soft_edges)
            | flag(REDUCED, smooth && most_texels() > 2.001)
    }

    /// As the shader's `Camera`.
    pub(super) fn texels(&self, flags: u32) -> [Texel; 3] {
        let mut pivot = Point::ZERO;
        if self.transform.translation().hypot2() > NEAR_ORIGIN * NEAR_ORIGIN {
            // Whole numbers, so that measuring from there keeps neighbours' corners equal.
            let seen = (self.transform.inverse() * self.view.to_rect().center()).round();
            pivot = Point::new((seen.x as f32).into(), (seen.y as f32).into());
        }
        let (pixel, [near, far]) = (self.transform * pivot, words(self.view));
        let place = floats([pivot.x, pivot.y, pixel.x, pixel.y]);
        [matrix(&self.transform), place, [near, far, self.place.page, flags]]
    }
}

impl Packer {
    pub(super) fn sprites(&mut self, list: &DisplayList, item: &Item, run: &SpriteRun) -> Packed {
        let sprites = run.resolve(list);
        let Some(place) = self.places[sprites.texture as usize] else { return Ok(()) };
        let camera =
            Camera { transform: run.transform, view: item.bounds, place, sampling: run.sampling };
        match run.batch() {
            Some(batch) if batch.len() > FEW_SPRITES => {
                self.batch(batch, run.palettes, &camera, item.color)?
            }
            _ => self.loose_sprites(&sprites, &camera, item.color),
        }
        Ok(())
    }

    fn batch(&mut self, batch: &Batch, palettes: u32, camera: &Camera, color: Pixel) -> Packed {
        let place = self.retained.batch(batch, &mut self.stream.packet)?;
        let flags = BATCH | camera.flags(place.least_scale);
        let uniforms = Uniforms {
            flags,
            count: batch.len() as u32,
            first: place.sprites,
            poses: place.poses,
            palettes,
            camera: camera.texels(flags),
            ..self.bank_uniforms(batch.bank(), camera.place, color)?
        };
        self.stream.own_call(uniforms, Break::Batch);
        Ok(())
    }

    /// What a call needs to draw the cells of a bank.
    pub(super) fn bank_uniforms(
        &mut self,
        bank: &Bank,
        place: Place,
        color: Pixel,
    ) -> Packed<Uniforms> {
        Ok(Uniforms {
            cells: self.retained.cells(bank, &mut self.stream.packet)?,
            cell_count: bank.cells().len() as u32,
            image_corner: place.corner.map(|at| at as f32),
            color: color.0,
            ..Uniforms::default()
        })
    }

    fn loose_sprites(&mut self, sprites: &Sprites<'_>, camera: &Camera, color: Pixel) {
        let stream = &mut self.stream;
        let (mut shared_flags, mut shared_camera) = (None, None);
        for sprite in sprites.records {
            let Some(cell) = sprites.cell(sprite) else { continue };
            let (place, color) = (
                camera.place.shifted([cell.x as i32, cell.y as i32]),
                Pixel::new(sprite.tint).times(color),
            );
            // A blit's record has no room for a palette.
            if let Some(origin) = sprites.snap(sprite, cell).filter(|_| !sprites.is_indexed()) {
                if let Some(bounds) = sprites.bounds(sprite, camera.view).non_empty() {
                    stream.blit(place, origin, bounds, color);
                }
                continue;
            }
            let flags = *shared_flags.get_or_insert_with(|| {
                let is_posed = sprites.records.iter().any(|sprite| pose(sprite) != NO_POSE);
                let least_scale = is_posed.then(|| least_scale(sprites.records, 1.0));
                SPRITE | SAMPLED | camera.flags(least_scale)
            });
            let palette = sprite.palette();
            shared_camera.take_if(|&mut (last, _)| last != palette);
            let (_, camera) = *shared_camera.get_or_insert_with(|| {
                let camera = Camera { place: camera.place.in_palette(palette), ..*camera };
                // Only the draw call minds `REDUCED`, and without it more runs have one camera.
                (palette, stream.shared_details(camera.texels(flags & !REDUCED)))
            });
            let [scale_x, scale_y, rotation, anchor] = pose(sprite);
            let size = pair([cell.width as i32, cell.height as i32]);
            let look = stream.shared_details([[pair(place.corner), size, anchor, camera]]);
            let address = match [scale_x, scale_y, rotation, 0] {
                NO_POSE => UNSCALED | look,
                _ => stream.detail([scale_x, scale_y, rotation, look]),
            };
            stream.push([sprite.x, sprite.y].map(f32::to_bits), color, flags, address);
        }
    }
}
