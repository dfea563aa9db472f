//! What the GPU holds grows with need, and is given back.

use fastrand::Rng;
use fellswoop::{
    Canvas, Color, Gpu, GpuError, GpuRenderer, GpuTarget, GpuTuning, Image, Sprite, wgpu,
};

use crate::harness::{samples::*, *};

pub struct Rig {
    pub renderer: GpuRenderer,
    pub target: GpuTarget,
}

impl Rig {
    pub fn new(gpu: &Gpu, width: u32, height: u32) -> Self {
        Self { renderer: gpu_renderer(gpu, 1), target: GpuTarget::new(gpu, width, height).unwrap() }
    }

    pub fn flush(&mut self, record: impl FnOnce(&mut Canvas)) -> Result<(), GpuError> {
        let mut canvas = Canvas::new();
        record(&mut canvas);
        self.renderer.flush(&mut canvas, &mut self.target).map(drop)
    }

    pub fn picture(&self) -> Picture {
        Picture::from_bytes(
            self.target.width(),
            self.target.height(),
            &self.target.read_bytes().unwrap(),
        )
    }
}

fn flat(side: u32, color: Color) -> Image {
    Image::from_pixels(side, side, vec![color; (side * side) as usize]).unwrap()
}

#[test]
#[ignore = "needs a GPU"]
fn memory_is_flat_over_ten_thousand_frames_that_load_and_drop() {
    let (mut rig, rng) = (Rig::new(super::gpu(), 4, 4), &mut Rng::with_seed(0));
    let (lasting, mut alive) = (art("RG BW"), Vec::from_iter((0..30).map(|_| swatches(1))));
    let mut peaks = [0; 10];
    for frame in 0..10_000 {
        let bank = swatches(rng.u32(1..50));
        rig.flush(|c| {
            c.draw_batch(&batch(&bank, vec![Sprite::new(0, 9.0, 9.0); rng.usize(20..500)]));
            c.draw_tile_map(&tile_map(&bank, rng.u32(1..40), 9, |_, _| 0));
            c.set_image_smoothing_enabled(false);
            c.draw_image_scaled(&lasting, [0.0, 0.0, 4.0, 4.0]);
        })
        .unwrap();
        alive[rng.usize(..30)] = bank;
        peaks[frame / 1000] = rig.renderer.texture_bytes().max(peaks[frame / 1000]);
    }
    // Never freed, the images alone would take over 100 MB.
    assert!(peaks.iter().all(|&peak| peak <= 2 * peaks[0] && peak < 5 << 20), "{peaks:?}");
    rig.picture().assert_blocks("RG BW");
}

#[test]
#[ignore = "needs a GPU"]
fn textures_grow_and_shrink_and_keep_what_is_alive() {
    let mut rig = Rig::new(super::gpu(), 3, 1);
    let (bank, bake) =
        (swatches(1), Image::bake(1, 1, |c| paint_rect(c, [0.0, 0.0, 1.0, 1.0], BLUE)).unwrap());
    let crowd = batch(&bank, [Sprite::new(1, 1.0, 0.0); 20]);
    let check = |rig: &mut Rig| {
        rig.target.clear();
        rig.flush(|c| {
            c.draw_sprite(&bank, Sprite::new(0, 0.0, 0.0));
            c.draw_batch(&crowd);
            c.draw_image(&bake, 2.0, 0.0);
        })
        .unwrap();
        rig.picture().assert_blocks("RGB");
        rig.renderer.texture_bytes()
    };
    let small = check(&mut rig);
    assert!(small < 100_000, "{small}");
    rig.flush(|c| {
        (0..3).for_each(|_| c.draw_image(&flat(1500, RED), 0.0, 0.0));
        c.draw_batch(&batch(&bank, vec![Sprite::new(0, 9.0, 9.0); 100_000]));
    })
    .unwrap();
    assert!(check(&mut rig) > 3 * 1500 * 1500 * 4);
    assert_eq!((0..240).map(|_| check(&mut rig)).last(), Some(small));
}

#[test]
#[ignore = "needs a GPU"]
fn idle_images_make_way_on_a_full_device_and_too_much_at_once_is_an_error() {
    let limits =
        wgpu::Limits { max_texture_array_layers: 2, ..wgpu::Limits::downlevel_webgl2_defaults() };
    let mut rig = Rig::new(&another_gpu(limits), 1, 1);
    let pages = [b'R', b'G', b'B'].map(|letter| flat(1100, color_of(letter)));
    let in_turn = |rig: &mut Rig| {
        for (page, letter) in pages.iter().zip(["R", "G", "B"]) {
            rig.flush(|c| c.draw_image(page, 0.0, 0.0)).unwrap();
            rig.picture().assert_blocks(letter);
        }
    };
    in_turn(&mut rig);
    in_turn(&mut rig);
    let all = rig.flush(|c| pages.iter().for_each(|page| c.draw_image(page, 0.0, 0.0)));
    assert_eq!(all, Err(GpuError::OutOfMemory));
    in_turn(&mut rig);
}

/// The batch spans rows of the table, and the image several mapped buffers.
#[test]
#[ignore = "needs a GPU"]
fn plain_writes_and_mapped_memory_give_the_same_bytes() {
    let rng = &mut Rng::with_seed(0);
    let (sheet, bank) = (image(701, 900, |_, _| random_color(rng)), random_bank(rng, 3, 3));
    let crowd = batch(&bank, (0..5000).map(|_| random_sprite(rng, 700.0, 900.0)));
    let [plain, mapped] = [usize::MAX, 0].map(|mapped_from_bytes| {
        let (gpu, mut canvas) = (super::gpu(), Canvas::new());
        let mut tuning = GpuTuning::new(gpu);
        tuning.mapped_from_bytes = mapped_from_bytes;
        canvas.draw_image(&sheet, 0.0, 0.0);
        canvas.draw_batch(&crowd);
        let mut target = GpuTarget::new(gpu, 701, 900).unwrap();
        GpuRenderer::with_tuning(gpu, tuning).flush(&mut canvas, &mut target).unwrap();
        Picture::from_bytes(701, 900, &target.read_bytes().unwrap())
    });
    assert!(plain.ink() > 100_000.0);
    plain.assert_same(&mapped);
}
