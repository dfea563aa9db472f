//! Indexed pictures, and the palettes that they are drawn through.

use fastrand::Rng;
use fellswoop::{
    Bank, Canvas, Cell, Color, Fault, Image, Palette, Repetition, ResourceError, SimdLevel, Sprite,
    wire::{Array, Command},
};

use crate::{
    harness::{samples::*, *},
    reference,
    sprites::SAMPLING,
};

/// A colour for each letter of [`color_of`].
fn palette(letters: &str) -> Palette {
    Palette::new(letters.bytes().map(color_of)).unwrap()
}

/// The indices 0 to 3 side by side, whose own colours are black, red, green and blue.
fn strip() -> Image {
    Image::from_indices(4, 1, vec![0, 1, 2, 3], &palette("KRGB")).unwrap()
}

type Way = fn(&mut Canvas, &Image);

/// Every way to put an image's texels on as many pixels.
const WAYS: [(&str, Way); 6] = [
    ("image", |c, image| c.draw_image(image, 0.0, 0.0)),
    ("nine slices", |c, image| c.draw_nine_slice(image, 0.0, image.bounds())),
    ("sprite", |c, image| c.draw_sprite(&whole(image), Sprite::new(0, 0.0, 0.0))),
    ("small batch", |c, image| c.draw_batch(&batch(&whole(image), [Sprite::new(0, 0.0, 0.0)]))),
    ("batch", |c, image| c.draw_batch(&batch(&whole(image), [Sprite::new(0, 0.0, 0.0); 20]))),
    ("map", |c, image| c.draw_tile_map(&tile_map(&whole(image), 1, 1, |_, _| 0))),
];

fn whole(image: &Image) -> Bank {
    Bank::grid(image, image.width(), image.height()).unwrap()
}

#[test]
fn an_index_is_shifted_once_and_then_tested_for_transparency() {
    type Edit = fn(&mut Palette) -> Result<(), ResourceError>;
    let edits: [(Edit, &str); 10] = [
        (|_| Ok(()), ".RGB"),
        (|p| p.set_transparent(0, false), "KRGB"),
        (|p| p.shift(1, 0), "..GB"),
        (|p| p.shift(0, 3), "BRGB"),
        (|p| p.shift(1, 2).and(p.shift(2, 1)), ".GRB"),
        (|p| p.shift(1, 2).and(p.set_transparent(1, true)), ".GGB"),
        (|p| p.shift(1, 2).and(p.set_transparent(2, true)), "...B"),
        (|p| p.shift(1, 2).map(|()| p.reset_shifts()), ".RGB"),
        (|p| p.cycle(1..=3, 1), ".BRG"),
        (|p| p.cycle(0..=2, -4).and(p.set_color(3, Color::WHITE)), ".GKW"),
    ];
    for_each(pairs(&edits, &WAYS), |((edit, expected), (_, way))| {
        let mut edited = palette("KRGB");
        edit(&mut edited).unwrap();
        draw(4, 1, |c| way(c, &strip().to_indexed(&edited).unwrap())).assert_blocks(expected);
        let picture = draw(4, 1, |c| {
            c.set_palette(&edited);
            way(c, &strip());
        });
        picture.assert_blocks(expected);
    });
}

#[test]
fn an_index_past_the_palette_shows_nothing() {
    for_each(WAYS, |(_, way)| {
        let picture = draw(4, 2, |c| {
            c.set_palette(&palette("KW"));
            way(c, &strip());
            c.translate(0.0, 1.0);
            c.set_palettes(&[palette("KGB"), palette("WWWWW")]);
            way(c, &strip());
        });
        picture.assert_blocks(".W.. .GB.");
    });
}

