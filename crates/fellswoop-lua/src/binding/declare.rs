//! The macros that the API is written in.

/// A list of [`Function`](super::Function)s. After `name: Class =>` they are methods, whose bodies
/// have the object as `name`, by `&mut`. A body may use `?`.
macro_rules! functions {
    ($this:ident: $class:ty => $($functions:tt)*) => {
        functions!(@each [$this: $class] $($functions)*)
    };
    (@each $receiver:tt $(
        $(#[doc = $doc:literal])+
        fn $name:ident($($parameter:ident: $type:ty),* $(,)?) $(-> $result:ty)? $body:block
    )*) => {
        &[$(functions!(@one $receiver [$($doc)+] $name($($parameter: $type),*) ($($result)?) $body)),*]
    };
    (@one [$($this:ident: $class:ty)?] [$($doc:literal)+]
        $name:ident($($parameter:ident: $type:ty),*) ($($result:ty)?) $body:block
    ) => {{
        use $crate::binding;

        const FUNCTION: binding::Function = binding::Function {
            name: binding::plain_name(stringify!($name)),
            doc: concat!($($doc, "\n"),+),
            signature: || {
                let fields: &[fn(&mut Vec<binding::Field>)] =
                    &[$(|all| <$type as binding::Parameters>::describe(stringify!($parameter), all)),*];
                let mut parameters = Vec::new();
                fields.iter().for_each(|describe| describe(&mut parameters));
                let results = <functions!(@result $($result)?) as binding::Reply>::kinds();
                binding::Signature { parameters, results }
            },
            entry: binding::Entry::of::<Implementation>(),
        };

        struct Implementation;

        impl binding::Body for Implementation {
            #[inline(always)]
            #[allow(unused_variables, reason = "a function may have no use for its call or object")]
            fn run(call: &mut binding::Call<'_>) -> Result<binding::Results, binding::Mistake> {
                $(let object = <binding::Object<$class> as binding::Argument>::read(call.take())
                    .map_err(|mistake| {
                        mistake.in_receiver(&FUNCTION, <$class as binding::Class>::NOUN)
                    })?;)?
                let (before, mistake): (_, &mut Option<binding::Mistake>) = (call.taken(), &mut None);
                $(let Some($parameter) = <$type as binding::Parameters>::take(call, mistake) else {
                    let mistake = mistake.take().expect("`take` leaves one");
                    return Err(mistake.in_argument(&FUNCTION, call.taken() - before));
                };)*
                $(let $this = &mut *object.borrow_mut();)?
                let result = binding::attempt::<functions!(@result $($result)?)>(
                    #[inline(always)]
                    || {
                        let result = $body;
                        Ok(result)
                    },
                );
                let result = result.map_err(|mistake| mistake.in_function(&FUNCTION))?;
                Ok(binding::Reply::send(result, &FUNCTION))
            }
        }

        FUNCTION
    }};
    (@result) => { () };
    (@result $result:ty) => { $result };
    ($($functions:tt)*) => { functions!(@each [] $($functions)*) };
}

/// Makes a Rust type a [`Class`](super::Class). Its other items may follow in braces.
macro_rules! class {
    (
        $(#[doc = $doc:literal])+
        $type:ty as $name:ident, $noun:literal, $methods:expr $(, { $($item:item)* })?
    ) => {
        impl $crate::binding::Class for $type {
            const NAME: &'static str = stringify!($name);
            const NOUN: &'static str = $noun;
            const DOC: &'static str = concat!($($doc, "\n"),+);
            const METHODS: &'static [&'static [$crate::binding::Function]] = &$methods;

            #[inline(always)]
            fn with_objects<R>(
                visit: impl FnOnce(&mut $crate::binding::Objects<Self>) -> R,
            ) -> Option<R> {
                thread_local! {
                    static OBJECTS: std::cell::RefCell<$crate::binding::Objects<$type>> =
                        const { std::cell::RefCell::new($crate::binding::Objects::new()) };
                }
                OBJECTS.try_with(|objects| visit(&mut objects.borrow_mut())).ok()
            }

            $($($item)*)?
        }
    };
}

/// Parameters that several functions have in common, as a struct.
macro_rules! parameters {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident {
        $($field:ident: $type:ty),* $(,)?
    }) => {
        $(#[$attribute])*
        $visibility struct $name {
            $(pub $field: $type),*
        }

        impl $crate::binding::Parameters<'_> for $name {
            fn describe(_: &'static str, all: &mut Vec<$crate::binding::Field>) {
                $(<$type as $crate::binding::Parameters>::describe(stringify!($field), all);)*
            }

            #[inline(always)]
            fn take(
                call: &mut $crate::binding::Call<'_>,
                mistake: &mut Option<$crate::binding::Mistake>,
            ) -> Option<Self> {
                Some(Self { $($field: $crate::binding::Parameters::take(call, mistake)?),* })
            }
        }
    };
}

