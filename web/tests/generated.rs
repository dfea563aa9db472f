//! Makes the player's decoder, and the table that its tests encode by, from the opcode table.

use std::fmt::Write;

use fellswoop_record::wire::{OPCODES, Opcode};

const NOTICE: &str = "// Generated from the opcode table. To rewrite it, run\n\
                      // `FELLSWOOP_BLESS=1 cargo test -p fellswoop-player`.\n";

/// How an argument lies on the wire.
#[derive(Clone, Copy)]
enum Shape {
    Fixed(usize),
    String,
    /// With the size of an element.
    Array(usize),
}

fn shape(kind: &str) -> Shape {
    let size = |kind| match kind {
        "u8" | "flag" => 1,
        "u16" => 2,
        "f32" | "u32" | "id" | "rgba" => 4,
        "point" => 8,
        "point64" | "cell" | "circle" => 16,
        "rect" => 20,
        "sprite" => 32,
        _ => panic!("the player has no type `{kind}`"),
    };
    match kind.strip_suffix("[]") {
        Some(element) => Shape::Array(size(element)),
        None if kind == "str" => Shape::String,
        None => Shape::Fixed(size(kind)),
    }
}

/// The sizes of the fixed parts, with the size of an element between each two.
fn layout(opcode: &Opcode) -> Vec<usize> {
    let mut sizes = vec![1];
    for &(_, kind) in opcode.arguments {
        match shape(kind) {
            Shape::Fixed(size) => *sizes.last_mut().unwrap() += size,
            Shape::String => sizes.extend([0, 0]),
            Shape::Array(element) => sizes.extend([element, 0]),
        }
    }
    sizes
}

/// The JS for each argument's value or values.
fn reads(opcode: &Opcode) -> Vec<String> {
    let shapes = || opcode.arguments.iter().map(|&(_, kind)| shape(kind));
    let (mut base, mut offset, mut values) = ("at".to_owned(), 1, Vec::new());
    for (index, &(_, kind)) in opcode.arguments.iter().enumerate() {
        let at = |more: usize| format!("{base} + {}", offset + more);
        let size_to_end = shapes().skip(index).try_fold(0, |sum, shape| match shape {
            Shape::Fixed(size) => Some(sum + size),
            _ => None,
        });
        let place = match size_to_end {
            Some(size) if base != "at" => format!("next - {size}"),
            _ => at(0),
        };
        let get = |getter| format!("view.get{getter}({place}, true)");
        values.push(match kind {
            "f32" => get("Float32"),
            "u16" => get("Uint16"),
            "u32" | "id" => get("Uint32"),
            "rgba" => get("Int32"),
            "flag" => format!("view.getUint8({place}) > 0"),
            "str" => format!("replay.string({place})"),
            "sprite" => place.clone(),
            _ if kind.ends_with("[]") => format!("{}, {}", at(4), get("Uint32")),
            _ => panic!("the player has no argument of type `{kind}`"),
        });
        (base, offset) = match shape(kind) {
            Shape::Fixed(size) => (base, offset + size),
            Shape::String => (format!("{base} + {}", get("Uint16")), offset + 2),
            Shape::Array(size) => (format!("{base} + {size} * {}", get("Uint32")), offset + 4),
        };
    }
    values
}

fn signature(opcode: &Opcode) -> String {
    let parameters = opcode.arguments.iter().map(|&(name, kind)| match kind {
        "flag" => format!(", {name}: boolean"),
        "str" => format!(", {name}: string"),
        _ if kind.ends_with("[]") => format!(", {name}: number, {name}_count: number"),
        _ => format!(", {name}: number"),
    });
    format!("(replay: Replay{}) => void", parameters.collect::<String>())
}

fn lines(line: impl Fn(&Opcode) -> String) -> String {
    OPCODES.iter().fold(String::new(), |mut lines, opcode| {
        writeln!(lines, "{}", line(opcode)).unwrap();
        lines
    })
}

#[track_caller]
fn assert_current(file: &str, code: &str) {
    let (path, code) =
        (format!("{}/{file}", env!("CARGO_MANIFEST_DIR")), [NOTICE, code].join("\n"));
    if std::env::var("FELLSWOOP_BLESS").is_ok_and(|bless| bless == "1") {
        std::fs::write(&path, &code).unwrap();
    }
    let is_current = std::fs::read_to_string(path).unwrap().lines().eq(code.lines());
    assert!(is_current, "web/{file} is stale: run this test with FELLSWOOP_BLESS=1");
}

#[test]
fn the_decoder_is_up_to_date() {
    let names = lines(|opcode| format!("  {},", opcode.name));
    let types = lines(|opcode| format!(" * @property {{{}}} {}", signature(opcode), opcode.name));
    let rows = lines(|opcode| {
        let values: String = reads(opcode).iter().flat_map(|value| [", ", value]).collect();
        let Opcode { code, name, .. } = opcode;
        format!("  {code:#04x}: (replay, view, at, next) => {name}(replay{values}),")
    });
    let code = format!(
        r#"import {{
{names}}} from "./commands/index.js";

/** @import {{ Replay }} from "./replay.js" */

/**
 * @typedef {{object}} Command
{types} */

/**
 * By opcode, what plays the command between two offsets. One `switch` would be too large for the
 * engine to inline into, and each number that it passed on would be allocated.
 *
 * @type {{((replay: Replay, view: DataView, at: number, next: number) => void)[]}}
 */
export const DECODERS = Array.from({{
  length: 256,
{rows}}});
"#
    );
    assert_current("js/decoder.js", &code);
}

#[test]
fn the_layouts_are_up_to_date() {
    let rows = lines(|opcode| {
        let sizes: Vec<_> = layout(opcode).iter().map(usize::to_string).collect();
        format!("  {:#04x}: [{:?}, {}],", opcode.code, opcode.name, sizes.join(", "))
    });
    let code = format!(
        "/**
 * By opcode: the name, and the bytes before any string or array. Then for each of those, the size
 * of an element (0 for a string), and the bytes that follow it.
 *
 * @type {{Record<number, [string, number, ...number[]] | undefined>}}
 */
export const LAYOUTS = {{
{rows}}};
"
    );
    assert_current("js/layouts.js", &code);
}

#[test]
fn the_tests_table_is_up_to_date() {
    let rows = lines(|opcode| {
        let kinds = opcode.arguments.iter().map(|(_, kind)| format!(", {kind:?}"));
        format!("  {}: [{:#04x}{}],", opcode.name, opcode.code, kinds.collect::<String>())
    });
    let code = format!(
        "/** Each command's opcode, and the types of its arguments. */\n\
         export const OPCODES = {{\n{rows}}};\n"
    );
    assert_current("test/page/opcodes.js", &code);
}
