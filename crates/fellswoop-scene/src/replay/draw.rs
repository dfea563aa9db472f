//! The commands that draw: each finds its ink and its place, and describes its figure to a painter.

use fellswoop_record::{
    Bank, Batch, Color, CompositeOperation, FillRule, Image, Insets, Path, ResourceError, Sprite,
    TileMap,
    path::{Geometry, PathError},
    wire::{Array, ColoredCircle, ColoredRect},
};
use kurbo::{Affine, Point, Rect};

use super::{
    Machine,
    state::{Context, State},
    styles::{Pattern, Style, Styles},
};
use crate::{
    Fault,
    list::{Pixel, Shader, Source},
    lower::{Ink, Painter, Picture, Placing},
};

/// What a figure may read while it is painted.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub state: &'a State,
    pub path: &'a Geometry,
    styles: &'a Styles,
}

impl Setting<'_> {
    /// Strokes with the state's pen. `transform` is as for [`Painter::fill`].
    pub(super) fn stroke(
        self,
        painter: &mut Painter<'_>,
        path: &Geometry,
        transform: Option<&Affine>,
    ) {
        let dashes = self.state.dashes.map_or(&[][..], |slot| &self.styles.dashes[slot]);
        painter.stroke(path.segments(), transform, self.state.transform(), self.state.pen, dashes);
    }
}

impl Machine {
    /// Draws a figure with the state's clip, operation and shadow.
    #[inline(always)]
    pub(super) fn draw(&mut self, ink: Ink, mut figure: impl FnMut(&mut Painter<'_>, Setting<'_>)) {
        let Context { state, path, .. } = &self.context;
        let is_plain = state.is_invertible()
            & (state.operation == CompositeOperation::SourceOver)
            & (state.shadow.color.a == 0)
            & (state.clip.depth == 0)
            & ink.shader.is_none();
        if !is_plain {
            return self.draw_in_full(ink, &mut figure);
        }
        // With all this known, the painter's own checks fold away.
        let view = self.lowerer.list.passes.current.area.intersect(state.clip.outer);
        let setting = Setting { state, path, styles: &self.styles };
        figure(&mut self.lowerer.painter(Ink::plain(ink.color), Placing::over(view)), setting);
    }

    #[inline(never)]
    fn draw_in_full(
        &mut self,
        mut ink: Ink,
        figure: &mut dyn FnMut(&mut Painter<'_>, Setting<'_>),
    ) {
        let Some(placing) = self.placing() else { return };
        let Context { state, path, .. } = &self.context;
        let mut shadow = state.shadow.if_visible();
        if placing.operation == CompositeOperation::Clear {
            (ink, shadow) = (Ink::WHITE, None);
        }
        let setting = Setting { state, path, styles: &self.styles };
        self.lowerer.draw(ink, placing, shadow, &mut |painter| figure(painter, setting));
    }

    #[inline(always)]
    fn placing(&mut self) -> Option<Placing> {
        let Context { state, clips, .. } = &mut self.context;
        state.is_invertible().then(|| Placing {
            view: self.lowerer.list.passes.current.area.intersect(state.clip.outer),
            operation: state.operation,
            clip: clips.lower(&mut self.lowerer, self.frame_number),
            unclipped: state.clip.inner,
        })
    }

    /// The ink of a fill or a stroke, for the command at `offset`.
    #[inline(always)]
    pub(super) fn ink(&mut self, style: Style, offset: usize) -> Result<Ink, Fault> {
        match style {
            Style::Color(color) => {
                Ok(Ink::plain(Pixel::with_alpha(color, self.context.state.alpha)))
            }
            _ => Ok(self.shaded_ink(style, offset)?),
        }
    }