/// A table of options that a script passes. Each may be left out, and no other is taken.
macro_rules! options {
    ($(#[doc = $doc:literal])+ $visibility:vis struct $name:ident {
        $(#[doc = $field_doc:literal] $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[doc = $doc])+
        #[derive(Default)]
        $visibility struct $name {
            $(#[doc = $field_doc] pub $field: Option<$type>),*
        }

        describe!($name [$($doc)+] $(
            $field $field_doc <Option<$type> as $crate::binding::Argument>::kind()
        ),*);

        impl $crate::binding::Argument<'_> for $name {
            fn kind() -> String {
                concat!("fellswoop.", stringify!($name)).into()
            }

            fn read(slot: Option<$crate::binding::Slot<'_>>) -> Result<Self, $crate::binding::Mistake> {
                use $crate::binding::{Argument, Mistake};

                let mut options = Self::default();
                $crate::binding::plain_table(slot, "a table")?.for_each_field(|key, value| {
                    match key.bytes() {
                        $(Some(key) if key == stringify!($field).as_bytes() => {
                            options.$field = Argument::read(Some(value)).map_err(|mistake| {
                                mistake.within(format_args!(concat!(".", stringify!($field))))
                            })?;
                        })*
                        _ => {
                            let known = [$(stringify!($field)),*].join(", ");
                            let wanted = format_args!("a key among {known}");
                            return Err(Mistake::expected(wanted, Some(key)));
                        }
                    }
                    Ok(())
                })?;
                Ok(options)
            }
        }
    };
}

/// A table of data that a script is given, made from `value`.
macro_rules! record {
    ($(#[doc = $doc:literal])+ $name:ident, from $value:ident: $source:ty {
        $(#[doc = $field_doc:literal] $field:ident: $type:ty = $get:expr),* $(,)?
    }) => {
        pub struct $name(pub $source);

        describe!($name [$($doc)+] $(
            $field $field_doc <$type as $crate::binding::Returned>::kind()
        ),*);

        impl $crate::binding::Returned for $name {
            fn kind() -> String {
                concat!("fellswoop.", stringify!($name)).into()
            }

            fn make(self, lua: &mlua::Lua) -> Result<mlua::Value, $crate::binding::Mistake> {
                let (table, $value) = (lua.create_table()?, self.0);
                $(
                    let field = <$type as $crate::binding::Returned>::make($get, lua)?;
                    table.raw_set(stringify!($field), field)?;
                )*
                Ok(mlua::Value::Table(table))
            }
        }
    };
}

macro_rules! describe {
    ($name:ident [$($doc:literal)+] $($field:ident $field_doc:literal $kind:expr),*) => {
        impl $name {
            pub fn describe() -> $crate::binding::Description {
                let fields = vec![$($crate::binding::Field {
                    name: stringify!($field),
                    kind: $kind,
                    doc: $field_doc,
                }),*];
                let (name, doc) = (stringify!($name), concat!($($doc, "\n"),+));
                $crate::binding::Description { name, doc, fields, methods: Vec::new() }
            }
        }
    };
}
