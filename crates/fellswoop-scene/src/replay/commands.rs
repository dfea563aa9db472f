//! What each command does: the one `match` on the opcode table.

use fellswoop_record::{
    Color, CompositeOperation, FillRule, GradientShape, Image, Insets, LineCap, LineJoin, Path,
    Repetition, Sprite, TextAlign, TextBaseline,
    resource::Id,
    wire::{Array, Command, DecodeError, Str},
};
use kurbo::{Affine, Rect};

use super::{
    Replay, TextCall,
    styles::{Pattern, Slot, Style},
};
use crate::{Fault, list::sin_cos, lower::Picture};

impl Replay<'_> {
    pub(super) fn run(mut self) -> Result<(), DecodeError> {
        for command in self.frame.commands() {
            let (offset, command) = command?;
            let place = self.bake_offset.unwrap_or(offset);
            self.machine.report.commands += 1;
            if let Err(fault) = self.obey(command, place) {
                self.machine.report.skip(place, self.frame.bytes()[offset], fault);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn obey(&mut self, command: Command<'_>, offset: usize) -> Result<(), Fault> {
        use Command::*;
        let (frame, resources, machine) = (self.frame, &self.names.resources, &mut *self.machine);
        let state = &mut machine.context.state;
        match command {
            // These few do something about a NaN or an infinity. The rest ignore the call.
            SetShadow { color, blur } => self.set_shadow(color, blur)?,
            AddColorStop { gradient, offset, color } => {
                let color = machine.colors.parse(color)?;
                self.add_stop(gradient, offset, color)?;
            }
            AddRgbaStop { gradient, offset, color } => self.add_stop(gradient, offset, color)?,
            CreateLinearGradient { gradient, x0, y0, x1, y1 } => {
                self.file_gradient(gradient, GradientShape::Linear { x0, y0, x1, y1 })?
            }
            CreateRadialGradient { gradient, x0, y0, r0, x1, y1, r1 } => {
                self.file_gradient(gradient, GradientShape::Radial { x0, y0, r0, x1, y1, r1 })?
            }
            CreateConicGradient { gradient, angle, x, y } => {
                self.file_gradient(gradient, GradientShape::Conic { angle, x, y })?
            }
            _ if !command.is_finite() => {}

            SetFill { color } => state.fill = Style::Color(machine.colors.parse(color)?),
            SetStroke { color } => state.stroke = Style::Color(machine.colors.parse(color)?),
            SetFillRgba { color } => state.fill = Style::Color(color),
            SetStrokeRgba { color } => state.stroke = Style::Color(color),
            SetFillGradient { gradient } => {
                self.machine.context.state.fill = Style::Gradient(self.gradient(gradient)?);
            }
            SetStrokeGradient { gradient } => {
                self.machine.context.state.stroke = Style::Gradient(self.gradient(gradient)?);
            }
            SetFillPattern { image, repetition, a, b, c, d, e, f } => {
                self.machine.context.state.fill =
                    self.pattern(image, repetition, [a, b, c, d, e, f])?;
            }
            SetStrokePattern { image, repetition, a, b, c, d, e, f } => {
                self.machine.context.state.stroke =
                    self.pattern(image, repetition, [a, b, c, d, e, f])?;
            }

            SetGlobalAlpha { alpha } => {
                state.alpha =
                    checked(alpha, (0.0..=1.0).contains(&alpha), "alpha must be from 0 to 1")?;
            }
            SetGlobalCompositeOperation { keyword } => {
                state.operation =
                    parsed(keyword, CompositeOperation::parse, "composite operation")?;
            }
            SetImageSmoothingEnabled { enabled } => state.smooth = enabled,
            SetPalettes { size, colors } => machine.set_palettes(size, colors)?,
            SetLineWidth { width } => {
                state.pen.width = checked(width, width > 0.0, "a line's width must be above 0")?;
            }
            SetLineCap { keyword } => state.pen.cap = parsed(keyword, LineCap::parse, "line cap")?,
            SetLineJoin { keyword } => {
                state.pen.join = parsed(keyword, LineJoin::parse, "line join")?
            }
            SetMiterLimit { limit } => {
                state.pen.miter_limit =
                    checked(limit, limit > 0.0, "the miter limit must be above 0")?;
            }
            SetLineDash { lengths } => self.set_line_dash(lengths)?,
            SetLineDashOffset { offset } => state.pen.dash_offset = offset,
            SetShadowColor { color } => state.shadow.color = machine.colors.parse(color)?,
            SetShadowRgba { color } => state.shadow.color = color,
            SetShadowBlur { blur } => state.shadow.blur = checked_blur(blur)?,
            SetShadowOffsetX { offset } => state.shadow.offset[0] = offset,
            SetShadowOffsetY { offset } => state.shadow.offset[1] = offset,
            ClearShadow {} => (state.shadow.color, state.shadow.blur) = (Color::TRANSPARENT, 0.0),

            Save {} => machine.context.save()?,
            Restore {} => machine.context.restore(),
            ResetState {} => machine.context.reset(),
            Translate { x, y } => state.concatenate(matrix([1.0, 0.0, 0.0, 1.0, x, y])),
            Scale { x, y } => state.concatenate(matrix([x, 0.0, 0.0, y, 0.0, 0.0])),
            Rotate { angle } => {
                let (sin, cos) = sin_cos(angle);
                state.concatenate(Affine::new([cos, sin, -sin, cos, 0.0, 0.0]));
            }
            Transform { a, b, c, d, e, f } => state.concatenate(matrix([a, b, c, d, e, f])),
            SetTransform { a, b, c, d, e, f } => {
                machine.context.set_transform(matrix([a, b, c, d, e, f]))
            }
            SetBaseTransform { scale_x, scale_y, x, y } => {
                if scale_x.min(scale_y) <= 0.0 {
                    return Err(Fault::OutOfRange("a base transform's scale must be above 0"));
                }
                if self.bake_offset.is_some() || machine.targets.is_on_surface() {
                    return Err(Fault::OutOfRange("only the main target has a base transform"));
                }
                machine.context.base =
                    machine.host_base * matrix([scale_x, 0.0, 0.0, scale_y, x, y]);
            }
            SetTransform64 { columns } => {
                let coefficients = bytemuck::try_pod_read_unaligned(columns.bytes());
                let transform = Affine::new(
                    coefficients.map_err(|_| Fault::OutOfRange("a transform has three columns"))?,
                );
                if transform.is_finite() {
                    machine.context.set_transform(transform);
                }
            }
            ResetTransform {} => machine.context.set_transform(Affine::IDENTITY),

            BeginPath {} => machine.context.path.clear(),
            MoveTo { .. }
            | LineTo { .. }
            | ClosePath {}
            | QuadraticCurveTo { .. }
            | BezierCurveTo { .. }
            | Arc { .. }
            | Ellipse { .. }
            | ArcTo { .. }
            | Rect { .. }
            | RoundRect { .. } => machine.context.path.add(command, state.transform())?,
            AddPath { path } => {
                let path = resources.get::<Path>(frame, path)?.geometry();
                machine.context.path.add_path(path, state.transform());
            }

            FillRect { x, y, width, height } => {
                machine.fill_rect(rect(x, y, width, height), offset)?
            }
            StrokeRect { x, y, width, height } => {
                machine.stroke_rect(rect(x, y, width, height), offset)?
            }
            ClearRect { x, y, width, height } => machine.clear_rect(rect(x, y, width, height)),
            Fill {} => machine.fill_current_path(FillRule::NonZero, offset)?,
            FillEvenOdd {} => machine.fill_current_path(FillRule::EvenOdd, offset)?,
            Stroke {} => machine.stroke(None, offset)?,
            Clip {} => machine.clip(None, FillRule::NonZero)?,
            ClipEvenOdd {} => machine.clip(None, FillRule::EvenOdd)?,
            FillPath { path, even_odd } => {
                machine.fill(
                    resources.get::<Path>(frame, path)?.geometry(),
                    rule(even_odd),
                    offset,
                )?;
            }
            StrokePath { path } => {
                machine.stroke(Some(resources.get::<Path>(frame, path)?.geometry()), offset)?
            }
            ClipPath { path, even_odd } => {
                machine.clip(Some(resources.get(frame, path)?), rule(even_odd))?
            }
            StrokePolyline { points } => machine.stroke_polyline(points, offset)?,
            FillArea { baseline, points } => machine.fill_area(points, baseline.into(), offset)?,
            FillCircles { circles } => machine.fill_circles(circles)?,
            FillRects { rects } => machine.fill_rects(rects),

            AddFont { font } => machine.add_font(resources.get(frame, font)?)?,
            SetFont { font } => machine.set_font(font)?,
            SetLetterSpacing { spacing } => machine.set_letter_spacing(spacing),
            SetTextAlign { keyword } => {
                state.align = parsed(keyword, TextAlign::parse, "text alignment")?
            }
            SetTextBaseline { keyword } => {
                state.baseline = parsed(keyword, TextBaseline::parse, "baseline")?
            }
            FillText { text, x, y } => {
                machine.fill_text(TextCall::at_any_width(text, x, y), offset)?
            }
            StrokeText { text, x, y } => {
                machine.stroke_text(TextCall::at_any_width(text, x, y), offset)?
            }
            FillTextWithin { text, x, y, max_width } => {
                machine.fill_text(TextCall { text: text.bytes(), x, y, max_width }, offset)?;
            }
            StrokeTextWithin { text, x, y, max_width } => {
                machine.stroke_text(TextCall { text: text.bytes(), x, y, max_width }, offset)?;
            }

            DrawImage {
                image,
                source_x,
                source_y,
                source_width,
                source_height,
                x,
                y,
                width,
                height,
                tint,
            } => {
                let picture = machine.picture(resources.get(frame, image)?, offset)?;
                let source = rect(source_x, source_y, source_width, source_height);
                machine.draw_picture(picture, Some(source), rect(x, y, width, height), tint);
            }
            DrawNineSlice { image, left, top, right, bottom, x, y, width, height } => {
                let (image, borders) =
                    (resources.get(frame, image)?, Insets { left, top, right, bottom });
                machine.draw_nine_slice(image, borders, rect(x, y, width, height), offset)?;
            }
            DrawCell { bank, cell, x, y } => {
                machine.draw_sprite(
                    resources.get(frame, bank)?,
                    Sprite::new(cell, x, y),
                    offset,
                )?;
            }
            DrawSprite { bank, sprite } => {
                machine.draw_sprite(resources.get(frame, bank)?, sprite, offset)?
            }
            PaintSprites { bank, as_stroke, sprites } => {
                machine.paint_sprites(resources.get(frame, bank)?, as_stroke, sprites, offset)?;
            }
            DrawBatch { batch } => machine.draw_batch(resources.get(frame, batch)?, offset)?,
            DrawTileMap { map, first, count } => {
                machine.draw_tile_map(
                    resources.get(frame, map)?,
                    first,
                    count,
                    Color::WHITE,
                    offset,
                )?;
            }
            DrawTileLayer { map, layer, tint } => {
                machine.draw_tile_map(resources.get(frame, map)?, layer, 1, tint, offset)?;
            }

            BeginSurface { .. }
            | EndSurface {}
            | DrawSurface { .. }
            | DrawSurfaceScaled { .. }
            | DrawSurfacePart { .. }
                if self.bake_offset.is_some() =>
            {
                return Err(Fault::SurfaceInBake);
            }
            BeginSurface { surface, width, height } => {
                machine.begin_surface(surface, width, height)?
            }
            EndSurface {} => machine.end_surface(),
            DrawSurface { surface, x, y } => {
                let picture @ Picture { size: [width, height], .. } =
                    machine.surface_picture(surface)?;
                machine.draw_picture(
                    picture,
                    None,
                    rect(x, y, width as f32, height as f32),
                    Color::WHITE,
                );
            }
            DrawSurfaceScaled { surface, x, y, width, height } => {
                let picture = machine.surface_picture(surface)?;
                machine.draw_picture(picture, None, rect(x, y, width, height), Color::WHITE);
            }
            DrawSurfacePart {
                surface,
                source_x,
                source_y,
                source_width,
                source_height,
                x,
                y,
                width,
                height,
            } => {
                let picture = machine.surface_picture(surface)?;
                let source = rect(source_x, source_y, source_width, source_height);
                machine.draw_picture(
                    picture,
                    Some(source),
                    rect(x, y, width, height),
                    Color::WHITE,
                );
            }

            DefineImage { .. }
            | DefineIndexedImage { .. }
            | UpdateImage { .. }
            | DefineBake { .. }
            | DefineBank { .. }
            | DefineBatch { .. }
            | UpdateBatch { .. }
            | DefineTileMap { .. }
            | DefineLatticeMap { .. }
            | UpdateTileMap { .. }
            | UpdateTileSet { .. }
            | DefinePath { .. }
            | DefineFont { .. }
            | DefineCopy { .. }
            | DropResource { .. } => {
                self.names.resources.apply(frame, command)?;
            }
        }
        Ok(())
    }

    fn set_shadow(&mut self, color: Str<'_>, blur: f32) -> Result<(), Fault> {
        let shadow = &mut self.machine.context.state.shadow;
        let color = self.machine.colors.parse(color).map(|color| shadow.color = color);
        if blur.is_finite() {
            shadow.blur = checked_blur(blur)?;
        }
        color
    }

    fn set_line_dash(&mut self, lengths: Array<'_, f32>) -> Result<(), Fault> {
        if lengths.iter().all(f32::is_finite) {
            checked((), lengths.iter().all(|length| length >= 0.0), "a dash must not be negative")?;
            self.machine.context.state.dashes = self.machine.styles.add_dashes(lengths);
        }
        Ok(())
    }

    fn gradient(&self, number: u16) -> Result<Slot, Fault> {
        self.names.gradients.get(&number).copied().ok_or(Fault::UnknownGradient(number))
    }

    fn file_gradient(&mut self, number: u16, shape: GradientShape) -> Result<(), Fault> {
        checked(
            (),
            shape.is_valid(),
            "a gradient's numbers must be finite, and its radii not negative",
        )?;
        self.names.gradients.insert(number, self.machine.styles.add_gradient(shape));
        Ok(())
    }

    fn add_stop(&mut self, number: u16, offset: f32, color: Color) -> Result<(), Fault> {
        let slot = self.gradient(number)?;
        self.machine.styles.gradients[slot].add_stop(offset, color)
    }

    fn pattern(
        &mut self,
        image: Id,
        repetition: Str<'_>,
        transform: [f32; 6],
    ) -> Result<Style, Fault> {
        let image = self.names.resources.get::<Image>(self.frame, image)?.clone();
        let repetition = parsed(repetition, Repetition::parse, "repetition")?;
        Ok(Style::Pattern(self.machine.styles.add_pattern(Pattern {
            image,
            repetition,
            transform,
        })))
    }
}

#[inline(always)]
fn checked<T>(value: T, is_allowed: bool, rule: &'static str) -> Result<T, Fault> {
    if is_allowed { Ok(value) } else { Err(Fault::OutOfRange(rule)) }
}

fn checked_blur(blur: f32) -> Result<f32, Fault> {
    checked(blur, blur >= 0.0, "a shadow's blur must not be negative")
}

fn parsed<T>(
    keyword: Str<'_>,
    parse: fn(&[u8]) -> Option<T>,
    kind: &'static str,
) -> Result<T, Fault> {
    parse(keyword.bytes()).ok_or_else(|| Fault::bad_value(keyword.bytes(), kind))
}

#[inline(always)]
fn rect(x: f32, y: f32, width: f32, height: f32) -> Rect {
    let [x, y, width, height] = [x, y, width, height].map(f64::from);
    Rect::new(x, y, x + width, y + height)
}

#[inline(always)]
fn matrix(coefficients: [f32; 6]) -> Affine {
    Affine::new(coefficients.map(f64::from))
}

fn rule(even_odd: bool) -> FillRule {
    if even_odd { FillRule::EvenOdd } else { FillRule::NonZero }
}