#[test]
fn each_draw_takes_the_palette_of_its_own_moment_which_is_a_part_of_the_state() {
    for_each(WAYS, |(_, way)| {
        let (image, mut screen) = (strip(), Screen::new(4, 7));
        let row = |c: &mut Canvas, y: f32| {
            c.set_transform(1.0, 0.0, 0.0, 1.0, 0.0, y);
            way(c, &image);
        };
        screen.flush(|c| {
            let mut changing = palette("KWWW");
            c.set_palette(&changing);
            row(c, 0.0);
            c.save();
            changing.set_color(2, RED).unwrap();
            c.set_palette(&changing);
            row(c, 1.0);
        });
        let picture = screen.draw(|c| {
            row(c, 2.0);
            c.restore();
            row(c, 3.0);
            c.reset_palette();
            row(c, 4.0);
            c.set_palette(&palette("KBBB"));
            row(c, 5.0);
            c.reset_state();
            row(c, 6.0);
        });
        picture.assert_blocks(".WWW .WRW .WRW .WWW .RGB .BBB .RGB");
    });
}

#[test]
fn true_colour_pictures_bakes_and_patterns_ignore_the_palette_that_is_set() {
    let bake = Image::bake(4, 1, |c| c.draw_image(&strip(), 0.0, 0.0)).unwrap();
    let picture = draw(4, 3, |c| {
        c.set_palette(&palette("KWWW"));
        c.draw_sprite(&whole(&art("KRGB")), Sprite::new(0, 0.0, 0.0));
        c.draw_image(&bake, 0.0, 1.0);
        c.set_fill(&c.create_pattern(&strip(), Repetition::Repeat));
        c.fill_rect(0.0, 2.0, 4.0, 1.0);
    });
    picture.assert_blocks("KRGB .RGB .RGB");
    Picture::from_image(&Screen::new(1, 1).read_image(&strip())).assert_blocks(".RGB");
}

#[test]
fn each_sprite_picks_its_own_of_256_palettes() {
    let color = |number: u32| Color::rgb(number as u8, 255 - number as u8, 7);
    let palettes: Vec<_> = (0..256).map(|n| Palette::new([RED, color(n)]).unwrap()).collect();
    let bank = Bank::grid(&strip(), 1, 1).unwrap();
    let sprite = |n: u8| Sprite::new(1, (n % 16).into(), (n / 16).into()).with_palette(n);
    for_each([false, true], |is_batched| {
        let picture = draw(16, 16, |c| {
            c.set_palettes(&palettes);
            match is_batched {
                true => c.draw_batch(&batch(&bank, (0..=255).map(sprite))),
                false => (0..=255).for_each(|n| c.draw_sprite(&bank, sprite(n))),
            }
        });
        picture.assert_each(0.0, |x, y| premultiplied(color(y * 16 + x)));
    });
}

#[test]
fn a_sprite_with_an_unknown_palette_is_left_out_and_reported() {
    let bank = Bank::grid(&strip(), 1, 1).unwrap();
    let sprite = |x: u8| Sprite::new(1, x.into(), 0.0).with_palette(x);
    let mut crowd = batch(&bank, (0..30).map(|i| sprite(i % 3)));
    let unknown = |palettes| Fault::from(ResourceError::UnknownPalette { palette: 2, palettes });
    let palettes = ["KG", "KB", "KW"].map(palette);
    for (count, faults, expected) in
        [(3, vec![], "GBW"), (2, vec![unknown(2)], "GB."), (0, vec![unknown(1)], "R..")]
    {
        let mut screen = Screen::new(3, 1);
        screen.flush(|c| c.set_palettes(&palettes[..count]));
        assert_eq!(screen.faults(|c| c.draw_batch(&crowd)), faults);
        assert_eq!(screen.faults(|c| c.draw_sprite(&bank, sprite(2))), faults);
        screen.picture().assert_blocks(expected);
    }
    crowd.edit(..).iter_mut().for_each(|sprite| sprite.set_palette(0));
    draw(3, 1, |c| c.draw_batch(&crowd)).assert_blocks("RRR");
}

