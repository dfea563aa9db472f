//! Shows the CPU renderer's pixels.

use std::{num::NonZeroU32, sync::Arc};

use fellswoop_cpu::Pixmap;
use winit::window::Window;

use super::{failure, host::Output};
use crate::{
    AppError,
    live::Panel,
    screen::{CpuScreen, Screen},
};

pub(super) struct Soft {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    screen: CpuScreen,
    overlay: CpuScreen,
}

impl Soft {
    pub fn new(window: &Arc<Window>, threads: usize) -> Result<Self, AppError> {
        let context = softbuffer::Context::new(window.clone()).map_err(failure)?;
        let surface = softbuffer::Surface::new(&context, window.clone()).map_err(failure)?;
        Ok(Self { surface, screen: CpuScreen::new(threads)?, overlay: CpuScreen::new(1)? })
    }
}

impl Output for Soft {
    fn screen(&mut self) -> &mut dyn Screen {
        &mut self.screen
    }

    fn present(&mut self, window: &Window, panel: Option<Panel<'_>>) -> Result<(), AppError> {
        let pixmap = &self.screen.pixmap;
        let [Some(width), Some(height)] = [pixmap.width(), pixmap.height()].map(NonZeroU32::new)
        else {
            return Ok(());
        };
        self.surface.resize(width, height).map_err(failure)?;
        let mut buffer = self.surface.buffer_mut().map_err(failure)?;
        copy(pixmap, &mut buffer, pixmap.width());
        if let Some(panel) = panel {
            if [self.overlay.pixmap.width(), self.overlay.pixmap.height()] != panel.size {
                self.overlay.resize(panel.size)?;
            }
            self.overlay.draw(panel.frame)?;
            copy(&self.overlay.pixmap, &mut buffer, pixmap.width());
        }
        window.pre_present_notify();
        buffer.present().map_err(failure)
    }
}

/// To the top left of a window's `0RGB`. Dropping a premultiplied alpha lays the pixels on black.
fn copy(pixmap: &Pixmap, window: &mut [u32], window_width: u32) {
    let pixels: &[u32] = bytemuck::cast_slice(pixmap.bytes());
    let rows = pixels.chunks_exact(pixmap.width().max(1) as usize);
    for (row, out) in rows.zip(window.chunks_exact_mut(window_width as usize)) {
        for (&pixel, out) in row.iter().zip(out) {
            *out = (pixel & 0xff) << 16 | pixel & 0xff00 | pixel >> 16 & 0xff;
        }
    }
}
