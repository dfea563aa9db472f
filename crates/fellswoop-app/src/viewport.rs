//! Where the app's coordinates lie among the window's pixels.

use fellswoop_record::{Canvas, Color};

use crate::Scaling;

/// A window's real pixels, and how many of them there are across one of the desktop's or the page's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WindowSize {
    pub pixels: [u32; 2],
    pub density: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub window: WindowSize,
    /// What the app draws in.
    pub size: [f32; 2],
    /// Real pixels to one of the app's units.
    pub scale: f32,
    /// Of the app's top left, in whole real pixels.
    offset: [f32; 2],
    is_pixel_art: bool,
}

impl Viewport {
    pub fn new(scaling: Scaling, size: [u32; 2], window: WindowSize) -> Self {
        let (room, size) = (window.pixels.map(|side| side as f32), size.map(|side| side as f32));
        let fit = (room[0] / size[0]).min(room[1] / size[1]);
        let (size, scale) = match scaling {
            Scaling::FollowWindow => (room.map(|side| side / window.density), window.density),
            Scaling::WholeNumber if fit >= 1.0 => (size, fit.floor()),
            Scaling::WholeNumber | Scaling::Fit => (size, fit),
        };
        let offset = [0, 1].map(|axis| ((room[axis] - (size[axis] * scale).round()) / 2.0).floor());
        Self { window, size, scale, offset, is_pixel_art: scaling == Scaling::WholeNumber }
    }

    pub fn to_canvas(self, pixel: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (pixel[axis] - self.offset[axis]) / self.scale)
    }

    #[cfg(headless)]
    pub fn to_window(self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| point[axis] * self.scale + self.offset[axis])
    }

    /// Puts the canvas in the state that a frame starts from.
    pub fn enter(&self, canvas: &mut Canvas) {
        canvas.set_base_transform(self.scale, self.scale, self.offset[0], self.offset[1]);
        canvas.reset_state();
        if self.is_pixel_art {
            canvas.set_image_smoothing_enabled(false);
        }
    }

    /// Blacks out the rest of the window. An app could undo a clip, but it cannot draw after this.
    pub fn draw_bars(&self, canvas: &mut Canvas) {
        let ([left, top], [width, height]) =
            (self.offset, self.window.pixels.map(|side| side as f32));
        // A pixel that the app only partly covers would show the frames before.
        let [right, bottom] =
            [0, 1].map(|axis| self.offset[axis] + (self.size[axis] * self.scale + 0.002).floor());
        if [left, top, right, bottom] == [0.0, 0.0, width, height] {
            return;
        }
        canvas.set_base_transform(1.0, 1.0, 0.0, 0.0);
        canvas.reset_state();
        canvas.set_fill(Color::BLACK);
        canvas.fill_rect(0.0, 0.0, width, top);
        canvas.fill_rect(0.0, 0.0, left, height);
        canvas.fill_rect(right, 0.0, width - right, height);
        canvas.fill_rect(0.0, bottom, width, height - bottom);
    }
}
