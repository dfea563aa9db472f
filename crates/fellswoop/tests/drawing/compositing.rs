//! Each composite operation, against the formula in Compositing and Blending Level 1.

use fellswoop::{
    Bank, Canvas, Color,
    CompositeOperation::{self, *},
    GradientShape, Sprite,
};

use crate::{
    harness::{samples::*, *},
    reference::{faded, mix, rect_coverage},
};

const SOURCE: Color = Color::rgba(230, 120, 20, 150);
const BACKDROP: Color = Color::rgba(40, 200, 170, 190);

/// The source, the backdrop, and each of their shares are rounded.
const COMPOSITING: f64 = ROUNDING + 0.5;

fn composite(operation: CompositeOperation, source: Rgba, backdrop: Rgba) -> Rgba {
    let (above, below) = (source[3], backdrop[3]);
    std::array::from_fn(|channel| {
        let (s, b) = (source[channel], backdrop[channel]);
        match operation {
            SourceOver => s + b * (1.0 - above),
            SourceIn => s * below,
            SourceOut => s * (1.0 - below),
            SourceAtop => s * below + b * (1.0 - above),
            DestinationOver => s * (1.0 - below) + b,
            DestinationIn => b * above,
            DestinationOut => b * (1.0 - above),
            DestinationAtop => s * (1.0 - below) + b * above,
            Xor => s * (1.0 - below) + b * (1.0 - above),
            Copy => s,
            Clear => 0.0,
            Lighter => (s + b).min(1.0),
            Multiply => s * (1.0 - below) + b * (1.0 - above) + s * b,
            Screen => s + b - s * b,
        }
    })
}

/// The backdrop fills the top twelve rows, and the rest is transparent.
fn on_backdrop(operation: CompositeOperation, record: impl FnOnce(&mut Canvas)) -> Picture {
    draw(300, 20, |c| {
        paint_rect(c, [0.0, 0.0, 300.0, 12.0], BACKDROP);
        c.set_global_composite_operation(operation);
        c.set_fill(SOURCE);
        record(c);
    })
}

fn backdrop_at(y: u32) -> Rgba {
    faded(premultiplied(BACKDROP), (y < 12).into())
}

/// Ways to cover the square of 8 pixels at (4, 8).
const FIGURES: [(&str, Calls); 8] = [
    ("rectangle", |c| c.fill_rect(4.0, 8.0, 8.0, 8.0)),
    ("path", |c| {
        c.rect(4.0, 8.0, 3.0, 8.0);
        c.rect(7.0, 8.0, 5.0, 8.0);
        c.fill();
    }),
    ("gradient", |c| {
        c.set_fill(&gradient(
            GradientShape::Conic { angle: 0.0, x: 0.0, y: 0.0 },
            &[(0.0, SOURCE)],
        ));
        c.fill_rect(4.0, 8.0, 8.0, 8.0);
    }),
    ("image", |c| c.draw_image(&image(8, 8, |_, _| SOURCE), 4.0, 8.0)),
    ("stretched image", |c| c.draw_image_scaled(&image(3, 3, |_, _| SOURCE), [4.0, 8.0, 8.0, 8.0])),
    ("batch", |c| {
        let bank = Bank::grid(&image(4, 8, |_, _| SOURCE), 4, 8).unwrap();
        c.draw_batch(&batch(&bank, [4.0, 8.0].map(|x| Sprite::new(0, x, 8.0))));
    }),
    ("tiles", |c| {
        c.translate(4.0, 8.0);
        c.draw_tile_map(&tile_map(
            &Bank::grid(&image(4, 4, |_, _| SOURCE), 4, 4).unwrap(),
            2,
            2,
            |_, _| 0,
        ));
    }),
    ("text", |c| {
        c.add_font(&block_font());
        c.set_font("8px Block");
        c.fill_text_within("AA", 4.0, 14.0, 8.0);
    }),
];

#[test]
fn every_operation_follows_its_formula_inside_and_outside_every_kind_of_figure() {
    for_each(pairs(CompositeOperation::ALL, &FIGURES), |(operation, (_, figure))| {
        on_backdrop(operation, figure).assert_each(COMPOSITING, |x, y| {
            let inside = rect_coverage([4.0, 8.0, 8.0, 8.0])(x, y);
            match operation {
                // As in Chromium, this one clears only what the figure covers.
                Clear => faded(backdrop_at(y), 1.0 - inside),
                _ => composite(operation, faded(premultiplied(SOURCE), inside), backdrop_at(y)),
            }
        });
    });
}

#[test]
fn global_alpha_fades_the_source_and_a_clip_fades_the_result() {
    let window = whole_on_the_player([2.5, 3.25, 270.0, 12.5]);
    for_each(
        CompositeOperation::ALL.iter().filter(|&&operation| operation != Clear),
        |&operation| {
            let picture = on_backdrop(operation, |c| {
                clip_rect(c, window);
                c.set_global_alpha(0.6);
                c.fill_rect(0.0, 0.0, 9.0, 20.0);
            });
            picture.assert_each(COMPOSITING, |x, y| {
                let source = faded(premultiplied(SOURCE), if x < 9 { 0.6 } else { 0.0 });
                let (old, coverage) = (backdrop_at(y), rect_coverage(window)(x, y));
                match operation {
                    // Chromium clips the source instead, which differs where the sum passes 1.
                    Lighter => composite(operation, faded(source, coverage), old),
                    _ => mix(old, composite(operation, source, old), coverage),
                }
            });
        },
    );
}

#[test]
fn a_source_out_of_view_or_transparent_still_clears_where_the_operation_does() {
    let nothings: [Calls; 2] = [
        |c| c.fill_rect(-50.0, 0.0, 5.0, 5.0),
        |c| paint_rect(c, [0.0, 0.0, 5.0, 5.0], Color::TRANSPARENT),
    ];
    let operations = [SourceOver, SourceIn, DestinationIn, DestinationAtop, Copy, Multiply];
    for_each(pairs(&operations, &[0, 1]), |(operation, case)| {
        on_backdrop(operation, nothings[case])
            .assert_each(COMPOSITING, |_, y| composite(operation, [0.0; 4], backdrop_at(y)));
    });
}

#[test]
fn clear_rect_ignores_alpha_operation_and_shadow() {
    let hole = whole_on_the_player([2.5, 2.0, 5.0, 4.25]);
    let picture = on_backdrop(Copy, |c| {
        c.set_global_alpha(0.1);
        c.set_shadow_color(RED);
        c.set_shadow_offset_x(9.0);
        c.clear_rect(hole[0], hole[1], hole[2], hole[3]);
    });
    picture.assert_each(ROUNDING, |x, y| faded(backdrop_at(y), 1.0 - rect_coverage(hole)(x, y)));
}
