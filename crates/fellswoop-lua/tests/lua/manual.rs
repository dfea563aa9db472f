//! The Lua guide and the cheat sheet.

use std::collections::BTreeSet;

use fellswoop::lua::definitions;

use crate::{Folder, files::write_assets};

#[test]
fn the_guide_s_programs_run() {
    let folder = Folder::new();
    write_assets(&folder);
    let sprites = fellswoop::Image::new(128, 128).unwrap();
    fellswoop::save_png(&sprites, folder.path("sprites.png")).unwrap();
    let blocks = include_str!("../../../../docs/lua.md").split("```lua").skip(1);
    let programs: Vec<_> = blocks.map(|block| block.split("```").next().unwrap()).collect();
    assert!(programs.len() > 3);
    for program in programs {
        if program.contains("return {") {
            let mut app = folder.start(program);
            assert_eq!(app.step().unwrap().skipped, []);
            assert_eq!(app.app().error(), None);
        } else {
            folder.draw(program);
        }
    }
}

#[test]
fn the_cheat_sheet_names_every_function() {
    let sheet = include_str!("../../../../docs/cheat-sheet.md");
    let code = sheet.split('`').skip(1).step_by(2);
    let words: BTreeSet<_> =
        code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    let definitions = definitions();
    let functions = definitions.lines().filter_map(|line| line.strip_prefix("function "));
    let names = functions.map(|function| function.split(['.', ':', '(']).nth(1).unwrap());
    assert_eq!(Vec::from_iter(names.filter(|name| !words.contains(name))), [""; 0]);
}
