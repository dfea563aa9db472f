//! Reset, record, flush, and the report that comes back.

use fellswoop::{Canvas, Fault};

use crate::harness::{samples::*, *};

#[test]
fn a_color_and_a_rectangle_are_these_bytes() {
    let mut canvas = Canvas::new();
    canvas.set_fill("#fff");
    canvas.fill_rect(0.0, 0.0, 2.0, 2.0);
    let (head, floats) = canvas.frame().bytes().split_at(8);
    assert_eq!(head, [0x01, 0x04, 0x00, 0x23, 0x66, 0x66, 0x66, 0x10]);
    assert_eq!(floats, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x40, 0, 0, 0, 0x40]);
}

#[test]
fn reset_discards_only_what_was_not_flushed() {
    let mut screen = Screen::new(3, 1);
    screen.flush(|c| paint_rect(c, [0.0, 0.0, 1.0, 1.0], RED));
    assert!(screen.canvas.frame().is_empty());
    let picture = screen.draw(|c| {
        c.draw_image(&art("B"), 1.0, 0.0);
        c.set_fill(GREEN);
        c.reset();
        c.fill_rect(2.0, 0.0, 1.0, 1.0);
    });
    picture.assert_blocks("R.R");
}

#[test]
fn an_empty_flush_does_nothing() {
    let mut screen = Screen::new(1, 1);
    screen.flush(|c| {
        paint_rect(c, [0.0, 0.0, 1.0, 1.0], RED);
        c.set_fill("no colour");
    });
    let report = screen.flush(|_| {});
    assert_eq!((report.commands, report.primitives, report.skipped_count), (0, 0, 0));
    screen.picture().assert_blocks("R");
}

#[test]
fn styles_transform_clip_path_and_stack_outlive_a_flush() {
    let mut screen = Screen::new(4, 1);
    screen.flush(|c| {
        c.set_fill(BLUE);
        c.save();
        c.set_fill(RED);
        c.translate(1.0, 0.0);
        polyline(c, &[[0.0, -5.0], [2.0, -0.5], [2.0, 1.0], [0.0, 1.0]]);
        c.clip();
        c.begin_path();
        c.rect(1.0, 0.0, 9.0, 1.0);
    });
    screen.draw(|c| c.fill_rect(-9.0, 0.0, 10.0, 1.0)).assert_blocks(".R..");
    screen.draw(Canvas::fill).assert_blocks(".RR.");
    screen.flush(Canvas::restore);
    screen.draw(Canvas::fill).assert_blocks(".RBB");
}

#[test]
fn reset_state_forgets_all_but_the_pixels() {
    let mut screen = Screen::new(3, 1);
    screen.flush(|c| {
        paint_rect(c, [0.0, 0.0, 1.0, 1.0], RED);
        c.translate(5.0, 0.0);
        clip_rect(c, [-3.0, 0.0, 1.0, 0.5]);
        c.save();
        c.reset_state();
    });
    let picture = screen.draw(|c| {
        c.restore();
        c.fill();
        c.fill_rect(1.0, 0.0, 1.0, 1.0);
    });
    picture.assert_blocks("RK.");
}

#[test]
fn a_limit_keeps_whole_commands_and_counts_the_rest() {
    const RECT_BYTES: usize = 17;
    for_each(0..=3 * RECT_BYTES + 1, |limit| {
        let mut screen = Screen::new(3, 1);
        screen.canvas = Canvas::with_limit(limit);
        let fitting = limit / RECT_BYTES;
        for _ in 0..2 {
            [0.0, 1.0, 2.0].into_iter().for_each(|x| screen.canvas.fill_rect(x, 0.0, 1.0, 1.0));
            // One byte: it would fit in what a rectangle left over.
            screen.canvas.save();
            let saves = usize::from(limit > 3 * RECT_BYTES);
            assert_eq!(screen.canvas.frame().bytes().len(), fitting * RECT_BYTES + saves);
            assert_eq!(screen.flush(|_| {}).overflowed, 4 - fitting - saves);
            screen.picture().assert_blocks(["...", "K..", "KK.", "KKK"][fitting]);
        }
    });
}

#[test]
fn a_skipped_call_is_named_with_its_offset_and_changes_nothing() {
    let calls: [(&str, Calls); 14] = [
        ("set_fill", |c| c.set_fill("reddish")),
        ("set_stroke", |c| c.set_stroke("#12")),
        ("set_shadow_color", |c| c.set_shadow_color("")),
        ("set_font", |c| c.set_font("large")),
        ("set_line_width", |c| c.set_line_width(0.0)),
        ("set_miter_limit", |c| c.set_miter_limit(-1.0)),
        ("set_global_alpha", |c| c.set_global_alpha(-0.5)),
        ("set_shadow_blur", |c| c.set_shadow_blur(-1.0)),
        ("set_line_cap", |c| c.set_line_cap("ROUND")),
        ("set_text_align", |c| c.set_text_align("middle")),
        ("set_global_composite_operation", |c| c.set_global_composite_operation("hue")),
        ("round_rect", |c| c.round_rect(0.0, 0.0, 1.0, 1.0, &[1.0; 5])),
        ("draw_surface", |c| c.draw_surface(3, 0.0, 0.0)),
        ("draw_nine_slice", |c| c.draw_nine_slice(&art("B"), 1.0, [0.0, 0.0, 2.0, 1.0])),
    ];
    for_each(calls, |(name, call)| {
        let mut screen = Screen::new(2, 1);
        let report = screen.flush(|c| {
            c.set_fill("red");
            call(c);
            c.fill_rect(0.0, 0.0, 1.0, 1.0);
        });
        let [skipped] = &report.skipped[..] else { panic!("{:?}", report.skipped) };
        assert!(skipped.to_string().starts_with(&format!("skipped `{name}` at byte 6: ")));
        screen.picture().assert_blocks("R.");
    });
}

#[test]
fn a_report_quotes_the_bad_value_and_counts_what_it_does_not_list() {
    let mut screen = Screen::new(1, 1);
    let report = screen.flush(|c| (0..250).for_each(|_| c.set_global_composite_operation("hue")));
    assert_eq!((report.commands, report.skipped_count, report.skipped.len()), (250, 250, 100));
    assert!(matches!(&report.skipped[0].fault, Fault::BadValue { text, .. } if text == "hue"));
}
