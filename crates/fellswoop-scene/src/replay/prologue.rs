//! Writes a scene out as the commands that would rebuild it: the prologue of a capture.

use fellswoop_record::{
    Canvas, Capture, Color, Frame, Gradient, Image, Paint, Path, Pattern,
    path::{Geometry, Segments},
    wire::{Array, Command},
};
use kurbo::Affine;

use super::{
    Scene,
    clip::ClipArea,
    state::{Context, State},
    styles::{Slot, Style},
};

impl Scene {
    /// Packs a frame that is about to be played with all that it inherits from earlier ones. `read`
    /// gives the pixels of a surface or, for `None`, of the target.
    pub fn capture(
        &self,
        frame: &Frame,
        size: [u16; 2],
        mut read: impl FnMut(Option<u16>) -> Option<Image>,
    ) -> Capture {
        let has_ink = |image: &Image| {
            image
                .pixels()
                .is_ok_and(|pixels| pixels.iter().any(|&pixel| pixel != Color::TRANSPARENT))
        };
        let prologue = self.prologue(|surface| read(surface).filter(has_ink));
        let [width, height] = size.map(u32::from);
        Capture { width, height, prologue, frame: frame.clone() }
    }

    /// Commands that bring a new scene and a transparent target to where these are now.
    fn prologue(&self, mut read: impl FnMut(Option<u16>) -> Option<Image>) -> Frame {
        let mut recorder = Canvas::new();
        let canvas = &mut recorder;
        self.machine.fonts.iter().for_each(|font| canvas.add_font(font));
        for (id, resource) in sorted(self.names.resources.iter()) {
            let original = canvas.attach(resource);
            canvas.record(Command::DefineCopy { id, original });
        }
        for (&number, &slot) in sorted(&self.names.gradients) {
            canvas.file_gradient(number, &self.gradient(slot));
        }
        for (&number, surface) in sorted(&self.machine.targets.surfaces) {
            canvas.begin_surface(number, surface.area.x1, surface.area.y1);
            self.describe(&surface.context, read(Some(number)), canvas);
            canvas.end_surface();
        }
        self.describe(&self.machine.context, read(None), canvas);
        recorder.into_frame()
    }

    fn describe(&self, context: &Context, pixels: Option<Image>, canvas: &mut Canvas) {
        if let Some(pixels) = pixels {
            canvas.draw_image(&pixels, 0.0, 0.0);
        }
        let mut clip = ClipArea::NONE;
        for (level, state) in context.states().enumerate() {
            if level > 0 {
                canvas.save();
            }
            canvas.reset_transform();
            for depth in clip.depth..state.clip.depth {
                let (path, rule) = context.clips.path(depth);
                canvas.clip_path(&retain(path), rule);
            }
            if state.clip.outer != clip.outer {
                let mut outer = Geometry::default();
                outer.rect(state.clip.outer.to_rect(), &Affine::IDENTITY);
                canvas.clip_path(&outer.into(), Default::default());
            }
            clip = state.clip;
            self.describe_styles(state, canvas);
            describe_transform(*state.transform(), canvas);
        }
        if !context.path.is_empty() {
            canvas.reset_transform();
            canvas.add_path(&context.path.clone().into());
            describe_transform(*context.state.transform(), canvas);
        }
        // Last, since all the rest is in the target's pixels.
        if context.base != Affine::IDENTITY {
            let [scale_x, _, _, scale_y, x, y] = context.base.as_coeffs().map(|n| n as f32);
            canvas.set_base_transform(scale_x, scale_y, x, y);
        }
    }

    fn describe_styles(&self, state: &State, canvas: &mut Canvas) {
        let by_number = |gradient| Command::SetFillGradient { gradient };
        self.describe_style(state.fill, canvas, |canvas, paint| canvas.set_fill(paint), by_number);
        let by_number = |gradient| Command::SetStrokeGradient { gradient };
        self.describe_style(
            state.stroke,
            canvas,
            |canvas, paint| canvas.set_stroke(paint),
            by_number,
        );
        canvas.set_global_alpha(state.alpha);
        canvas.set_global_composite_operation(state.operation);
        canvas.set_image_smoothing_enabled(state.smooth);
        let palettes = state.palettes.map(|slot| &self.machine.styles.palettes[slot]);
        let (size, colors) = palettes.map_or((0, &[][..]), |set| (set.size, &set.colors));
        canvas.record(Command::SetPalettes { size, colors: Array::new(colors) });
        canvas.set_line_width(state.pen.width);
        canvas.set_line_cap(state.pen.cap);
        canvas.set_line_join(state.pen.join);
        canvas.set_miter_limit(state.pen.miter_limit);
        canvas.set_line_dash(state.dashes.map_or(&[], |slot| &self.machine.styles.dashes[slot]));
        canvas.set_line_dash_offset(state.pen.dash_offset);
        canvas.set_shadow_color(state.shadow.color);
        canvas.set_shadow_blur(state.shadow.blur);
        canvas.set_shadow_offset_x(state.shadow.offset[0]);
        canvas.set_shadow_offset_y(state.shadow.offset[1]);
        self.machine.describe_font(state, canvas);
        canvas.set_text_align(state.align);
        canvas.set_text_baseline(state.baseline);
    }

    fn describe_style(
        &self,
        style: Style,
        canvas: &mut Canvas,
        set: fn(&mut Canvas, Paint<'_>),
        set_by_number: fn(u16) -> Command<'static>,
    ) {
        match style {
            Style::Color(color) => set(canvas, color.into()),
            // One that still has its number may yet be given more stops.
            Style::Gradient(slot) => {
                let numbers = &self.names.gradients;
                let number =
                    numbers.iter().find(|&(_, &filed)| filed == slot).map(|(&number, _)| number);
                let number = number.unwrap_or_else(|| {
                    let unused = (0..u16::MAX).rfind(|number| !numbers.contains_key(number));
                    canvas.file_gradient(unused.unwrap_or(u16::MAX), &self.gradient(slot));
                    unused.unwrap_or(u16::MAX)
                });
                canvas.record(set_by_number(number));
            }
            Style::Pattern(slot) => {
                if let Some(kept) = &self.machine.styles.patterns[slot] {
                    let mut pattern = Pattern::new(&kept.image, kept.repetition);
                    let [a, b, c, d, e, f] = kept.transform;
                    pattern.set_transform(a, b, c, d, e, f);
                    set(canvas, Paint::Pattern(&pattern));
                }
            }
        }
    }

    fn gradient(&self, slot: Slot) -> Gradient {
        let kept = &self.machine.styles.gradients[slot];
        let mut gradient = Gradient::new(kept.shape);
        kept.stops.iter().for_each(|stop| gradient.add_color_stop(stop.offset, stop.color));
        gradient
    }
}

fn describe_transform(transform: Affine, canvas: &mut Canvas) {
    canvas.record(Command::SetTransform64 {
        columns: Array::new(transform.as_coeffs().as_chunks().0),
    });
}

fn retain(path: Segments<'_>) -> Path {
    let mut geometry = Geometry::default();
    geometry.store(path);
    geometry.into()
}

/// So that the same scene always gives the same bytes.
fn sorted<K: Ord + Copy, V>(entries: impl IntoIterator<Item = (K, V)>) -> Vec<(K, V)> {
    let mut entries: Vec<_> = entries.into_iter().collect();
    entries.sort_by_key(|&(key, _)| key);
    entries
}