/// As it was before there were palettes, which captures rely on.
#[test]
fn for_a_true_colour_bank_the_top_byte_is_a_part_of_the_cell() {
    let mut crowd = batch(&whole(&strip()), [Sprite::new(0, 0.0, 0.0).with_palette(1); 20]);
    let mut screen = Screen::new(4, 1);
    screen.flush(|c| c.set_palettes(&["KRRR", "KWWW"].map(palette)));
    screen.draw(|c| c.draw_batch(&crowd)).assert_blocks(".WWW");
    crowd.set_bank(&whole(&art("GGGG")));
    let unknown = ResourceError::UnknownCell { cell: 1 << 24, cells: 1 };
    assert_eq!(screen.faults(|c| c.draw_batch(&crowd)), [unknown.into()]);
    screen.picture().assert_blocks(".WWW");
}

#[test]
fn malformed_palettes_are_reported_and_leave_the_last_in_force() {
    for_each([(0, 4), (3, 4), (257, 257), (1, 257)], |(size, colors)| {
        let mut screen = Screen::new(4, 1);
        let faults = screen.faults(|c| {
            c.set_palette(&palette("KWWW"));
            c.record(Command::SetPalettes { size, colors: Array::new(&vec![RED; colors]) });
            c.draw_image(&strip(), 0.0, 0.0);
        });
        assert!(matches!(faults[..], [Fault::OutOfRange(_)]), "{faults:?}");
        screen.picture().assert_blocks(".WWW");
    });
}

/// The same bank in true colour, worked out here by the rule.
fn colored(bank: &Bank, palette: &Palette) -> Bank {
    let (sheet, colors) = (bank.image(), palette.colors());
    let pixel = |x, y| {
        let index = palette.shifted(sheet.indices().unwrap()[(y * sheet.width() + x) as usize]);
        let color = colors.get(usize::from(index)).filter(|_| !palette.is_transparent(index));
        color.copied().unwrap_or_default()
    };
    Bank::from_cells(&image(sheet.width(), sheet.height(), pixel), bank.cells().to_vec()).unwrap()
}

/// A GPU's sampler mixes true colours, and the shader a palette's: each rounds in its own way.
fn twin_tolerance(smooth: bool) -> f64 {
    if smooth && is_gpu() { 2.0 * SAMPLING } else { 0.0 }
}

fn random_palettes(rng: &mut Rng) -> [Palette; 3] {
    let size = rng.pick(&[2, 15, 16, 17, 32, 33, 64, 65, 129, 256]);
    [(); 3].map(|()| random_palette(rng, size))
}

#[test]
fn indexed_sprites_of_every_kind_match_the_reference() {
    for_seeds(100, |rng| {
        let ([width, height], palettes) = (rng.pick(&[[3, 5], [37, 21]]), random_palettes(rng));
        let (bank, smooth) = (random_indexed_bank(rng, width, height, &palettes[0]), rng.bool());
        let (mut sprite, number) = (random_sprite(rng, 60.0, 40.0), rng.u8(..3));
        if is_player() && smooth {
            sprite.rotation = 0.0;
        }
        let far = Sprite::new(0, -500.0, 0.0);
        let others = std::iter::repeat_n(far, rng.pick(&[0, 20]));
        let picture = draw(70, 50, |c| {
            c.set_image_smoothing_enabled(smooth);
            c.set_palettes(&palettes);
            c.draw_batch(&batch(&bank, others.chain([sprite.with_palette(number)])));
        });
        let twin = colored(&bank, &palettes[usize::from(number)]);
        let tolerance = SAMPLING + browser_smoothing(smooth);
        picture.assert_sampled(tolerance, |at| reference::sprite(&twin, sprite, at, smooth));
    });
}