    fn shaded_ink(&mut self, style: Style, offset: usize) -> Result<Ink, Fault> {
        let user = *self.context.state.transform();
        let shader = match style {
            Style::Color(_) => None,
            Style::Gradient(slot) => self.styles.gradients[slot].lower(
                &user,
                self.frame_number,
                &mut self.lowerer.list.stops,
            ),
            Style::Pattern(slot) => match self.styles.patterns[slot].clone() {
                None => None,
                Some(Pattern { image, repetition, transform }) => {
                    let Picture { texture, smooth, .. } = self.picture(&image, offset)?;
                    let to_source = (user * Affine::new(transform.map(f64::from))).inverse();
                    Some(Shader {
                        to_source,
                        source: Source::Pattern { texture, repetition, smooth },
                    })
                }
            },
        };
        Ok(match shader.filter(|shader| shader.to_source.is_finite()) {
            None => Ink::plain(Pixel::TRANSPARENT),
            Some(shader) => {
                Ink { shader: Some(self.lowerer.add_shader(shader)), ..self.clear_ink() }
            }
        })
    }

    /// The ink of whatever brings its own colours: it only fades them.
    #[inline(always)]
    pub(super) fn clear_ink(&self) -> Ink {
        Ink::plain(Pixel::with_alpha(Color::WHITE, self.context.state.alpha))
    }

    #[inline(always)]
    pub(super) fn fill_rect(&mut self, rect: Rect, offset: usize) -> Result<(), Fault> {
        let ink = self.ink(self.context.state.fill, offset)?;
        self.draw(
            ink,
            #[inline(always)]
            move |painter, Setting { state, .. }| {
                painter.fill_rect(rect, state.transform(), painter.color());
            },
        );
        Ok(())
    }

    pub(super) fn clear_rect(&mut self, rect: Rect) {
        let Some(placing) = self.placing() else { return };
        let placing = Placing { operation: CompositeOperation::DestinationOut, ..placing };
        let transform = self.context.state.transform();
        self.lowerer.painter(Ink::WHITE, placing).fill_rect(rect, transform, Pixel::WHITE);
    }

    pub(super) fn stroke_rect(&mut self, rect: Rect, offset: usize) -> Result<(), Fault> {
        self.with_spare_path(|machine, path| {
            path.rect(rect, &Affine::IDENTITY);
            machine.stroke(Some(path), offset)
        })
    }

    #[inline(always)]
    pub(super) fn fill_current_path(&mut self, rule: FillRule, offset: usize) -> Result<(), Fault> {
        let ink = self.ink(self.context.state.fill, offset)?;
        self.draw(
            ink,
            #[inline(always)]
            move |painter, setting| painter.fill(setting.path.segments(), None, rule),
        );
        Ok(())
    }

    /// Fills a path that is in the user's coordinates.
    pub(super) fn fill(
        &mut self,
        path: &Geometry,
        rule: FillRule,
        offset: usize,
    ) -> Result<(), Fault> {
        let ink = self.ink(self.context.state.fill, offset)?;
        self.draw(ink, |painter, Setting { state, .. }| {
            painter.fill(path.segments(), Some(state.transform()), rule);
        });
        Ok(())
    }

    /// Strokes a path that is in the user's coordinates, or else the current path.
    pub(super) fn stroke(&mut self, path: Option<&Geometry>, offset: usize) -> Result<(), Fault> {
        let ink = self.ink(self.context.state.stroke, offset)?;
        self.draw(ink, |painter, setting| match path {
            Some(path) => setting.stroke(painter, path, Some(setting.state.transform())),
            None => setting.stroke(painter, setting.path, None),
        });
        Ok(())
    }

