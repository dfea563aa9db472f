//! Life in a real window. It is what the display shows that counts.

use std::{fs, process::Command, thread::sleep, time::Duration};

use fellswoop::{Color, CpuRenderer, Pixmap, load_capture, load_image};
use fellswoop_test_desktop::{SCREEN, Window, wait_for};

const BACK_ENDS: [&str; 2] = ["cpu", "gpu"];

fn probe(kind: &str, back_end: &str) -> Command {
    let mut probe = Command::new(env!("CARGO_BIN_EXE_probe"));
    probe.arg(kind).env("FELLSWOOP_BACKEND", back_end).env("WINIT_X11_SCALE_FACTOR", "1");
    probe
}

/// On each back end in turn, in a window of 400×200.
fn windows(kind: &str) -> impl Iterator<Item = Window> {
    BACK_ENDS.into_iter().filter_map(move |back_end| {
        let window = Window::open(&mut probe(kind, back_end))?;
        window.xdotool("windowsize WINDOW 400 200");
        wait_for(true, || window.fact("scale") == "10" || window.fact("size") == "400,200");
        let is_on_cpu = window.fact("back_end") == "CPU";
        // A user's machine may have no GPU at all.
        assert!(is_on_cpu == (back_end == "cpu") || std::env::var_os("CI").is_none());
        Some(window)
    })
}

trait Probed {
    fn fact(&self, name: &str) -> String;
    fn count(&self, name: &str) -> u64;
    fn expect(&self, name: &str, value: &str);
    /// Waits for rows of letters, one for each block of `side` pixels that is all of one colour.
    fn expect_blocks(&self, side: u32, rows: &str);
}

impl Probed for Window {
    fn fact(&self, name: &str) -> String {
        let title = self.xdotool("getwindowname WINDOW");
        title
            .split(';')
            .find_map(|fact| fact.strip_prefix(name)?.strip_prefix('='))
            .unwrap_or("?")
            .into()
    }

    fn count(&self, name: &str) -> u64 {
        self.fact(name).parse().unwrap()
    }

    #[track_caller]
    fn expect(&self, name: &str, value: &str) {
        wait_for(value, || self.fact(name));
    }

    #[track_caller]
    fn expect_blocks(&self, side: u32, rows: &str) {
        let letter = |column: usize, row: usize| {
            let block = self.pixels([column as u32 * side, row as u32 * side, side, side]);
            let known = [('R', 0xff0000), ('B', 0x0000ff), ('K', 0x000000)];
            let is_all =
                |&(_, rgb): &(char, u32)| block.iter().all(|&pixel| pixel == Color::hex(rgb));
            known.into_iter().find(is_all).map_or('?', |(letter, _)| letter)
        };
        wait_for(rows, || {
            let shown = rows.split(' ').enumerate().map(|(row, letters)| {
                (0..letters.len()).map(|column| letter(column, row)).collect::<String>()
            });
            shown.collect::<Vec<_>>().join(" ")
        });
    }
}

#[test]
fn keys_text_buttons_and_the_wheel_arrive_once_each() {
    for mut window in windows("game") {
        window.xdotool("key --delay 0 a shift+b ctrl+c Left super Return");
        window.xdotool("mousemove 255 105 click 3 click 5 click 5 click 4");
        let keys = "KeyA,ShiftLeft,KeyB,ControlLeft,KeyC,ArrowLeft,MetaLeft,Enter";
        window.expect("presses", &format!("{keys},Right"));
        window.expect("text", "aB");
        window.expect("pointer", "25,10");
        // A notch from xdotool is a press and a release, and winit counts both.
        window.expect("wheel", "20");
        window.expect("down", "");
        window.xdotool("key q");
        wait_for(Some(0), || window.exit_code());
    }
}

#[test]
fn a_held_key_repeats_its_text_and_is_let_go_when_the_window_is_minimised() {
    for window in windows("game") {
        window.xdotool("keydown z");
        wait_for(true, || window.fact("text").starts_with("zzz"));
        assert_eq!([window.fact("presses"), window.fact("down")], ["KeyZ", "KeyZ"]);
        window.xdotool("keyup z keydown BackSpace");
        window.expect("text", "");
        window.xdotool("windowminimize --sync WINDOW keyup BackSpace");
        sleep(Duration::from_secs(1));
        window.xdotool("windowactivate --sync WINDOW");
        window.expect("down", "");
        window.expect_blocks(100, "RBBB BBBB");
        assert!(window.count("burst") <= 7);
    }
}

