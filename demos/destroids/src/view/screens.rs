//! What lies over the world: the score, the words of each screen, and the buttons for thumbs.

use std::f32::consts::FRAC_PI_2;

use fellswoop::{Canvas, Color};
use glam::{Vec2, vec2};

use super::{GOLD, pen::Pen};
use crate::{
    Destroids, FIELD, MOURNING, Screen,
    controls::{Controls, FIRE_PAD, JUMP_PAD, PAUSE_PAD, STICK_REACH},
    world::{World, body::Body, saucer::Saucer, ship::Ship},
};

const INK: Color = Color::hex(0xeef2ff);
const FAINT: Color = Color::hex(0x9aa4d0);
const MIDDLE: f32 = FIELD.x / 2.0;

const KEYS: [[&str; 2]; 5] = [
    ["← →  or  A D", "turn"],
    ["↑  or  W", "thrust"],
    ["Space", "fire"],
    ["↓  or  S", "hyperspace"],
    ["P  or  Esc", "pause"],
];

pub fn draw_screen(canvas: &mut Canvas, game: &Destroids) {
    let (world, age, is_touch) = (&game.world, game.screen_age, game.controls.is_touch);
    let prompt = |canvas: &mut Canvas, action: &str, y| {
        let words = format!("{} TO {action}", if is_touch { "TAP" } else { "PRESS ENTER" });
        centered(canvas, &words, y, 20, GOLD.with_alpha(0.7 + 0.3 * (age * 4.0).cos()));
    };
    if game.screen != Screen::Title {
        draw_status(canvas, world);
    }
    match game.screen {
        Screen::Title => {
            headline(canvas, "DESTROIDS", 205.0, 84, Ship::COLOR);
            prompt(canvas, "START", 285.0);
            draw_keys(canvas);
        }
        Screen::Playing => {
            let banner = (2.5 - (world.time - world.wave_time)).min(1.0);
            if banner > 0.0 {
                centered(
                    canvas,
                    &format!("WAVE {}", world.wave),
                    190.0,
                    36,
                    INK.with_alpha(banner),
                );
            }
            if is_touch {
                draw_pads(canvas, &game.controls);
            }
        }
        Screen::Paused => {
            dim(canvas, 0.6);
            headline(canvas, "PAUSED", 205.0, 60, INK);
            prompt(canvas, "GO ON", 285.0);
            draw_keys(canvas);
        }
        Screen::GameOver => {
            dim(canvas, 0.55 * age.min(1.0));
            headline(canvas, "GAME OVER", 240.0, 72, Saucer::COLOR);
            centered(canvas, &format!("{} POINTS", world.score), 310.0, 30, INK);
            let verdict = match game.best_score {
                best if world.score > best => "YOUR BEST YET".into(),
                best => format!("YOUR BEST IS {best}"),
            };
            centered(canvas, &verdict, 345.0, 15, FAINT);
            if age > MOURNING {
                prompt(canvas, "PLAY AGAIN", 420.0);
            }
        }
    }
}

fn draw_status(canvas: &mut Canvas, world: &World) {
    canvas.set_fill(INK);
    canvas.set_font("bold 26px sans-serif");
    canvas.fill_text(&format!("{:06}", world.score), 20.0, 40.0);
    let icon = Ship::OUTLINE.map(|corner| corner * 0.6);
    for life in 0..world.lives.min(10) {
        let position = vec2(29.0 + 22.0 * life as f32, 64.0);
        canvas.hull(Body { position, angle: -FRAC_PI_2, ..Body::default() }, &icon, Ship::COLOR);
    }

    let right = FIELD.x - 20.0;
    canvas.set_text_align("right");
    canvas.set_fill(INK);
    canvas.set_font("bold 16px sans-serif");
    canvas.fill_text(&format!("WAVE {}", world.wave), right, 32.0);
    let charge = world.ship.as_ref().map_or(0.0, |ship| 1.0 - ship.recharge / Ship::RECHARGE);
    canvas.set_fill(FAINT);
    canvas.set_font("10px sans-serif");
    canvas.fill_text("HYPERSPACE", right - 78.0, 50.0);
    canvas.set_fill(FAINT.with_alpha(0.3));
    canvas.fill_rect(right - 70.0, 44.0, 70.0, 5.0);
    canvas.set_fill(if charge == 1.0 { Ship::COLOR } else { FAINT });
    canvas.fill_rect(right - 70.0, 44.0, 70.0 * charge, 5.0);
}

fn draw_keys(canvas: &mut Canvas) {
    canvas.set_font("16px sans-serif");
    for (row, [keys, action]) in KEYS.into_iter().enumerate() {
        let y = 365.0 + 28.0 * row as f32;
        for (words, align, x, color) in [(keys, "right", -12.0, INK), (action, "left", 12.0, FAINT)]
        {
            canvas.set_text_align(align);
            canvas.set_fill(color);
            canvas.fill_text(words, MIDDLE + x, y);
        }
    }
    canvas.set_font("13px sans-serif");
    canvas.set_text_align("center");
    canvas.fill_text(
        "By touch: drag on the left to fly, and hold on the right to fire",
        MIDDLE,
        530.0,
    );
}

fn draw_pads(canvas: &mut Canvas, controls: &Controls) {
    canvas.set_font("bold 14px sans-serif");
    canvas.set_text_align("center");
    canvas.set_text_baseline("middle");
    canvas.set_line_width(2.0);
    canvas.set_stroke(INK.with_alpha(0.3));
    let mut pad = |center: Vec2, radius, label, is_lit| {
        canvas.set_fill(INK.with_alpha(if is_lit { 0.25 } else { 0.06 }));
        canvas.fill_disc(center, radius);
        canvas.stroke();
        canvas.set_fill(INK.with_alpha(0.6));
        canvas.fill_text(label, center.x, center.y);
    };
    pad(FIRE_PAD.center, FIRE_PAD.radius, "FIRE", controls.fires);
    pad(JUMP_PAD.center, JUMP_PAD.radius, "JUMP", false);
    pad(PAUSE_PAD.center, PAUSE_PAD.radius, "II", false);
    let (center, tilt) =
        controls.stick.map_or((vec2(110.0, 495.0), Vec2::ZERO), |stick| (stick.center, stick.tilt));
    pad(center, STICK_REACH, "", false);
    pad(center + tilt, 26.0, "", controls.thrusts);
}

fn dim(canvas: &mut Canvas, alpha: f32) {
    canvas.set_fill(Color::hex(0x03040a).with_alpha(alpha));
    canvas.fill_rect(0.0, 0.0, FIELD.x, FIELD.y);
}

fn centered(canvas: &mut Canvas, words: &str, y: f32, size: u32, color: Color) {
    let spacing = size as f32 / 8.0;
    canvas.save();
    canvas.set_font(&format!("bold {size}px sans-serif"));
    canvas.set_letter_spacing(spacing);
    canvas.set_text_align("center");
    canvas.set_fill(color);
    // The last letter has a space after it too.
    canvas.fill_text(words, MIDDLE + spacing / 2.0, y);
    canvas.restore();
}

fn headline(canvas: &mut Canvas, words: &str, y: f32, size: u32, glow: Color) {
    canvas.save();
    canvas.set_shadow_color(glow);
    canvas.set_shadow_blur(26.0);
    centered(canvas, words, y, size, INK);
    canvas.restore();
}
