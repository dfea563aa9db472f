//! Turns Rust functions into Lua ones. Each is declared once, with `functions!`, and that gives its
//! entry point, its error messages and its lines in the language server's definitions.

mod argument;
#[macro_use]
mod declare;
pub mod later;
mod mistake;
mod object;
mod raw;
mod reply;

pub use argument::{Argument, Callback, Either, Flat, OneOrMany, Parameters, Text, plain_table};
pub use mistake::Mistake;
pub use object::{Class, Metatables, Object, Objects};
pub use raw::{Body, Call, Entry, Results, Scalar, Slot, Type, harmless_debug_library};
pub use reply::{Later, Reply, Returned, later};

/// The name that scripts `require`.
pub const MODULE: &str = "fellswoop";

/// A function of the module, or a method of a class.
pub struct Function {
    pub name: &'static str,
    pub doc: &'static str,
    pub signature: fn() -> Signature,
    pub entry: Entry,
}

/// Types are spelt as the language server reads them.
pub struct Signature {
    pub parameters: Vec<Field>,
    pub results: Vec<String>,
}

/// A parameter, or a field of a table.
pub struct Field {
    pub name: &'static str,
    pub kind: String,
    pub doc: &'static str,
}

/// A class, or a plain table with known fields.
pub struct Description {
    pub name: &'static str,
    pub doc: &'static str,
    pub fields: Vec<Field>,
    pub methods: Vec<&'static Function>,
}

impl Description {
    pub fn of<T: Class>() -> Self {
        Self { name: T::NAME, doc: T::DOC, fields: Vec::new(), methods: T::methods() }
    }
}

/// Gives `?` somewhere to return to.
#[inline(always)]
pub fn attempt<R>(body: impl FnOnce() -> Result<R, Mistake>) -> Result<R, Mistake> {
    body()
}

/// Without the `r#` that lets Rust spell a keyword such as `move`.
pub const fn plain_name(name: &'static str) -> &'static str {
    if let [b'r', b'#', ..] = name.as_bytes() { name.split_at(2).1 } else { name }
}

impl Field {
    /// `end` is a keyword in Lua.
    pub fn lua_name(&self) -> &'static str {
        if self.name == "end" { "stop" } else { plain_name(self.name) }
    }
}