#[test]
fn the_picture_is_sharp_between_its_bars_at_any_size_and_the_pointer_follows() {
    for window in windows("game") {
        window.expect_blocks(100, "RBBB BBBB");
        window.xdotool("mousemove 105 105 windowsize WINDOW 200 200");
        window.expect_blocks(50, "KKKK RBBB BBBB KKKK");
        window.expect("pointer", "21,11");
        window.xdotool("windowsize WINDOW 1 1 windowsize WINDOW 600 200");
        window.expect_blocks(100, "KRBBBK KBBBBK");
        window.expect("pointer", "0,10");

        window.xdotool("key f");
        window.expect("scale", &(SCREEN[0] / 40).to_string());
        window.expect_blocks(150, "KKKKKKKK RRBBBBBB RRBBBBBB BBBBBBBB BBBBBBBB KKKKKKKK");
        window.xdotool("key F11");
        window.expect("fullscreen", "false");
        window.expect_blocks(100, "KRBBBK KBBBBK");
    }
}

#[test]
fn a_dense_screen_has_more_pixels_and_the_same_coordinates() {
    for back_end in BACK_ENDS {
        let Some(window) = Window::open(probe("tool", back_end).env("WINIT_X11_SCALE_FACTOR", "2"))
        else {
            return;
        };
        window.expect("size", "40,20");
        window.expect_blocks(20, "RBBB BBBB");
        window.xdotool("mousemove 61 31");
        window.expect("pointer", "30,15");
    }
}

#[test]
fn a_tool_sleeps_until_there_is_input_or_it_is_woken() {
    let settle = |window: &Window| {
        wait_for(true, || {
            let before = (window.wake_ups(), window.count("updates"));
            sleep(Duration::from_millis(700));
            before == (window.wake_ups(), window.count("updates"))
        });
        window.count("updates")
    };
    for window in windows("tool") {
        let before = settle(&window);
        window.xdotool("keydown w");
        wait_for(true, || window.count("updates") > before + 5);
        window.xdotool("keyup w");
        window.expect("down", "");
        window.expect("errands", "0");
        settle(&window);
        window.expect_blocks(10, "RB BB");
    }
}

#[test]
fn frames_come_no_faster_than_the_display_shows_them() {
    for window in windows("game") {
        wait_for(true, || window.count("updates") > 120);
        // Both are 60 a second here. A slow machine has fewer draws, and never more.
        let (draws, updates) = (window.count("draws"), window.count("updates"));
        assert!(draws < updates * 5 / 4, "{draws} draws and {updates} updates");
    }
}

#[test]
fn the_overlay_comes_and_goes_and_is_in_no_screenshot_or_capture() {
    for window in windows("game") {
        fs::write(window.file("screenshot-1.png"), "mine").unwrap();
        fs::write(window.file("capture-1.fsw"), "mine").unwrap();
        window.xdotool("key F3");
        window.expect_blocks(100, "???B ???B");
        window.xdotool("key F2 F4");
        wait_for(2, || window.stderr().matches("saved").count());
        window.xdotool("key F3");
        window.expect_blocks(100, "RBBB BBBB");

        for mine in ["screenshot-1.png", "capture-1.fsw"] {
            assert_eq!(fs::read(window.file(mine)).unwrap(), b"mine");
        }
        let capture = load_capture(window.file("capture-2.fsw")).unwrap();
        let mut pixmap = Pixmap::new(capture.width, capture.height).unwrap();
        let mut renderer = CpuRenderer::new();
        renderer.draw(&capture.prologue, &mut pixmap).unwrap();
        pixmap.clear();
        renderer.draw(&capture.frame, &mut pixmap).unwrap();
        for image in [load_image(window.file("screenshot-2.png")).unwrap(), pixmap.to_image()] {
            assert!(image.pixels().unwrap() == window.pixels([0, 0, 400, 200]));
        }
    }
}

#[test]
fn a_mistake_in_every_frame_is_told_once() {
    for window in windows("game") {
        window.xdotool("key m");
        window.expect("presses", "KeyM");
        let draws = window.count("draws");
        wait_for(true, || window.count("draws") > draws + 5);
        assert_eq!(window.stderr().matches("`set_fill`: \"mauvish\"").count(), 1);
    }
}

#[test]
fn the_cpu_takes_over_from_a_gpu_that_is_missing() {
    for back_end in ["auto", "gpu"] {
        // No Linux machine has this API.
        let Some(window) = Window::open(probe("game", back_end).env("WGPU_BACKEND", "metal"))
        else {
            return;
        };
        window.expect("back_end", "CPU");
        window.expect_blocks(10, "RBBB BBBB");
        assert_eq!(window.stderr().contains("drawing on the CPU"), back_end == "gpu");
    }
}

#[test]
fn an_emulated_gpu_is_not_chosen() {
    let Some(window) = Window::open(&mut probe("game", "")) else { return };
    wait_for(false, || window.fact("back_end") == "?");
    assert!(!window.fact("back_end").contains("emulated"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_or_an_unknown_back_end_the_error_says_what_to_do() {
    for (back_end, advice) in [("cpu", "no display"), ("cpu", "`Headless`"), ("voodoo", "`cpu`")] {
        let mut probe = probe("game", back_end);
        let run = probe.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let message = String::from_utf8_lossy(&run.stderr);
        assert!(run.status.code() == Some(1) && message.contains(advice), "{message}");
    }
}
