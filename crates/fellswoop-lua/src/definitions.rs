//! The API as the Lua language server reads it.

use std::fmt::{Result, Write};

use crate::{
    api,
    binding::{Description, Field, Function, Signature},
};

/// The text of a definitions file for the [Lua language server](https://luals.github.io), made from
/// the same declarations as the functions themselves.
pub fn definitions() -> String {
    let mut text = String::from(include_str!("definitions_head.lua"));
    write_all(&mut text).expect("a string takes any write");
    text
}

fn write_all(out: &mut String) -> Result {
    for function in api::functions() {
        write_function(out, "fs.", function)?;
    }
    for Description { name, doc, fields, methods } in api::types() {
        write_doc(out, doc)?;
        writeln!(out, "---@class fellswoop.{name}")?;
        for field @ Field { doc, .. } in &fields {
            writeln!(out, "---@field {}{doc}", typed(field))?;
        }
        if methods.iter().any(|method| method.name == "len") {
            writeln!(out, "---@operator len: integer")?;
        }
        if !methods.is_empty() {
            writeln!(out, "local {name} = {{}}")?;
        }
        for method in methods {
            write_function(out, &format!("{name}:"), method)?;
        }
    }
    writeln!(out, "\nreturn fs")
}

fn write_function(out: &mut String, owner: &str, function: &Function) -> Result {
    let Signature { parameters, results } = (function.signature)();
    write_doc(out, function.doc)?;
    for parameter in &parameters {
        writeln!(out, "---@param {}", typed(parameter))?;
    }
    if !results.is_empty() {
        writeln!(out, "---@return {}", results.join(", "))?;
    }
    let names: Vec<_> = parameters.iter().map(Field::lua_name).collect();
    writeln!(out, "function {owner}{}({}) end", function.name, names.join(", "))
}

fn write_doc(out: &mut String, doc: &str) -> Result {
    writeln!(out)?;
    doc.lines().try_for_each(|line| writeln!(out, "---{}", line.trim_start()))
}

fn typed(field: &Field) -> String {
    match field.kind.strip_suffix('?') {
        Some(kind) => format!("{}? {kind}", field.lua_name()),
        None => format!("{} {}", field.lua_name(), field.kind),
    }
}
