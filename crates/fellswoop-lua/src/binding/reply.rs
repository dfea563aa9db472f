//! Lua values from a function's results.

use mlua::{Lua, MultiValue, Value};

use super::{Function, Mistake, Results, Scalar, later::leave};

/// One result.
pub trait Returned: Sized + 'static {
    /// The type, as the language server spells it.
    fn kind() -> String;

    fn make(self, lua: &Lua) -> Result<Value, Mistake>;

    /// The same value, if Lua need not allocate for it.
    #[inline(always)]
    fn scalar(&self) -> Option<Scalar> {
        None
    }
}

/// All of a function's results.
pub trait Reply {
    fn kinds() -> Vec<String>;
    fn send(self, function: &'static Function) -> Results;
}

impl Reply for () {
    fn kinds() -> Vec<String> {
        Vec::new()
    }

    #[inline(always)]
    fn send(self, _: &'static Function) -> Results {
        Results::Now([None; 4])
    }
}

impl<T: Returned> Reply for T {
    fn kinds() -> Vec<String> {
        vec![T::kind()]
    }

    #[inline(always)]
    fn send(self, function: &'static Function) -> Results {
        match self.scalar() {
            scalar @ Some(_) => Results::Now([scalar, None, None, None]),
            None => later(|_, _| Ok(self)).send(function),
        }
    }
}

/// Up to four numbers.
impl<T: Returned + Copy, const N: usize> Reply for [T; N] {
    fn kinds() -> Vec<String> {
        vec![T::kind(); N]
    }

    #[inline(always)]
    fn send(self, _: &'static Function) -> Results {
        const { assert!(N <= 4) };
        Results::Now(std::array::from_fn(|index| self.get(index)?.scalar()))
    }
}

/// A result that takes the Lua state to work out. It is also given the call's arguments.
pub struct Later<T>(Box<Work<T>>);

type Work<T> = dyn FnOnce(&Lua, MultiValue) -> Result<T, Mistake>;

pub fn later<T>(work: impl FnOnce(&Lua, MultiValue) -> Result<T, Mistake> + 'static) -> Later<T> {
    Later(Box::new(work))
}

impl<T: Returned> Reply for Later<T> {
    fn kinds() -> Vec<String> {
        vec![T::kind()]
    }

    fn send(self, function: &'static Function) -> Results {
        leave(move |lua, arguments| {
            let result = self.0(lua, arguments).and_then(|result| result.make(lua));
            result.map_err(|mistake| mistake.in_function(function))
        });
        Results::Later
    }
}

macro_rules! scalars {
    ($($type:ty: $kind:literal $variant:ident),*) => {$(
        impl Returned for $type {
            fn kind() -> String {
                $kind.into()
            }

            fn make(self, _: &Lua) -> Result<Value, Mistake> {
                Ok(Value::$variant(self as _))
            }

            #[inline(always)]
            fn scalar(&self) -> Option<Scalar> {
                Some(Scalar::$variant(*self as _))
            }
        }
    )*};
}

scalars! {
    bool: "boolean" Boolean, f32: "number" Number, f64: "number" Number, u8: "integer" Integer,
    i32: "integer" Integer, u32: "integer" Integer, i64: "integer" Integer,
    u64: "integer" Integer, usize: "integer" Integer
}

impl Returned for String {
    fn kind() -> String {
        "string".into()
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        Ok(Value::String(lua.create_string(self)?))
    }
}

impl<T: Returned> Returned for Option<T> {
    fn kind() -> String {
        T::kind() + "?"
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        self.map_or(Ok(Value::Nil), |value| value.make(lua))
    }

    #[inline(always)]
    fn scalar(&self) -> Option<Scalar> {
        self.as_ref().map_or(Some(Scalar::Nil), T::scalar)
    }
}

impl<T: Returned> Returned for Vec<T> {
    fn kind() -> String {
        T::kind() + "[]"
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        let array = lua.create_table_with_capacity(self.len(), 0)?;
        for (element, index) in self.into_iter().zip(1..) {
            array.raw_seti(index, element.make(lua)?)?;
        }
        Ok(Value::Table(array))
    }
}
