//! The opcode table. Those below 0x90 are Batchiness's, and keep their numbers and meaning.
//!
//! Captures hold these bytes for good: a row may be added, but never changed or removed.

use super::{Argument, Array, ColoredCircle, ColoredRect, Opcode, Str, Text};
use crate::{Canvas, Cell, Color, Sprite, resource::Id};

opcodes! {
    /// Fills with a CSS colour.
    0x01 SetFill = set_fill(color: Str<'a>);
    /// Strokes with a CSS colour.
    0x02 SetStroke = set_stroke(color: Str<'a>);
    /// Sets the width of strokes. It must be above 0.
    0x03 SetLineWidth = set_line_width(width: f32) in Canvas;
    /// Sets the font from a CSS shorthand.
    0x04 SetFont = set_font(font: Str<'a>);
    /// Sets `textAlign`.
    0x05 SetTextAlign = set_text_align(keyword: Str<'a>);
    /// Sets `textBaseline`.
    0x06 SetTextBaseline = set_text_baseline(keyword: Str<'a>);
    /// Sets the opacity of all that is drawn, from 0 to 1.
    0x07 SetGlobalAlpha = set_global_alpha(alpha: f32) in Canvas;
    /// Sets `lineCap`.
    0x08 SetLineCap = set_line_cap(keyword: Str<'a>);

    /// Fills a rectangle. The current path is left alone.
    0x10 FillRect = fill_rect(x: f32, y: f32, width: f32, height: f32) in Canvas;
    /// Strokes a rectangle. The current path is left alone.
    0x11 StrokeRect = stroke_rect(x: f32, y: f32, width: f32, height: f32) in Canvas;
    /// Makes a rectangle transparent.
    0x12 ClearRect = clear_rect(x: f32, y: f32, width: f32, height: f32) in Canvas;

    /// Empties the current path.
    0x20 BeginPath = begin_path() in Canvas;
    /// Starts a subpath at a point.
    0x21 MoveTo = move_to(x: f32, y: f32) in Canvas;
    /// Adds a straight line to a point.
    0x22 LineTo = line_to(x: f32, y: f32) in Canvas;
    /// Joins the subpath to its first point.
    0x23 ClosePath = close_path() in Canvas;
    /// Adds an arc of a circle, and a line to its start.
    0x24 Arc = arc(x: f32, y: f32, radius: f32, start: f32, end: f32, anticlockwise: bool) in Canvas;
    /// Adds an arc of an ellipse, and a line to its start.
    0x25 Ellipse = ellipse(
        x: f32, y: f32, radius_x: f32, radius_y: f32, rotation: f32, start: f32, end: f32,
        anticlockwise: bool
    ) in Canvas;
    /// Adds a rectangle as a closed subpath.
    0x26 Rect = rect(x: f32, y: f32, width: f32, height: f32) in Canvas;
    /// Adds a cubic curve through two control points to a point.
    0x27 BezierCurveTo = bezier_curve_to(x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) in Canvas;
    /// Fills the current path, by the non-zero rule.
    0x28 Fill = fill() in Canvas;
    /// Strokes the current path.
    0x29 Stroke = stroke() in Canvas;
    /// Narrows the clip to the current path, by the non-zero rule.
    0x2A Clip = clip() in Canvas;

    /// Fills a line of text.
    0x30 FillText = fill_text(text: Str<'a>, x: f32, y: f32);
    /// Strokes a line of text.
    0x31 StrokeText = stroke_text(text: Str<'a>, x: f32, y: f32);

    /// Pushes the state: styles, transform and clip.
    0x40 Save = save();
    /// Pops the state, if one was pushed.
    0x41 Restore = restore();
    /// Moves the origin.
    0x42 Translate = translate(x: f32, y: f32) in Canvas;
    /// Scales the axes.
    0x43 Scale = scale(x: f32, y: f32) in Canvas;
    /// Turns the axes clockwise, by radians.
    0x44 Rotate = rotate(angle: f32) in Canvas;
    /// Replaces the transform: (x, y) goes to (ax + cy + e, bx + dy + f).
    0x45 SetTransform = set_transform(a: f32, b: f32, c: f32, d: f32, e: f32, f: f32) in Canvas;
    /// Replaces the transform with the identity.
    0x46 ResetTransform = reset_transform() in Canvas;

    /// Files a new linear gradient, with no stops, under a number.
    0x50 CreateLinearGradient = create_linear_gradient(gradient: u16, x0: f32, y0: f32, x1: f32, y1: f32);
    /// Files a new radial gradient, with no stops, under a number.
    0x51 CreateRadialGradient = create_radial_gradient(
        gradient: u16, x0: f32, y0: f32, r0: f32, x1: f32, y1: f32, r1: f32
    );
    /// Adds a stop with a CSS colour. Styles that hold the gradient see it.
    0x52 AddColorStop = add_color_stop(gradient: u16, offset: f32, color: Str<'a>);
    /// Fills with the gradient that is filed under the number now.
    0x53 SetFillGradient = set_fill_gradient(gradient: u16);
    /// Strokes with the gradient that is filed under the number now.
    0x54 SetStrokeGradient = set_stroke_gradient(gradient: u16);

    /// Draws a surface at its own size.
    0x60 DrawSurface = draw_surface(surface: u16, x: f32, y: f32) in Canvas;
    /// Draws a surface, stretched to a rectangle.
    0x61 DrawSurfaceScaled = draw_surface_scaled(surface: u16, x: f32, y: f32, width: f32, height: f32) in Canvas;
    /// Draws a part of a surface, stretched to a rectangle.
    0x62 DrawSurfacePart = draw_surface_part(
        surface: u16, source_x: f32, source_y: f32, source_width: f32, source_height: f32,
        x: f32, y: f32, width: f32, height: f32
    ) in Canvas;

    /// Sets the shadow's CSS colour, then its blur. Each can fail alone.
    0x70 SetShadow = set_shadow(color: Str<'a>, blur: f32);
    /// Sets the shadow's colour to transparent and its blur to 0.
    0x71 ClearShadow = clear_shadow() in Canvas;

    /// Draws into a surface from here on: a numbered canvas with a state of its own, which the
    /// renderer keeps. A surface of the same number and size is reused, after a `clear_rect`.
    0x80 BeginSurface = begin_surface(surface: u16, width: u16, height: u16);
    /// Draws into the main target again. Each flush starts there too.
    0x81 EndSurface = end_surface();

    /// Fills with a colour.
    0x90 SetFillRgba = set_fill_rgba(color: Color);
    /// Strokes with a colour.
    0x91 SetStrokeRgba = set_stroke_rgba(color: Color);
    /// Sets `lineJoin`.
    0x92 SetLineJoin = set_line_join(keyword: Str<'a>);
    /// Sets the longest miter, in line widths, past which a corner is bevelled.
    0x93 SetMiterLimit = set_miter_limit(limit: f32) in Canvas;
    /// Sets the lengths of dashes and gaps, in turn. With none, strokes are solid.
    0x94 SetLineDash = set_line_dash(lengths: Array<'a, f32>);
    /// Sets how far into the dash pattern a stroke starts.
    0x95 SetLineDashOffset = set_line_dash_offset(offset: f32) in Canvas;
    /// Sets `globalCompositeOperation`.
    0x96 SetGlobalCompositeOperation = set_global_composite_operation(keyword: Str<'a>);
    /// Chooses bilinear (the default) or nearest sampling for images, sprites and patterns.
    0x97 SetImageSmoothingEnabled = set_image_smoothing_enabled(enabled: bool) in Canvas;
    /// Sets the shadow's CSS colour.
    0x98 SetShadowColor = set_shadow_color(color: Str<'a>);
    /// Sets the shadow's colour.
    0x99 SetShadowRgba = set_shadow_rgba(color: Color);
    /// Sets the shadow's blur: twice its standard deviation, in pixels of the target.
    0x9A SetShadowBlur = set_shadow_blur(blur: f32) in Canvas;
    /// Sets how far right the shadow falls, in pixels of the target.
    0x9B SetShadowOffsetX = set_shadow_offset_x(offset: f32) in Canvas;
    /// Sets how far down the shadow falls, in pixels of the target.
    0x9C SetShadowOffsetY = set_shadow_offset_y(offset: f32) in Canvas;
    /// Sets the space added after each character, in pixels.
    0x9D SetLetterSpacing = set_letter_spacing(spacing: f32);
    /// Fills with an image, placed by a matrix. `repetition` is Canvas's keyword.
    0x9E SetFillPattern = set_fill_pattern(
        image: Id, repetition: Str<'a>, a: f32, b: f32, c: f32, d: f32, e: f32, f: f32
    );
    /// Strokes with an image, placed by a matrix. `repetition` is Canvas's keyword.
    0x9F SetStrokePattern = set_stroke_pattern(
        image: Id, repetition: Str<'a>, a: f32, b: f32, c: f32, d: f32, e: f32, f: f32
    );

    /// Adds a quadratic curve through a control point to a point.
    0xA0 QuadraticCurveTo = quadratic_curve_to(x1: f32, y1: f32, x: f32, y: f32) in Canvas;
    /// Rounds the corner that lines to the first point and on to the second would make.
    0xA1 ArcTo = arc_to(x1: f32, y1: f32, x2: f32, y2: f32, radius: f32) in Canvas;
    /// Adds a rectangle with one to four pairs of corner radii, in CSS's order.
    0xA2 RoundRect = round_rect(x: f32, y: f32, width: f32, height: f32, radii: Array<'a, [f32; 2]>);
    /// Fills the current path, by the even-odd rule.
    0xA3 FillEvenOdd = fill_even_odd();
    /// Narrows the clip to the current path, by the even-odd rule.
    0xA4 ClipEvenOdd = clip_even_odd();
    /// Fills a retained path.
    0xA5 FillPath = fill_path(path: Id, even_odd: bool);
    /// Strokes a retained path.
    0xA6 StrokePath = stroke_path(path: Id);
    /// Narrows the clip to a retained path.
    0xA7 ClipPath = clip_path(path: Id, even_odd: bool);
    /// Adds a retained path's subpaths to the current path.
    0xA8 AddPath = add_path(path: Id);
    /// Multiplies the transform by a matrix, which then applies first.
    0xA9 Transform = transform(a: f32, b: f32, c: f32, d: f32, e: f32, f: f32) in Canvas;
    /// Puts the styles, transform, clip, path and `save` stack back to their defaults.
    0xAA ResetState = reset_state();
    /// Files a new conic gradient, with no stops, under a number.
    0xAB CreateConicGradient = create_conic_gradient(gradient: u16, angle: f32, x: f32, y: f32);
    /// Adds a stop. Styles that hold the gradient see it.
    0xAC AddRgbaStop = add_rgba_stop(gradient: u16, offset: f32, color: Color);
    /// Fills UTF-8 text of any length, narrowed to fit a width.
    0xAD FillTextWithin = fill_text_within(text: Text<'a>, x: f32, y: f32, max_width: f32);
    /// Strokes UTF-8 text of any length, narrowed to fit a width.
    0xAE StrokeTextWithin = stroke_text_within(text: Text<'a>, x: f32, y: f32, max_width: f32);
    /// Makes a font available to `set_font`, for good.
    0xAF AddFont = add_font(font: Id);

    /// Strokes a line through points. A point that is not finite leaves a gap.
    0xB0 StrokePolyline = stroke_polyline(points: Array<'a, [f32; 2]>);
    /// Fills between a line and the level `baseline`. A point that is not finite leaves a gap.
    0xB1 FillArea = fill_area(baseline: f32, points: Array<'a, [f32; 2]>);
    /// Fills circles, each in its own colour.
    0xB2 FillCircles = fill_circles(circles: Array<'a, ColoredCircle>);
    /// Fills rectangles, each in its own colour.
    0xB3 FillRects = fill_rects(rects: Array<'a, ColoredRect>);

    /// Replaces the transform, in full precision: `columns` are (a, b), (c, d) and (e, f).
    0xB8 SetTransform64 = set_transform_64(columns: Array<'a, [f64; 2]>);
    /// Sets the scale and the offset that the identity stands for on the main target, for a pixel
    /// ratio or a letterbox. Shadows grow with it. The transform follows when it is next replaced.
    0xB9 SetBaseTransform = set_base_transform(scale_x: f32, scale_y: f32, x: f32, y: f32) in Canvas;

    /// Draws a part of an image, stretched to a rectangle and multiplied by a tint.
    0xC0 DrawImage = draw_image(
        image: Id, source_x: f32, source_y: f32, source_width: f32, source_height: f32,
        x: f32, y: f32, width: f32, height: f32, tint: Color
    );
    /// Draws a bank's cell with its top left at a point.
    0xC1 DrawCell = draw_cell(bank: Id, cell: u32, x: f32, y: f32);
    /// Draws one sprite from a bank.
    0xC2 DrawSprite = draw_sprite(bank: Id, sprite: Sprite);
    /// Draws every sprite of a batch, in order.
    0xC3 DrawBatch = draw_batch(batch: Id);
    /// Draws `count` layers of a tile map from layer `first`, with its top left at the origin.
    0xC4 DrawTileMap = draw_tile_map(map: Id, first: u16, count: u16);
    /// Stretches an image to a rectangle, while borders of the given widths keep their size.
    0xC5 DrawNineSlice = draw_nine_slice(
        image: Id, left: f32, top: f32, right: f32, bottom: f32, x: f32, y: f32, width: f32, height: f32
    );

    /// Defines an image from its pixels, row by row.
    0xD0 DefineImage = define_image(id: Id, width: u16, height: u16, pixels: Array<'a, Color>);
    /// Replaces a rectangle of pixels in an image, or in the image of a bank.
    0xD1 UpdateImage = update_image(id: Id, x: u16, y: u16, width: u16, height: u16, pixels: Array<'a, Color>);
    /// Defines an image as what `commands` draw. They can name only their attachments: `resources`.
    0xD2 DefineBake = define_bake(id: Id, width: u16, height: u16, resources: Array<'a, Id>, commands: Array<'a, u8>);
    /// Defines a bank: an image as it is now, cut into cells.
    0xD3 DefineBank = define_bank(id: Id, image: Id, cells: Array<'a, Cell>);
    /// Defines a batch over a bank as it is now.
    0xD4 DefineBatch = define_batch(id: Id, bank: Id, sprites: Array<'a, Sprite>);
    /// Replaces a batch's sprites from `first` on, growing it if they run past its end.
    0xD5 UpdateBatch = update_batch(id: Id, first: u32, sprites: Array<'a, Sprite>);
    /// Defines a tile map over a bank as it is now. `tiles` has a cell for each tile, or 2³² − 1
    /// for none, row by row and then layer by layer.
    0xD6 DefineTileMap = define_tile_map(id: Id, bank: Id, columns: u32, rows: u32, tiles: Array<'a, u32>);
    /// Replaces tiles along a row of one layer.
    0xD7 UpdateTileMap = update_tile_map(id: Id, layer: u16, column: u32, row: u32, tiles: Array<'a, u32>);
    /// Defines a path from its verbs and their points.
    0xD8 DefinePath = define_path(id: Id, verbs: Array<'a, u8>, points: Array<'a, [f64; 2]>);
    /// Defines a font from the bytes of its file. An empty `family` means the font's own.
    0xD9 DefineFont = define_font(id: Id, family: Str<'a>, data: Array<'a, u8>);
    /// Defines a copy of a resource.
    0xDA DefineCopy = define_copy(id: Id, original: Id);
    /// Forgets a resource. Draws that are already recorded, and resources made from it, keep it.
    0xDB DropResource = drop_resource(id: Id);

    /// Sets up to 256 palettes of `size` colours each, as what each index shows. An indexed sprite
    /// picks one with the top byte of its cell. With no colours, images use their own.
    0xE0 SetPalettes = set_palettes(size: u16, colors: Array<'a, Color>);
    /// Defines an indexed image from what each index shows by default, and its indices row by row.
    0xE1 DefineIndexedImage = define_indexed_image(
        id: Id, width: u16, height: u16, colors: Array<'a, Color>, indices: Array<'a, u8>
    );

    /// Draws one layer of a tile map, multiplied by a tint.
    0xF0 DrawTileLayer = draw_tile_layer(map: Id, layer: u16, tint: Color);
    /// Defines a tile map whose tiles are numbers of `sprites`. Each is drawn from its own point:
    /// `column × column_step + row × row_step_x` across, and `stagger` more in odd rows, and
    /// `row × row_step_y` down.
    0xF1 DefineLatticeMap = define_lattice_map(
        id: Id, bank: Id, columns: u32, rows: u32, column_step: f32, row_step_x: f32, row_step_y: f32,
        stagger: f32, sprites: Array<'a, Sprite>, tiles: Array<'a, u32>
    );
    /// Gives a tile map another bank as it is now, and one on a lattice other sprites. There must
    /// be no fewer tile numbers than before.
    0xF2 UpdateTileSet = update_tile_set(id: Id, bank: Id, sprites: Array<'a, Sprite>);
    /// Draws sprites in the fill style or the stroke style, as the glyphs of a bitmap font are. A
    /// colour multiplies them, and a gradient or a pattern shows through their alpha.
    0xF3 PaintSprites = paint_sprites(bank: Id, as_stroke: bool, sprites: Array<'a, Sprite>);
}
