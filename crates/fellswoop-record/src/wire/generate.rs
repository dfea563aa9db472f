//! Expands the opcode table into everything that depends on it.

/// A row is `code Variant = name(arguments);`. With `in Canvas` before the semicolon, the row is
/// also a method of the canvas, with the same arguments and documentation.
macro_rules! opcodes {
    ($(
        $(#[doc = $doc:literal])+
        $code:literal $variant:ident = $name:ident($($argument:ident: $type:ty),*) $(in $owner:ident)?;
    )*) => {
        /// One decoded command.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[expect(missing_docs, reason = "each variant explains its arguments")]
        pub enum Command<'a> {
            $($(#[doc = $doc])+ $variant { $($argument: $type),* },)*
        }

        /// Every opcode, in order of its byte.
        pub const OPCODES: &[Opcode] = Command::TABLE;

        impl<'a> Command<'a> {
            const TABLE: &'static [Opcode] = &[$(Opcode {
                code: $code,
                name: stringify!($name),
                arguments: &[$((stringify!($argument), <$type as Argument<'a>>::TYPE)),*],
                effect: concat!($($doc),+),
            }),*];

            /// The command's name in the opcode table.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => stringify!($name),)*
                }
            }

            /// How many bytes the command takes.
            #[inline(always)]
            pub fn size(&self) -> usize {
                match self {
                    $(Self::$variant { $($argument),* } => 1 $(+ $argument.size())*,)*
                }
            }

            /// Whether no `f32` argument is NaN or infinite. Arrays and sprites are not searched.
            #[inline(always)]
            pub fn is_finite(&self) -> bool {
                match self {
                    $(Self::$variant { $($argument),* } => true $(& Argument::is_finite($argument))*,)*
                }
            }

            /// Takes a command from the front of `input`, if a whole one is there.
            #[inline(always)]
            pub(super) fn decode(input: &mut &'a [u8]) -> Option<Self> {
                match u8::read(input)? {
                    $($code => Some(Self::$variant { $($argument: Argument::read(input)?),* }),)*
                    _ => None,
                }
            }

            /// Fills `out`, which is [`size`](Self::size) bytes long.
            #[inline(always)]
            pub(crate) fn encode(self, mut out: &mut [u8]) {
                match self {
                    $(Self::$variant { $($argument),* } => {
                        u8::write($code, &mut out);
                        $($argument.write(&mut out);)*
                    })*
                }
            }
        }

        /// The name, then `argument=value` for each.
        impl std::fmt::Display for Command<'_> {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(self.name())?;
                match self {
                    $(Self::$variant { $($argument),* } => {
                        $(write!(out, " {}={:?}", stringify!($argument), $argument)?;)*
                    })*
                }
                Ok(())
            }
        }

        $(method! { $(in $owner)? [$($doc)+] $variant $name($($argument: $type),*) })*

        /// For bindings: hands every row of the table to a macro of theirs.
        #[doc(hidden)]
        #[macro_export]
        macro_rules! with_opcodes {
            ($callback:ident) => {
                $callback! { $($(in $owner)? [$($doc)+] $name($($argument: $type),*);)* }
            };
        }
    };
}

macro_rules! method {
    (in $owner:ident [$($doc:literal)+] $variant:ident $name:ident($($argument:ident: $type:ty),*)) => {
        impl $owner {
            $(#[doc = $doc])+
            #[inline]
            #[allow(clippy::too_many_arguments, reason = "these are Canvas 2D's own signatures")]
            pub fn $name(&mut self, $($argument: $type),*) {
                self.record(Command::$variant { $($argument),* });
            }
        }
    };
    ([$($doc:literal)+] $($row:tt)*) => {};
}
