//! Lowers a line of text: small glyphs as cached masks, large ones as paths, and those in colour
//! as images.

mod color;
mod masks;
mod outlines;

use fellswoop_record::{Color, FillRule, Image, path::Geometry};
use fellswoop_text::{FontStyle, Glyph, Typesetter};
use kurbo::{Affine, Point, Rect, Vec2};

use self::{color::ColorGlyphs, masks::Masks, outlines::Outlines};
use crate::{
    list::{DisplayList, Pixel, Shape},
    lower::{Ink, Painter, Picture},
};

/// The fonts, the glyph caches, and the line that is being drawn.
#[derive(Default)]
pub(crate) struct Lettering {
    pub typesetter: Typesetter,
    glyphs: Vec<Glyph>,
    /// Round the line's ink, in ems.
    ink: Rect,
    /// The line's colour glyphs, and where each goes in ems.
    pub pictures: Vec<(Picture, Rect)>,
    outlines: Outlines,
    masks: Masks,
    color_glyphs: ColorGlyphs,
}

impl Lettering {
    /// Masks can be forgotten only now, when no list points into them.
    pub(crate) fn begin_frame(&mut self, list: &mut DisplayList) {
        self.masks.trim(list);
    }

    /// Makes this the current line, and gives its advance in ems.
    pub(crate) fn set_line(&mut self, font: FontStyle, text: &str) -> f64 {
        let line = self.typesetter.line(font, text);
        self.glyphs.clear();
        self.glyphs.extend_from_slice(line.glyphs);
        self.pictures.clear();
        self.ink = line.bounds;
        line.advance.into()
    }

    /// The image of the first colour glyph from index `next` on, and where it goes in ems.
    pub(crate) fn next_color_glyph(
        &mut self,
        next: &mut usize,
        to_target: &Affine,
        foreground: Color,
    ) -> Option<(Image, Rect)> {
        while let Some(glyph) = self.glyphs.get(*next) {
            *next += 1;
            if glyph.is_color {
                let size = to_target.spectral_norm();
                if let Some((image, place)) =
                    self.color_glyphs.get(&mut self.typesetter, glyph.key, size, foreground)
                {
                    return Some((image, place + offset(glyph)));
                }
            }
        }
        None
    }

    pub(crate) fn add_line_to(&mut self, path: &mut Geometry, transform: &Affine) {
        for glyph in &self.glyphs {
            let outline = self.outlines.get(&mut self.typesetter, glyph.key);
            path.add_path(outline, &transform.pre_translate(offset(glyph)));
        }
    }
}

impl Painter<'_> {
    /// Fills the current line.
    pub(crate) fn line(&mut self, to_target: &Affine) {
        let (transform, view) = (self.place(to_target), self.view());
        let lettering = &mut self.lowerer.lettering;
        if view
            .touched_by(transform.transform_rect_bbox(lettering.ink).inflate(1.0, 1.0))
            .is_empty()
        {
            return;
        }
        let strike = lettering.masks.strike(&transform);
        for index in 0..lettering.glyphs.len() {
            let Lettering { typesetter, glyphs, outlines, masks, .. } = &mut self.lowerer.lettering;
            let glyph = glyphs[index];
            if glyph.is_color {
                continue;
            }
            let (at, coverage) = (
                transform * Point::new(glyph.x.into(), glyph.y.into()),
                &mut self.lowerer.list.masks,
            );
            let place = |strike| {
                masks.place(strike, glyph.key, at, || outlines.get(typesetter, glyph.key), coverage)
            };
            match strike.and_then(place) {
                Some(mask) => {
                    let bounds = view.cut(mask.edges());
                    let shape = Shape::Mask { first: mask.index_of(bounds), stride: mask.stride() };
                    self.push(bounds, self.color(), shape);
                }
                None => self.large_glyph(glyph, to_target),
            }
        }

        let faded = Ink::plain(Pixel::WHITE.scaled(self.color().alpha()));
        for index in 0..self.lowerer.lettering.pictures.len() {
            let (picture, place) = self.lowerer.lettering.pictures[index];
            let picture = Picture { smooth: true, ..picture };
            self.with_ink(faded).image(picture, picture.bounds(), place, to_target, Pixel::WHITE);
        }
    }

    fn large_glyph(&mut self, glyph: Glyph, to_target: &Affine) {
        // The cache steps out, so that the painter can be used while an outline is borrowed.
        let mut outlines = std::mem::take(&mut self.lowerer.lettering.outlines);
        let outline = outlines.get(&mut self.lowerer.lettering.typesetter, glyph.key);
        self.fill(
            outline.segments(),
            Some(&to_target.pre_translate(offset(&glyph))),
            FillRule::NonZero,
        );
        self.lowerer.lettering.outlines = outlines;
    }
}

fn offset(glyph: &Glyph) -> Vec2 {
    Vec2::new(glyph.x.into(), glyph.y.into())
}
