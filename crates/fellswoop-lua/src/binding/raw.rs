//! The only code that touches Lua's stack. A call through it costs under half of one through
//! mlua's safe methods.
//!
//! Lua raises an error with `longjmp`, and may run finalizers whenever it allocates. So while a
//! function's body runs, this file uses only those parts of the C API that do neither: it reads
//! values, and pushes numbers. Whatever needs more is left to [`later`], once the body has returned.

#![expect(unsafe_code, reason = "the C API is what makes a call cheap")]

use std::{
    ffi::c_int,
    marker::PhantomData,
    panic::{AssertUnwindSafe, catch_unwind},
    ptr::NonNull,
};

use mlua::{Lua, Table, ffi};

use super::{Mistake, later};

/// The slots that a table is read through. Its elements are popped this many at a time.
const ROOM: usize = 16;

/// The Rust side of a function.
pub trait Body {
    fn run(call: &mut Call<'_>) -> Result<Results, Mistake>;
}

/// A C function that runs a [`Body`].
#[derive(Clone, Copy)]
pub struct Entry(ffi::lua_CFunction);

impl Entry {
    pub const fn of<B: Body>() -> Self {
        Self(enter::<B>)
    }

    /// The function as a Lua value. `finisher` is [`later::finisher`].
    pub fn create(self, lua: &Lua, finisher: &mlua::Function) -> mlua::Result<mlua::Function> {
        // SAFETY: The one argument becomes the upvalue, and an error here has nothing to drop.
        unsafe { lua.exec_raw(finisher, |state| ffi::lua_pushcclosure(state, self.0, 1)) }
    }
}

/// The functions of Lua's `debug` library that only read. mlua withholds the whole of it, because
/// others can corrupt memory.
pub fn harmless_debug_library(lua: &Lua) -> mlua::Result<Table> {
    // SAFETY: It makes a table and nothing else, and that table goes no further.
    let whole: Table = unsafe { lua.create_c_function(ffi::luaopen_debug) }?.call(())?;
    lua.load(include_str!("debug.lua")).set_name("=fellswoop").call(whole)
}

/// What a body gives back.
pub enum Results {
    /// These, up to the first `None`.
    Now([Option<Scalar>; 4]),
    /// What the job that is waiting in [`later`] makes.
    Later,
}

/// A value that can be pushed without allocating.
#[derive(Clone, Copy)]
pub enum Scalar {
    Nil,
    Boolean(bool),
    Integer(i64),
    Number(f64),
}

unsafe extern "C-unwind" fn enter<B: Body>(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua calls this with its own running state.
    let (running, count) = unsafe { (NonNull::new_unchecked(state), ffi::lua_gettop(state)) };
    let run = || match B::run(&mut Call { state: running, count, taken: 0, frame: PhantomData }) {
        // SAFETY: A C function has 20 free slots, and a `Slot` pops all that it pushes.
        Ok(Results::Now(results)) => Some(unsafe { push(state, results) }),
        Ok(Results::Later) => None,
        Err(mistake) => later::complain(mistake),
    };
    match catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(later::apologise) {
        Some(pushed) => pushed,
        // SAFETY: `create` gave this function its upvalue, and nothing here is left to drop.
        None => unsafe { finish(state, count) },
    }
}

#[inline(always)]
unsafe fn push(state: *mut ffi::lua_State, results: [Option<Scalar>; 4]) -> c_int {
    let mut pushed = 0;
    while let Some(&Some(result)) = results.get(pushed) {
        // SAFETY: The caller vouches for the room.
        unsafe {
            match result {
                Scalar::Nil => ffi::lua_pushnil(state),
                Scalar::Boolean(value) => ffi::lua_pushboolean(state, value.into()),
                Scalar::Integer(value) => ffi::lua_pushinteger(state, value),
                Scalar::Number(value) => ffi::lua_pushnumber(state, value),
            }
        }
        pushed += 1;
    }
    pushed as c_int
}

/// Hands the arguments to the finisher, which gives a result and, after a mistake, a message.
#[cold]
unsafe fn finish(state: *mut ffi::lua_State, count: c_int) -> c_int {
    // SAFETY: This never needs more than three of the 20 free slots that a C function has.
    unsafe {
        ffi::lua_settop(state, count);
        ffi::lua_pushvalue(state, ffi::lua_upvalueindex(1));
        ffi::lua_insert(state, 1);
        ffi::lua_call(state, count, 2);
        if ffi::lua_isnil(state, 2) != 0 {
            ffi::lua_settop(state, 1);
            return 1;
        }
        ffi::luaL_where(state, 1);
        ffi::lua_insert(state, 2);
        ffi::lua_concat(state, 2);
        ffi::lua_error(state)
    }
}

/// The arguments of the running function, which stay on the stack for `'a`.
pub struct Call<'a> {
    state: NonNull<ffi::lua_State>,
    count: c_int,
    taken: c_int,
    frame: PhantomData<&'a ()>,
}

impl<'a> Call<'a> {
    /// The next argument, or `None` past the last.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Slot<'a>> {
        self.taken += 1;
        (self.taken <= self.count).then(|| Slot::new(self.state, self.taken))
    }

    /// How many arguments have been asked for.
    #[inline(always)]
    pub fn taken(&self) -> usize {
        self.taken as usize
    }

    #[inline(always)]
    pub fn is_exhausted(&self) -> bool {
        self.taken >= self.count
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Nil,
    Boolean,
    Number,
    String,
    Table,
    Function,
    Other,
}

/// A value that stays at its place on the stack for `'a`. That makes its index valid, which is all
/// that the reading functions below ask.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    state: NonNull<ffi::lua_State>,
    index: c_int,
    frame: PhantomData<&'a ()>,
}

