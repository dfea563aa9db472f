//! `render` and `inspect`, for Lua scripts.

use std::io::Cursor;

use fellswoop::Color;

use crate::{BLUE, Folder, RED, pixels};

const CLEAR: Color = Color::TRANSPARENT;

/// A red pixel that moves right with each update. It quits at the third.
const WALKER: &str = "local x = -1
    return { width = 3, height = 1, updates_per_second = 30,
      update = function(_, _, context) x = x + 1 if x == 2 then context:quit() end end,
      draw = function(canvas)
        canvas:clear_rect(0, 0, 9, 9) canvas:set_fill 'red' canvas:fill_rect(x, 0, 1, 1)
      end }";
const WALK: [[Color; 3]; 3] = [[RED, CLEAR, CLEAR], [CLEAR, RED, CLEAR], [CLEAR, CLEAR, RED]];

fn walker() -> Folder {
    let folder = Folder::new();
    folder.write("game.LUA", WALKER);
    folder
}

#[test]
fn the_last_frame_is_saved_as_a_picture_or_a_capture() {
    let folder = walker();
    for (options, step) in
        [("--frames 1", 0), ("--frames 2", 1), ("--frames 2 --every 2", 2), ("--frames 9", 2)]
    {
        assert_eq!(pixels(&folder.render(&format!("game.LUA {options}"))), WALK[step], "{options}");
        folder.quietly(&format!("render game.LUA {options} -o out.fsw"));
        assert_eq!(pixels(&folder.render("out.fsw")), WALK[step], "{options}");
    }
    assert_eq!(pixels(&folder.render("game.LUA --size 1x2")), [RED, CLEAR]);
}

#[test]
fn a_gif_has_every_frame_and_keeps_time() {
    let folder = walker();
    folder.quietly("render game.LUA --frames 9 -o out.gif");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let gif = options.read_info(Cursor::new(folder.read("out.gif"))).unwrap();
    let frames: Vec<_> = gif.into_iter().map(Result::unwrap).collect();
    let pictures = frames.iter().map(|frame| bytemuck::cast_slice::<_, Color>(&frame.buffer));
    assert_eq!(Vec::from_iter(pictures), WALK);
    assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.delay)), [3, 4, 3]);
    assert!(frames.iter().all(|frame| frame.dispose == gif::DisposalMethod::Background));
}

#[test]
fn an_apng_has_every_frame_and_keeps_time() {
    let folder = walker();
    for (asked, made) in [(1, 1), (3, 3), (9, 3)] {
        folder.quietly(&format!("render game.LUA --frames {asked} -o out.apng"));
        let mut png = png::Decoder::new(Cursor::new(folder.read("out.apng"))).read_info().unwrap();
        assert_eq!(png.info().animation_control.unwrap().num_frames as usize, made);
        for expected in &WALK[..made] {
            let mut picture = [BLUE; 3];
            png.next_frame(bytemuck::cast_slice_mut(&mut picture)).unwrap();
            let control = png.info().frame_control.unwrap();
            assert_eq!((&picture, control.delay_den / control.delay_num), (expected, 30));
        }
        png.finish().unwrap();
    }
}

#[test]
fn paths_start_at_the_script_wherever_the_command_is_run() {
    let folder = walker();
    folder.render("game.LUA --frames 2");
    std::fs::create_dir(folder.0.path().join("a b;?")).unwrap();
    folder.write("a b;?/art.png", folder.read("out.png"));
    folder.write("a b;?/art.lua", "return require('fellswoop').load_image 'art.png'");
    let draw = "function(canvas) canvas:draw_image(require 'art', 1, 0) end";
    folder.write("a b;?/main.lua", format!("return {{ width = 3, height = 1, draw = {draw} }}"));
    assert!(folder.command("render -o out.png").arg("a b;?/main.lua").status().unwrap().success());
    assert_eq!(pixels(&folder.picture()), WALK[2]);
}

#[test]
fn a_call_that_is_skipped_in_every_frame_is_told_of_once() {
    let folder = Folder::new();
    folder.write("game.lua", "return { draw = function(canvas) canvas:set_fill 'rde' end }");
    let run = folder.run("render game.lua --frames 5 --stats -o out.png");
    assert_eq!((run.status, run.stderr.lines().count()), (Some(0), 1), "{run:?}");
    assert!(run.stderr.starts_with("warning: game.lua: skipped `set_fill`"), "{run:?}");
    let stats: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((&stats["bytes"], &stats["skipped"]), (&6.into(), &1.into()));
}

#[test]
fn inspect_lists_the_first_frame() {
    let listing = walker().quietly("inspect game.LUA");
    assert!(listing.contains("fill_rect x=0.0 y=0.0 width=1.0 height=1.0"), "{listing}");
}

#[test]
fn the_definitions_are_printed() {
    assert_eq!(Folder::new().quietly("definitions"), fellswoop::lua::definitions());
}
