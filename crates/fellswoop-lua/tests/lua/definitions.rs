//! The definitions file, read as text, against the functions that a script really gets.

use std::fs;

use fellswoop::{
    app::{Config, Headless},
    lua::{ScriptError, definitions, mlua::Table},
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

/// How many functions were checked, or the first that differs.
fn check(definitions: &str) -> Result<usize, ScriptError> {
    let folder = Folder::new();
    crate::files::write_assets(&folder);
    let script = folder.load(include_str!("definitions.lua"))?;
    let (lua, globals) = (script.lua(), script.lua().globals());
    globals.set("DEFINITIONS", definitions)?;
    let methods = |_: &_, object: Table| object.metatable().unwrap().get::<Table>("__index");
    globals.set("methods_of", lua.create_function(methods)?)?;

    let mut app = Headless::new(Config::new("", 8, 8), script).unwrap();
    app.step().unwrap();
    app.app().error().map_or_else(|| Ok(globals.get("CHECKED")?), |error| Err(error.clone()))
}

#[test]
fn every_function_takes_and_gives_what_is_declared_and_there_is_no_other() {
    let declared = definitions().lines().filter(|line| line.starts_with("function ")).count();
    assert_eq!(check(&definitions()), Ok(declared));
}

#[test]
fn a_wrong_definition_would_be_caught() {
    for (right, wrong, blamed) in [
        ("@param angle number", "@param angle boolean", "Canvas rotate"),
        ("@param angle number", "@param angle? number", "Canvas rotate"),
        ("@return fellswoop.Batch", "@return fellswoop.Bank", "fs batch"),
        ("function Canvas:save() end", "", "Canvas save is not declared"),
    ] {
        let error = check(&definitions().replace(right, wrong)).unwrap_err().to_string();
        assert!(error.contains(blamed), "{error}");
    }
}