/// One screen draws every frame, so whatever it keeps of earlier colours and views would show.
#[test]
fn an_indexed_picture_is_its_true_colour_twin_at_any_size_as_palette_and_camera_change() {
    type Figure = fn(&mut Canvas, &Bank);
    let figures: [Figure; 4] = [
        |c, bank| c.draw_image(bank.image(), -20.0, -10.0),
        |c, bank| c.draw_tile_map(&tile_map(bank, 9, 9, |x, y| (x + 3 * y) % 8)),
        |c, bank| c.draw_sprite(bank, Sprite::new(5, 0.0, 0.0)),
        |c, bank| {
            let sprite = |i: u8| Sprite::new((i % 8).into(), f32::from(i) * 50.0, 0.0);
            c.draw_batch(&batch(bank, (0..20).map(sprite)));
        },
    ];
    for_seeds(24, |rng| {
        let (palettes, figure) = (random_palettes(rng), rng.pick(&figures));
        let bank = random_indexed_bank(rng, 48, 40, &palettes[0]);
        let (mut indexed, mut twin) = (Screen::new(50, 36), Screen::new(50, 36));
        for _ in 0..8 {
            let (palette, smooth) = (rng.pick(&palettes), rng.bool());
            let (zoom, angle) =
                (rng.pick(&[0.1, 0.3, 1.0, 1.0, 1.37, 3.0]), rng.pick(&[0.0, 0.0, 0.3]));
            let [x, y] = [(); 2].map(|()| rng.between(-40.0, 10.0).round());
            let shadow = rng.pick(&[Color::TRANSPARENT, Color::TRANSPARENT, BLUE]);
            let frame = |c: &mut Canvas, bank: &Bank| {
                c.reset_state();
                c.clear_rect(0.0, 0.0, 50.0, 36.0);
                paint_rect(c, [0.0, 0.0, 50.0, 18.0], GREEN);
                c.set_palette(&palette);
                c.set_image_smoothing_enabled(smooth);
                c.set_shadow_color(shadow);
                c.set_shadow_offset_x(3.0);
                c.scale(zoom, zoom);
                c.rotate(angle);
                c.translate(x, y);
                figure(c, bank);
            };
            let expected = twin.draw(|c| frame(c, &colored(&bank, &palette)));
            indexed.draw(|c| frame(c, &bank)).assert_close(&expected, twin_tolerance(smooth));
        }
    });
}

#[test]
fn small_parts_of_a_large_indexed_image_are_those_of_its_twin() {
    let rng = &mut Rng::with_seed(0);
    let [own, palette, _] = random_palettes(rng);
    let bank = random_indexed_bank(rng, 150, 200, &own);
    let twin = colored(&bank, &palette);
    for_seeds(40, |rng| {
        let source =
            [rng.between(-9.0, 590.0).round(), rng.between(-9.0, 390.0).round(), 30.0, 20.0];
        let (zoom, angle, smooth) =
            (rng.pick(&[1.0, 1.0, 0.75, 2.0]), rng.pick(&[0.0, 0.3]), rng.bool());
        let [indexed, expected] = [&bank, &twin].map(|bank| {
            draw(40, 30, |c| {
                c.set_palette(&palette);
                c.set_image_smoothing_enabled(smooth);
                c.rotate(angle);
                c.draw_image_part(bank.image(), source, [-3.0, 2.0, 30.0 * zoom, 20.0 * zoom]);
            })
        });
        // The player draws one from a cutout, where the steps of its smoothing fall differently.
        indexed.assert_close(&expected, twin_tolerance(smooth) + browser_smoothing(smooth));
    });
}

#[test]
fn every_simd_level_finds_the_same_colours() {
    for_seeds(30, |rng| {
        let [palette, ..] = random_palettes(rng);
        let image =
            Image::from_indices(150, 2, (0..300).map(|i| (i * 7) as u8).collect(), &palette);
        let bank = whole(&image.unwrap());
        for level in SimdLevel::available() {
            let [indexed, twin] = [&bank, &colored(&bank, &palette)].map(|bank| {
                Screen::on_cpu(150, 2, 1, Some(level))
                    .draw(|c| c.draw_image(bank.image(), 0.0, 0.0))
            });
            indexed.assert_same(&twin);
        }
    });
}

