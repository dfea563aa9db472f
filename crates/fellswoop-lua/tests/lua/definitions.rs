//! The definitions file, read as text, against the functions that a script really gets.

use std::fs;

use fellswoop::{
    app::{Config, Headless},
    lua::{definitions, mlua::Table},
};

use crate::Folder;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/library/fellswoop.lua");

#[test]
fn the_file_is_up_to_date() {
    if std::env::var("FELLSWOOP_BLESS").is_ok_and(|bless| bless == "1") {
        fs::write(FILE, definitions()).unwrap();
    }
    let is_current = fs::read_to_string(FILE).unwrap().lines().eq(definitions().lines());
    assert!(is_current, "library/fellswoop.lua is stale: run this test with FELLSWOOP_BLESS=1");
}

#[test]
fn every_function_takes_and_gives_what_is_declared_and_there_is_no_other() {
    let folder = Folder::new();
    crate::files::write_assets(&folder);
    let script = folder.load(include_str!("definitions.lua")).unwrap();
    let (lua, globals) = (script.lua(), script.lua().globals());
    globals.set("DEFINITIONS", definitions()).unwrap();
    let methods = |_: &_, object: Table| object.metatable().unwrap().get::<Table>("__index");
    globals.set("methods_of", lua.create_function(methods).unwrap()).unwrap();

    let mut app = Headless::new(Config::new("", 8, 8), script).unwrap();
    app.step().unwrap();
    assert_eq!(app.app().error(), None);
    let declared = definitions().lines().filter(|line| line.starts_with("function ")).count();
    assert_eq!(globals.get::<usize>("CHECKED").unwrap(), declared);
}
