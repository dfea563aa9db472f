//! Draws a display over the picture of a wgpu program, on its device and into its sRGB texture.

use fellswoop::{Canvas, Gpu, GpuRenderer, GpuTarget, Image, save_png, wgpu};

const WIDTH: u32 = 448;
const HEIGHT: u32 = 252;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let host = Host::new()?;

    let gpu = Gpu::from_device(&host.device, &host.queue)?;
    let (mut renderer, mut canvas) = (GpuRenderer::new(&gpu), Canvas::new());
    let mut overlay = GpuTarget::new(&gpu, WIDTH, HEIGHT)?;

    // In each frame:
    host.draw_world();
    canvas.clear_rect(0.0, 0.0, WIDTH as f32, HEIGHT as f32);
    for (color, width) in [("rgb(0 0 0 / 70%)", 200.0), ("tomato", 140.0)] {
        canvas.set_fill(color);
        canvas.begin_path();
        canvas.round_rect(24.0, 24.0, width, 28.0, &[14.0]);
        canvas.fill();
    }
    canvas.set_fill("white");
    canvas.set_font("bold 16px sans-serif");
    canvas.fill_text("Hull 70%", 38.0, 44.0);
    let report = renderer.flush(&mut canvas, &mut overlay)?;
    println!("{} draw call and {} bytes on {gpu}", report.draw_calls, report.uploaded_bytes);
    overlay.blend_onto(&host.texture)?;

    Ok(save_png(&host.screenshot()?, "overlay.png")?)
}

/// Stands for a game with a renderer of its own.
struct Host {
    device: wgpu::Device,
    queue: wgpu::Queue,
    texture: wgpu::Texture,
}

impl Host {
    fn new() -> Result<Self, Box<dyn std::error::Error>> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: WIDTH, height: HEIGHT, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: wgpu::TextureFormat::Rgba8UnormSrgb,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Ok(Self { device, queue, texture })
    }

    fn draw_world(&self) {
        let sky = wgpu::LoadOp::Clear(wgpu::Color { r: 0.05, g: 0.2, b: 0.5, a: 1.0 });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.texture.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: sky, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        self.queue.submit([encoder.finish()]);
    }

    fn screenshot(&self) -> Result<Image, Box<dyn std::error::Error>> {
        let buffer = &self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (WIDTH * HEIGHT * 4).into(),
            usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(WIDTH * 4), ..Default::default() };
        let (from, to) =
            (self.texture.as_image_copy(), wgpu::TexelCopyBufferInfo { buffer, layout });
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(from, to, self.texture.size());
        encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., drop);
        self.queue.submit([encoder.finish()]);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(Image::from_rgba(WIDTH, HEIGHT, &buffer.get_mapped_range(..)?)?)
    }
}