#[test]
fn an_indexed_sheet_may_be_larger_than_a_page_of_the_gpu() {
    let indices = (0..4200 * 2).map(|i| (1 + i % 4200 % 3) as u8).collect();
    let sheet = Image::from_indices(4200, 2, indices, &palette("KRGB")).unwrap();
    let bank = Bank::from_cells(&sheet, [2046, 4092].map(|x| Cell::new(x, 0, 6, 1))).unwrap();
    let picture = draw(6, 2, |c| {
        c.set_palettes(&["KRGB", "KWKR"].map(palette));
        c.draw_sprite(&bank, Sprite::new(0, 0.0, 0.0));
        c.draw_batch(&batch(&bank, [Sprite::new(1, 0.0, 1.0).with_palette(1); 20]));
    });
    picture.assert_blocks("RGBRGB WKRWKR");
}

#[cfg(not(target_family = "wasm"))]
#[test]
fn a_capture_keeps_indices_and_the_palettes_of_every_saved_state() {
    let (bank, mut screen) = (whole(&strip()), Screen::new(4, 3));
    screen.flush(|c| {
        c.save();
        c.set_palette(&palette("KWWW"));
        c.save();
        c.set_palettes(&["KRRR", "KBGW"].map(palette));
    });
    for (y, number) in [(0.0, 1), (1.0, 0), (2.0, 0)] {
        screen.canvas.draw_sprite(&bank, Sprite::new(0, 0.0, y).with_palette(number));
        screen.canvas.restore();
    }
    let capture = fellswoop::Capture::from_bytes(&screen.capture().to_bytes()).unwrap();
    Screen::replaying(&capture).unwrap().picture().assert_blocks(".BGW .WWW .RGB");
}

#[test]
fn colours_are_matched_to_the_nearest_and_clear_pixels_to_a_transparent_index() {
    let source = [
        Color::rgb(200, 30, 30),
        Color::rgb(10, 10, 140),
        Color::rgb(10, 10, 100),
        Color::rgba(0, 255, 0, 128),
        Color::rgba(0, 255, 0, 127),
        Color::rgba(255, 0, 0, 0),
    ];
    let source = Image::from_pixels(6, 1, source.into()).unwrap();
    let indices =
        |palette: &Palette| source.to_indexed(palette).unwrap().indices().unwrap().to_vec();
    assert_eq!(indices(&palette("KRGB")), [1, 3, 0, 2, 0, 0]);
    assert_eq!(indices(&palette("KRGBK")), [1, 3, 4, 2, 0, 0]);
    assert_eq!(indices(&Palette::literal(b"KRGB.".map(color_of)).unwrap()), [1, 3, 0, 2, 4, 4]);
}

#[test]
fn a_fade_moves_every_colour_and_adds_no_opacity() {
    let start = Palette::new([RED, Color::rgba(200, 100, 0, 100)]).unwrap();
    let faded = |toward, amount| start.faded(toward, amount).colors()[1];
    assert_eq!(faded(Color::BLACK, 0.25), Color::rgba(150, 75, 0, 100));
    assert_eq!(faded(Color::WHITE, 7.0), Color::rgba(255, 255, 255, 100));
    assert_eq!(faded(Color::TRANSPARENT, 0.5), Color::rgba(200, 100, 0, 50));
    assert_eq!(start.faded(BLUE, f32::NAN), start);
    assert_eq!(start.faded(BLUE, 1.0).shown(0), Color::TRANSPARENT);
}

#[test]
fn a_palette_refuses_what_it_has_no_colour_for() {
    assert_eq!(Palette::new([]), Err(ResourceError::PaletteSize));
    assert_eq!(Palette::new(std::iter::repeat(RED)), Err(ResourceError::PaletteSize));
    let mut two = palette("KR");
    let results = [
        two.shift(2, 0),
        two.shift(0, 2),
        two.set_color(2, RED),
        two.set_transparent(2, true),
        two.cycle(0..=2, 1),
    ];
    assert_eq!(results.to_vec(), vec![Err(ResourceError::UnknownColor { index: 2, colors: 2 }); 5]);
    assert_eq!(two, palette("KR"));
    assert_eq!(strip().set_pixel(0, 0, RED), Err(ResourceError::Indexed));
}