impl<'a> Slot<'a> {
    #[inline(always)]
    fn new(state: NonNull<ffi::lua_State>, index: c_int) -> Self {
        Self { state, index, frame: PhantomData }
    }

    #[inline(always)]
    fn state(self) -> *mut ffi::lua_State {
        self.state.as_ptr()
    }

    #[inline(always)]
    pub fn kind(self) -> Type {
        // SAFETY: The index is valid.
        match unsafe { ffi::lua_type(self.state(), self.index) } {
            ffi::LUA_TNIL => Type::Nil,
            ffi::LUA_TBOOLEAN => Type::Boolean,
            ffi::LUA_TNUMBER => Type::Number,
            ffi::LUA_TSTRING => Type::String,
            ffi::LUA_TTABLE => Type::Table,
            ffi::LUA_TFUNCTION => Type::Function,
            _ => Type::Other,
        }
    }

    /// Its place among the arguments, from 1, if it is one.
    pub fn position(self) -> usize {
        self.index as usize
    }

    #[inline(always)]
    pub fn is_true(self) -> bool {
        // SAFETY: The index is valid.
        unsafe { ffi::lua_toboolean(self.state(), self.index) != 0 }
    }

    /// As in all of Lua, a string that spells a number counts as one.
    #[inline(always)]
    pub fn number(self) -> Option<f64> {
        let mut is_number = 0;
        // SAFETY: The index is valid.
        let number = unsafe { ffi::lua_tonumberx(self.state(), self.index, &mut is_number) };
        (is_number != 0).then_some(number)
    }

    /// A float counts if it is whole.
    #[inline(always)]
    pub fn integer(self) -> Option<i64> {
        let mut is_integer = 0;
        // SAFETY: The index is valid.
        let integer = unsafe { ffi::lua_tointegerx(self.state(), self.index, &mut is_integer) };
        (is_integer != 0).then_some(integer)
    }

    /// Whether it is an integer, and no float.
    pub fn is_integer(self) -> bool {
        // SAFETY: The index is valid.
        unsafe { ffi::lua_isinteger(self.state(), self.index) != 0 }
    }

    #[inline(always)]
    pub fn bytes(self) -> Option<&'a [u8]> {
        let mut len = 0;
        // SAFETY: A string needs no converting. Its bytes never move or change, and the stack keeps
        // them alive for `'a`.
        (self.kind() == Type::String).then(|| unsafe {
            let start = ffi::lua_tolstring(self.state(), self.index, &mut len);
            std::slice::from_raw_parts(start.cast(), len)
        })
    }

    /// What tells a table from every other value that is alive. Numbers and the like give 0.
    #[inline(always)]
    pub fn address(self) -> usize {
        // SAFETY: The index is valid.
        unsafe { ffi::lua_topointer(self.state(), self.index).addr() }
    }

    /// The length of a table's array part, or 0. Here and below, no metamethod is run.
    pub fn len(self) -> usize {
        // SAFETY: The index is valid.
        self.table_top().map_or(0, |_| unsafe { ffi::lua_rawlen(self.state(), self.index) })
    }

    /// Shows `visit` a table's elements in order, each with its index from 1.
    #[inline]
    pub fn for_each_element(
        self,
        mut visit: impl FnMut(usize, Slot<'_>) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        let (Some(top), len) = (self.table_top(), self.len()) else { return Ok(()) };
        for first in (1..=len).step_by(ROOM) {
            let outcome = (first..(first + ROOM).min(len + 1)).zip(top + 1..).try_for_each(
                |(index, place)| {
                    // SAFETY: This is a table, and there is room.
                    unsafe { ffi::lua_rawgeti(self.state(), self.index, index as i64) };
                    visit(index, Slot::new(self.state, place))
                },
            );
            // SAFETY: No slot above the old top has outlived its visit.
            unsafe { ffi::lua_settop(self.state(), top) };
            outcome?;
        }
        Ok(())
    }

    /// Shows `visit` each of a table's keys with its value.
    pub fn for_each_field(
        self,
        mut visit: impl FnMut(Slot<'_>, Slot<'_>) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        let Some(top) = self.table_top() else { return Ok(()) };
        let mut outcome = Ok(());
        // SAFETY: This is a table and there is room. No `Slot` can change the key or the table,
        // so `lua_next` cannot fail.
        unsafe {
            ffi::lua_pushnil(self.state());
            while outcome.is_ok() && ffi::lua_next(self.state(), self.index) != 0 {
                outcome = visit(Slot::new(self.state, top + 1), Slot::new(self.state, top + 2));
                ffi::lua_settop(self.state(), top + 1);
            }
            ffi::lua_settop(self.state(), top);
        }
        outcome
    }

    /// Shows `visit` a table's metatable, if it has one.
    pub fn with_metatable<R>(self, visit: impl FnOnce(Slot<'_>) -> R) -> Option<R> {
        let top = self.table_top()?;
        // SAFETY: There is room, and the slot cannot outlive the visit.
        unsafe {
            let has_one = ffi::lua_getmetatable(self.state(), self.index) != 0;
            let result = has_one.then(|| visit(Slot::new(self.state, top + 1)));
            ffi::lua_settop(self.state(), top);
            result
        }
    }

    /// If this is a table, the top of the stack, with [`ROOM`] free above it.
    fn table_top(self) -> Option<c_int> {
        // SAFETY: Growing the stack changes no index, raises no error and runs no finalizer.
        (self.kind() == Type::Table).then(|| unsafe {
            assert!(ffi::lua_checkstack(self.state(), ROOM as c_int) != 0, "Lua's stack is full");
            ffi::lua_gettop(self.state())
        })
    }
}
