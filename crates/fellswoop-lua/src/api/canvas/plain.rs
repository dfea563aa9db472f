//! The calls that come straight from the opcode table.

use super::Easel;
use crate::binding::Function;

macro_rules! bind_rows {
    ($($(in $owner:ident)? [$($doc:literal)+] $name:ident $arguments:tt;)*) => {
        &[$(bind_row!($(in $owner)? [$($doc)+] $name $arguments)),*]
    };
}

macro_rules! bind_row {
    (in Canvas [$($doc:literal)+] $name:ident($($argument:ident: $type:ty),*)) => {
        functions! { easel: Easel =>
            $(#[doc = $doc])+
            fn $name($($argument: $type),*) {
                easel.canvas.$name($($argument),*);
            }
        }
    };
    ($($other:tt)*) => { &[] };
}

/// For each opcode, its method if it is one, and otherwise nothing.
pub const METHODS: &[&[Function]] = fellswoop_record::with_opcodes!(bind_rows);
