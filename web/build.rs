//! Joins the player's modules into one script, since a wasm-bindgen snippet cannot import.
//!
//! That takes no parser, because the modules keep to three rules: no two share a top-level name,
//! an import renames nothing, and a comment has its lines to itself unless it is a `/** */`.
//! Without the `resources` feature, all that `js/resources` exports is a function that says so.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

const LEFT_OUT: &str =
    r#"function leftOut(){throw rejected("this build has no `resources` feature")}"#;

fn main() {
    println!("cargo::rerun-if-changed=js");
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch != "wasm32") {
        return;
    }
    let mut script = String::from(LEFT_OUT);
    join(Path::new("js/bridge.js"), &mut Vec::new(), &mut script);
    script.push_str("export{Bridge}\n");
    // The attribute takes only a literal.
    let wrapper = format!(
        "macro_rules! with_script {{
            ($($item:tt)*) => {{ #[wasm_bindgen(inline_js = {script:?})] $($item)* }};
        }}"
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    fs::write(out.join("with_script.rs"), wrapper).expect("the build folder is writable");
}

/// Appends a module after those that it imports, unless it is there already.
fn join(module: &Path, joined: &mut Vec<PathBuf>, script: &mut String) {
    let module = module.canonicalize().unwrap_or_else(|error| panic!("{module:?}: {error}"));
    if joined.contains(&module) {
        return;
    }
    joined.push(module.clone());
    let source = without_comments(&fs::read_to_string(&module).expect("a module is UTF-8"));
    if cfg!(not(feature = "resources")) && is_for_resources(&module) {
        return stand_in_for(&source, script);
    }
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if line.starts_with("import ") || line.starts_with("export * ") {
            let mut statement = [line].into_iter().chain(&mut lines);
            let name =
                statement.find_map(|line| line.split('"').nth(1)).expect("it names a module");
            join(&module.parent().expect("it is a file").join(name), joined, script);
        } else {
            append_compactly(line.strip_prefix("export ").unwrap_or(line), script);
        }
    }
}

fn is_for_resources(module: &Path) -> bool {
    Path::new("js/resources").canonicalize().is_ok_and(|folder| module.starts_with(folder))
}

fn stand_in_for(source: &str, script: &mut String) {
    let exports = source.lines().filter_map(|line| line.strip_prefix("export "));
    for name in exports.filter_map(|declaration| declaration.split([' ', '(']).nth(1)) {
        script.extend(["const ", name, "=leftOut;"]);
    }
}

fn without_comments(source: &str) -> String {
    let mut parts = source.split("/**");
    let first = parts.next().into_iter();
    let code: String =
        first.chain(parts.map(|part| part.split_once("*/").expect("a comment ends").1)).collect();
    code.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|l| [l, "\n"])
        .collect()
}

/// Keeps only the spaces that are in strings or keep two tokens apart.
fn append_compactly(line: &str, script: &mut String) {
    let is_word = |c: char| c.is_alphanumeric() || "_$".contains(c);
    let would_merge = |a, b| is_word(a) && is_word(b) || a == b && "+-".contains(a);
    let (mut quote, mut follows_space) = (None, true);
    for c in line.chars() {
        if c == ' ' && quote.is_none() {
            follows_space = true;
            continue;
        }
        if std::mem::take(&mut follows_space) && script.ends_with(|last| would_merge(last, c)) {
            script.push(' ');
        }
        if "\"`".contains(c) && !script.ends_with('\\') {
            quote = if quote == Some(c) { None } else { quote.or(Some(c)) };
        }
        script.push(c);
    }
}