    /// Clips to a retained path, or else to the current path.
    pub(super) fn clip(&mut self, retained: Option<&Path>, rule: FillRule) -> Result<(), Fault> {
        self.with_spare_path(|machine, placed| {
            let Context { state, path, clips, .. } = &mut machine.context;
            if let Some(retained) = retained {
                placed.add_path(retained.geometry(), state.transform());
            }
            let path = if retained.is_some() { placed } else { path };
            clips.narrow(&mut state.clip, path.segments(), rule)
        })
    }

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
            for ColoredCircle { center, radius, color } in circles.iter() {
                match finite_point(center).filter(|_| radius.is_finite()) {
                    Some(_) if radius < 0.0 => result = Err(PathError::NegativeRadius),
                    Some(center) => {
                        let color = Pixel::with_alpha(color, state.alpha);
                        painter.fill_circle(center, radius.into(), state.transform(), color);
                    }
                    None => {}
                }
            }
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

    /// With no source, all of the picture.
    pub(super) fn draw_picture(
        &mut self,
        picture: Picture,
        source: Option<Rect>,
        destination: Rect,
        tint: Color,
    ) {
        let (source, destination) = (source.unwrap_or(picture.bounds()).abs(), destination.abs());
        if source.is_zero_area() {
            return;
        }
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            painter.image(picture, source, destination, state.transform(), Pixel::new(tint));
        });
    }

    pub(super) fn draw_nine_slice(
        &mut self,
        image: &Image,
        borders: Insets,
        destination: Rect,
        offset: usize,
    ) -> Result<(), Fault> {
        let Insets { left, top, right, bottom } = borders;
        let size = image.bounds();
        if left.min(top).min(right).min(bottom) < 0.0
            || left + right > size.width
            || top + bottom > size.height
        {
            return Err(Fault::OutOfRange("the borders must not be negative, nor overlap"));
        }
        let picture = self.picture(image, offset)?;
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            painter.nine_slice(picture, borders, destination.abs(), state.transform());
        });
        Ok(())
    }

    #[inline(always)]
    pub(super) fn draw_sprite(
        &mut self,
        bank: &Bank,
        sprite: Sprite,
        offset: usize,
    ) -> Result<(), Fault> {
        bank.cell(sprite.cell)?;
        let bank = self.bank(bank, offset)?;
        self.draw(
            self.clear_ink(),
            #[inline(always)]
            move |painter, Setting { state, .. }| {
                painter.sprite(bank, sprite, state.transform(), state.smooth);
            },
        );
        Ok(())
    }

    /// A sprite with an unknown cell is left out and reported, and the others are drawn.
    pub(super) fn draw_batch(&mut self, batch: &Batch, offset: usize) -> Result<(), Fault> {
        let bank = self.bank(batch.bank(), offset)?;
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            painter.batch(bank, batch, state.transform(), state.smooth);
        });
        batch.highest_cell().map(|cell| batch.bank().cell(cell)).transpose()?;
        Ok(())
    }

    pub(super) fn draw_tile_map(
        &mut self,
        map: &TileMap,
        first: u16,
        count: u16,
        offset: usize,
    ) -> Result<(), Fault> {
        let layers = usize::from(first)..usize::from(first) + usize::from(count);
        if layers.end > map.layers() {
            return Err(ResourceError::UnknownLayer {
                layer: layers.end - 1,
                layers: map.layers(),
            }
            .into());
        }
        let texture = self.picture(map.bank().image(), offset)?.texture;
        self.draw(self.clear_ink(), |painter, Setting { state, .. }| {
            for layer in layers.clone() {
                painter.tile_layer(texture, map, layer, state.transform(), state.smooth);
            }
        });
        Ok(())
    }

    /// Lends an empty path that keeps its memory from one call to the next.
    pub(super) fn with_spare_path<R>(
        &mut self,
        borrow: impl FnOnce(&mut Self, &mut Geometry) -> R,
    ) -> R {
        let mut path = std::mem::take(&mut self.spare_path);
        path.clear();
        let result = borrow(self, &mut path);
        self.spare_path = path;
        result
    }
}

#[inline(always)]
fn finite_point([x, y]: [f32; 2]) -> Option<Point> {
    (x.is_finite() && y.is_finite()).then(|| Point::new(x.into(), y.into()))
}
