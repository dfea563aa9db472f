//! The wire format: commands end to end, each an opcode byte and its little-endian arguments.
//!
//! [`Command`], its encoder and decoder, the plain [`Canvas`](crate::Canvas) calls and
//! [`OPCODES`] all come from the one table in `opcodes.rs`.

mod argument;
#[macro_use]
mod generate;
mod opcodes;

pub(crate) use argument::Argument;
pub use argument::{Array, ColoredCircle, ColoredRect, Str, Text};
pub use opcodes::{Command, OPCODES};

/// One row of the opcode table.
#[derive(Debug)]
pub struct Opcode {
    /// The byte that starts the command.
    pub code: u8,
    /// Its name in listings and reports.
    pub name: &'static str,
    /// The name and the type of each argument, in order.
    pub arguments: &'static [(&'static str, &'static str)],
    /// What it does, in Markdown.
    pub effect: &'static str,
}

impl Opcode {
    /// The row for this byte.
    pub fn find(code: u8) -> Option<&'static Self> {
        OPCODES.binary_search_by_key(&code, |opcode| opcode.code).ok().map(|row| &OPCODES[row])
    }
}

/// Bytes that are not a command. Whatever came before them still counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    /// No command starts with this byte.
    #[error("unknown opcode 0x{opcode:02x} at byte {offset}")]
    UnknownOpcode {
        /// The byte.
        opcode: u8,
        /// Where it is.
        offset: usize,
    },
    /// The bytes end within a command.
    #[error("`{command}` at byte {offset} is cut short")]
    Truncated {
        /// The command's name.
        command: &'static str,
        /// Where it starts.
        offset: usize,
    },
}

impl DecodeError {
    /// Says why no command could be read where `opcode` stands.
    #[cold]
    fn at(offset: usize, opcode: u8) -> Self {
        match Opcode::find(opcode) {
            Some(row) => Self::Truncated { command: row.name, offset },
            None => Self::UnknownOpcode { opcode, offset },
        }
    }

    /// Where the bad command starts.
    pub fn offset(&self) -> usize {
        match *self {
            Self::UnknownOpcode { offset, .. } | Self::Truncated { offset, .. } => offset,
        }
    }
}

/// Iterates over commands and their offsets. An error is the last item.
#[inline]
pub fn decode(bytes: &[u8]) -> Commands<'_> {
    Commands { rest: bytes, len: bytes.len() }
}

/// The iterator of [`decode`].
#[derive(Clone, Debug)]
pub struct Commands<'a> {
    rest: &'a [u8],
    len: usize,
}

impl<'a> Iterator for Commands<'a> {
    type Item = Result<(usize, Command<'a>), DecodeError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (offset, &opcode) = (self.len - self.rest.len(), self.rest.first()?);
        Some(match Command::decode(&mut self.rest) {
            Some(command) => Ok((offset, command)),
            None => {
                self.rest = &[];
                Err(DecodeError::at(offset, opcode))
            }
        })
    }
}
