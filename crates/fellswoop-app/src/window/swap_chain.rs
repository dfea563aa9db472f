//! Shows the GPU renderer's pixels.

use std::sync::Arc;

use fellswoop_gpu::native::{Gpu, GpuError, wgpu};
use wgpu::CurrentSurfaceTexture as Acquired;
use winit::window::Window;

use super::host::Output;
use crate::{
    AppError,
    live::Panel,
    screen::{GpuScreen, Screen},
};

pub(super) struct SwapChain {
    /// `None` only while it is being replaced: a window can have just one.
    surface: Option<wgpu::Surface<'static>>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    screen: GpuScreen,
    /// As large as the window, with the size of the panel that it holds.
    overlay: Option<(GpuScreen, [u32; 2])>,
}

impl SwapChain {
    pub fn new(
        window: &Arc<Window>,
        threads: usize,
        allows_emulated: bool,
    ) -> Result<Self, AppError> {
        let (gpu, surface, config) = connect(window, allows_emulated)?;
        let screen = GpuScreen::new(&gpu, threads)?;
        Ok(Self { surface: Some(surface), config, is_configured: false, screen, overlay: None })
    }

    /// `None` if this frame cannot be shown.
    fn acquire(&mut self) -> Result<Option<wgpu::SurfaceTexture>, GpuError> {
        let surface = self.surface.as_ref().ok_or(GpuError::DeviceLost)?;
        let size = (self.screen.target.width(), self.screen.target.height());
        if (self.config.width, self.config.height) != size {
            (self.config.width, self.config.height) = size;
            (self.is_configured, self.overlay) = (false, None);
        }
        if !std::mem::replace(&mut self.is_configured, true) {
            surface.configure(self.screen.gpu.device(), &self.config);
        }
        let acquired = surface.get_current_texture();
        self.is_configured = !matches!(acquired, Acquired::Suboptimal(_) | Acquired::Outdated);
        match acquired {
            Acquired::Success(texture) | Acquired::Suboptimal(texture) => Ok(Some(texture)),
            Acquired::Outdated | Acquired::Timeout | Acquired::Occluded => Ok(None),
            Acquired::Lost | Acquired::Validation => Err(GpuError::DeviceLost),
        }
    }

    fn lay_over(&mut self, panel: Panel<'_>, texture: &wgpu::Texture) -> Result<(), AppError> {
        let overlay = match &mut self.overlay {
            Some((overlay, size)) if *size == panel.size => overlay,
            stale => {
                let mut overlay = GpuScreen::new(&self.screen.gpu, 1)?;
                overlay.resize([texture.width(), texture.height()])?;
                &mut stale.insert((overlay, panel.size)).0
            }
        };
        overlay.draw(panel.frame)?;
        Ok(overlay.target.blend_onto(texture)?)
    }
}

impl Output for SwapChain {
    fn screen(&mut self) -> &mut dyn Screen {
        &mut self.screen
    }

    fn waits_for_vsync(&self) -> bool {
        true
    }

    fn present(&mut self, window: &Window, panel: Option<Panel<'_>>) -> Result<(), AppError> {
        let Some(frame) = self.acquire()? else {
            // An app that draws only on change would otherwise never be shown.
            if !self.is_configured {
                window.request_redraw();
            }
            return Ok(());
        };
        self.screen.target.copy_to(&frame.texture)?;
        if let Some(panel) = panel {
            self.lay_over(panel, &frame.texture)?;
        }
        window.pre_present_notify();
        self.screen.gpu.queue().present(frame);
        Ok(())
    }

    fn recover(&mut self, window: &Arc<Window>, error: AppError) -> Result<(), AppError> {
        let AppError::Gpu(GpuError::DeviceLost) = error else { return Err(error) };
        (self.surface, self.overlay, self.is_configured) = (None, None, false);
        let (gpu, surface, config) = connect(window, true)?;
        (self.surface, self.config) = (Some(surface), config);
        self.screen.move_to(&gpu);
        Ok(())
    }
}

/// Opens the fastest GPU that can show frames in a window.
fn connect(
    window: &Arc<Window>,
    allows_emulated: bool,
) -> Result<(Gpu, wgpu::Surface<'static>, wgpu::SurfaceConfiguration), GpuError> {
    let refusal = |cause: &dyn ToString| GpuError::NoAdapter(cause.to_string());
    let descriptor =
        wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(window.clone()));
    let instance = wgpu::Instance::new(descriptor);
    let surface = instance.create_surface(window.clone()).map_err(|error| refusal(&error))?;
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::HighPerformance,
        compatible_surface: Some(&surface),
        ..Default::default()
    };
    let adapter =
        pollster::block_on(instance.request_adapter(&options)).map_err(|error| refusal(&error))?;
    if !allows_emulated && adapter.get_info().device_type == wgpu::DeviceType::Cpu {
        return Err(refusal(&"there is only an emulated one"));
    }
    let mut config = (surface.get_default_config(&adapter, 0, 0))
        .ok_or_else(|| refusal(&"it cannot draw in this window"))?;
    let offered = surface.get_capabilities(&adapter);
    let is_plain = |format: &wgpu::TextureFormat| {
        matches!(format, wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm)
    };
    config.format = offered.formats.into_iter().find(is_plain).unwrap_or(config.format);
    config.present_mode = wgpu::PresentMode::AutoVsync;
    Ok((Gpu::from_adapter(&adapter)?, surface, config))
}
