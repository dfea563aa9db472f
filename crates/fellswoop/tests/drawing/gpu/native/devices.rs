//! Devices that are missing, lost or someone else's, and their textures.

use fellswoop::{
    Canvas, Color, Gpu, GpuError, GpuTarget, Image, Sprite,
    wgpu::{self, TextureFormat, TextureUsages, util::DeviceExt},
};

use super::{gpu, memory::Rig};
use crate::harness::{samples::*, *};

const WIDTH: u32 = 256;

#[test]
fn no_adapter_is_an_error_that_names_the_way_out() {
    let error = Gpu::with_backends(wgpu::Backends::empty()).unwrap_err();
    assert!(matches!(error, GpuError::NoAdapter(_)) && error.to_string().contains("CPU renderer"));
}

#[test]
#[ignore = "needs a GPU"]
fn a_lost_device_is_an_error_and_all_comes_back_on_another() {
    let first = another_gpu(wgpu::Limits::downlevel_webgl2_defaults());
    let (mut rig, bank) = (Rig::new(&first, 20, 4), swatches(4));
    let bake = Image::bake(4, 4, |c| paint_rect(c, [0.0, 0.0, 4.0, 4.0], BLUE)).unwrap();
    let (map, crowd) =
        (tile_map(&bank, 1, 1, |_, _| 0), batch(&bank, [Sprite::new(1, 4.0, 0.0); 20]));
    let frame = |c: &mut Canvas| {
        c.draw_tile_map(&map);
        c.draw_batch(&crowd);
        c.draw_image(&bake, 8.0, 0.0);
        c.fill_text("A", 12.0, 3.0);
    };
    rig.flush(|c| {
        c.add_font(&block_font());
        c.set_font("4px Block");
        c.set_fill(Color::WHITE);
        frame(c);
    })
    .unwrap();
    rig.picture().assert_blocks("RGBW.");

    first.device().destroy();
    for _ in 0..2 {
        assert_eq!(rig.flush(frame), Err(GpuError::DeviceLost));
    }
    assert_eq!(first.wait(), Err(GpuError::DeviceLost));
    assert_eq!(rig.target.read_bytes(), Err(GpuError::DeviceLost));
    assert_eq!(rig.renderer.read_image(&bake).err(), Some(GpuError::DeviceLost));
    assert_eq!(GpuTarget::new(&first, 1, 1).err(), Some(GpuError::DeviceLost));

    rig.renderer.move_to(gpu());
    assert_eq!(rig.flush(frame), Err(GpuError::WrongDevice));
    rig.target = GpuTarget::new(gpu(), 20, 4).unwrap();
    rig.flush(frame).unwrap();
    rig.picture().assert_blocks("RGBW.");
}

#[test]
#[ignore = "needs a GPU"]
fn a_target_may_be_empty_or_change_size_but_not_pass_the_limit() {
    let mut rig = Rig::new(gpu(), 0, 0);
    for (width, height) in [(0, 0), (3, 3), (0, 7), (300, 40), (7, 0), (1, 1)] {
        rig.target = GpuTarget::new(gpu(), width, height).unwrap();
        rig.flush(|c| paint_rect(c, [-0.5, -0.5, 500.0, 500.0], GREEN)).unwrap();
        rig.picture().assert_blocks("G");
    }
    let (width, height, limit) = (longest_side() + 1, 1, longest_side());
    assert_eq!(
        GpuTarget::new(gpu(), width, height).err(),
        Some(GpuError::TargetTooLarge { width, height, limit })
    );
}

fn descriptor(format: TextureFormat) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: WIDTH, height: 2, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
        view_formats: &[],
        texture_binding_view_dimension: None,
    }
}

/// What a white texture of the program's holds after `draw`.
fn own_texture(
    format: TextureFormat,
    draw: impl FnOnce(&wgpu::Texture) -> Result<(), GpuError>,
) -> Picture {
    let (device, queue, white) = (gpu().device(), gpu().queue(), [255; WIDTH as usize * 8]);
    let texture =
        device.create_texture_with_data(queue, &descriptor(format), Default::default(), &white);
    draw(&texture).unwrap();

    let buffer = &device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: white.len() as u64,
        usage: wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST,
        mapped_at_creation: false,
    });
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(WIDTH * 4), ..Default::default() };
    let mut encoder = device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer, layout },
        texture.size(),
    );
    let (sender, mapped) = std::sync::mpsc::channel();
    encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, .., move |result| {
        sender.send(result).unwrap()
    });
    queue.submit([encoder.finish()]);
    gpu().wait().unwrap();
    mapped.recv().unwrap().unwrap();
    let mut bytes = buffer.get_mapped_range(..).unwrap().to_vec();
    if format.remove_srgb_suffix() == TextureFormat::Bgra8Unorm {
        bytes.chunks_mut(4).for_each(|pixel| pixel.swap(0, 2));
    }
    Picture::from_bytes(WIDTH, 2, &bytes)
}

#[test]
#[ignore = "needs a GPU"]
fn a_frame_goes_into_a_programs_texture_whether_or_not_that_is_srgb() {
    let mut rig = Rig::new(gpu(), WIDTH, 2);
    // Every level above, and every alpha below.
    let levels = image(WIDTH, 2, |x, y| {
        [Color::rgb(x as u8, 255 - x as u8, 9), Color::rgba(0, 0, 0, x as u8)][y as usize]
    });
    rig.flush(|c| c.draw_image(&levels, 0.0, 0.0)).unwrap();
    let drawn = rig.picture();

    use TextureFormat::*;
    for_each([Rgba8Unorm, Rgba8UnormSrgb, Bgra8Unorm, Bgra8UnormSrgb], |format| {
        // The standards let an sRGB encoder be off by a level.
        own_texture(format, |texture| rig.target.copy_to(texture))
            .assert_close(&drawn, f64::from(format.has_srgb_suffix()));
        own_texture(format, |texture| rig.target.blend_onto(texture)).assert_each(
            ROUNDING,
            |x, y| {
                let light = 1.0 - drawn.alpha(x, y);
                let encoded =
                    (1.055 * light.powf(1.0 / 2.4) - 0.055).max(12.92 * light.min(0.003_130_8));
                let grey = if format.has_srgb_suffix() { encoded } else { light };
                if y == 0 { drawn.at(x, y) } else { [grey, grey, grey, 1.0] }
            },
        );
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_texture_that_cannot_take_the_frame_is_refused() {
    let (target, good) =
        (GpuTarget::new(gpu(), WIDTH, 2).unwrap(), descriptor(TextureFormat::Rgba8Unorm));
    let attachment = TextureUsages::RENDER_ATTACHMENT;
    let unsuitable = [
        wgpu::TextureDescriptor { size: Default::default(), ..good.clone() },
        wgpu::TextureDescriptor { usage: TextureUsages::TEXTURE_BINDING, ..good.clone() },
        wgpu::TextureDescriptor { sample_count: 4, usage: attachment, ..good.clone() },
        descriptor(TextureFormat::Rgba8Uint),
    ];
    let textures = unsuitable.map(|descriptor| gpu().device().create_texture(&descriptor));
    for texture in textures.iter().chain([target.texture()]) {
        assert!(matches!(target.copy_to(texture), Err(GpuError::UnsuitableTexture(_))));
    }
}
