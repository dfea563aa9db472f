//! Rust values that scripts hold.
//!
//! An object is a table that serves only as an identity: its value is filed on the Rust side under
//! the table's address, until its finalizer runs. So no pointer from Lua is ever followed, and a
//! value of the wrong kind is simply not found.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    marker::PhantomData,
    ops::Deref,
    rc::{Rc, Weak},
};

use foldhash::fast::FixedState;
use mlua::{Lua, Table, Value};

use super::{
    Argument, Body, Call, Entry, Function, Mistake, Results, Returned, Slot,
    mistake::{class_name, with_article},
};

/// Lua cannot see the bytes behind its objects, so it is made to collect after this many.
const BYTES_BETWEEN_COLLECTIONS: usize = 64 << 20;

/// A type of object. `class!` implements it.
pub trait Class: Sized + 'static {
    /// What the definitions call the class.
    const NAME: &'static str;
    /// What messages call an object.
    const NOUN: &'static str;
    const DOC: &'static str;
    const METHODS: &'static [&'static [Function]];
    /// More methods, each of which gives way to one of its name above.
    const GENERATED: &'static [&'static [Function]] = &[];
    /// Methods that are put in each object itself, where Lua finds them 3 ns sooner.
    const HOT: &'static [&'static str] = &[];
    /// What to say of an object whose value has been taken back.
    const WHEN_GONE: &'static str = "this object has been finalized";

    /// Gives `None` while the thread is ending.
    fn with_objects<R>(visit: impl FnOnce(&mut Objects<Self>) -> R) -> Option<R>;

    /// Roughly the bytes that it holds.
    fn weight(&self) -> usize {
        0
    }

    fn methods() -> Vec<&'static Function> {
        let [written, generated] =
            [Self::METHODS, Self::GENERATED].map(|lists| lists.iter().copied().flatten());
        let is_free = |method: &&Function| written.clone().all(|other| other.name != method.name);
        generated.filter(is_free).chain(written.clone()).collect()
    }
}

/// The objects of one class on this thread.
pub struct Objects<T> {
    by_address: HashMap<usize, Object<T>, FixedState>,
    /// Calls tend to come in runs on one object.
    last_found: Option<(usize, Object<T>)>,
    last_made: Weak<RefCell<T>>,
}

impl<T> Objects<T> {
    pub const fn new() -> Self {
        let by_address = HashMap::with_hasher(FixedState::with_seed(0));
        Self { by_address, last_found: None, last_made: Weak::new() }
    }

    #[inline(always)]
    fn find(&mut self, address: usize) -> Option<Object<T>> {
        match &self.last_found {
            Some((last, object)) if *last == address => Some(object.clone()),
            _ => self.search(address),
        }
    }

    #[inline(never)]
    fn search(&mut self, address: usize) -> Option<Object<T>> {
        let object = self.by_address.get(&address)?;
        self.last_found = Some((address, object.clone()));
        Some(object.clone())
    }

    fn remove(&mut self, address: usize) -> Option<Object<T>> {
        self.last_found = None;
        self.by_address.remove(&address)
    }
}

/// A share in the value of an object.
pub struct Object<T>(Rc<RefCell<T>>);

impl<T: Class> Object<T> {
    pub fn new(value: T) -> Self {
        Self(Rc::new(RefCell::new(value)))
    }

    /// A new table by which scripts can reach the value.
    pub fn expose(&self, lua: &Lua) -> mlua::Result<Table> {
        let metatables = Metatables::of(lua)?;
        metatables.weigh(lua, self)?;
        let (metatable, methods) = metatables.find::<T>(lua)?;
        let table = lua.create_table_with_capacity(0, T::HOT.len())?;
        for &name in T::HOT {
            table.raw_set(name, methods.raw_get::<Value>(name)?)?;
        }
        table.set_metatable(Some(metatable))?;
        T::with_objects(|objects| {
            objects.last_found = None;
            objects.by_address.insert(table.to_pointer().addr(), self.clone())
        });
        Ok(table)
    }

    /// Leaves the table without its value.
    pub fn withdraw(table: &Table) {
        T::with_objects(|objects| objects.remove(table.to_pointer().addr()));
    }

    #[inline(always)]
    pub fn find(slot: Slot<'_>) -> Option<Self> {
        let address = slot.address();
        T::with_objects(|objects| objects.find(address))?
    }

    #[cold]
    fn not_found(slot: Option<Slot<'_>>) -> Mistake {
        match slot.and_then(class_name) {
            Some(name) if name == T::NOUN => Mistake::new(T::WHEN_GONE),
            _ => Mistake::expected(with_article(T::NOUN), slot),
        }
    }
}

impl<T> Clone for Object<T> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Object<T> {
    type Target = RefCell<T>;

    #[inline(always)]
    fn deref(&self) -> &RefCell<T> {
        &self.0
    }
}

impl<T: Class> Argument<'_> for Object<T> {
    fn kind() -> String {
        T::kind()
    }

    #[inline(always)]
    fn read(slot: Option<Slot<'_>>) -> Result<Self, Mistake> {
        slot.and_then(Self::find).ok_or_else(|| Self::not_found(slot))
    }
}

impl<T: Class> Returned for T {
    fn kind() -> String {
        format!("fellswoop.{}", T::NAME)
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        Object::new(self).make(lua)
    }
}

impl<T: Class> Returned for Object<T> {
    fn kind() -> String {
        T::kind()
    }

    fn make(self, lua: &Lua) -> Result<Value, Mistake> {
        Ok(Value::Table(self.expose(lua)?))
    }
}

/// Not an mlua function, since those do not run while their state is closing.
struct Finalizer<T>(PhantomData<T>);

impl<T: Class> Body for Finalizer<T> {
    fn run(call: &mut Call<'_>) -> Result<Results, Mistake> {
        call.take().and_then(|table| T::with_objects(|objects| objects.remove(table.address())));
        Ok(Results::Now([None; 4]))
    }
}

/// What one Lua state has made for its classes so far.
pub struct Metatables {
    finisher: mlua::Function,
    /// Each with its table of methods.
    by_class: RefCell<HashMap<&'static str, (Table, Table), FixedState>>,
    bytes_since_collection: Cell<usize>,
}

impl Metatables {
    pub fn of(lua: &Lua) -> mlua::Result<Rc<Self>> {
        if let Some(metatables) = lua.app_data_ref::<Rc<Self>>() {
            return Ok(metatables.clone());
        }
        let (by_class, bytes_since_collection) = Default::default();
        let finisher = super::later::finisher(lua)?;
        let metatables = Rc::new(Self { finisher, by_class, bytes_since_collection });
        lua.set_app_data(metatables.clone());
        Ok(metatables)
    }

    pub fn table_of(&self, lua: &Lua, functions: &[&Function]) -> mlua::Result<Table> {
        let table = lua.create_table()?;
        for function in functions {
            table.raw_set(function.name, function.entry.create(lua, &self.finisher)?)?;
        }
        Ok(table)
    }

    fn find<T: Class>(&self, lua: &Lua) -> mlua::Result<(Table, Table)> {
        if let Some(tables) = self.by_class.borrow().get(T::NAME) {
            return Ok(tables.clone());
        }
        let methods = self.table_of(lua, &T::methods())?;
        let finalize = Entry::of::<Finalizer<T>>().create(lua, &self.finisher)?;
        let metatable: Table = (lua.load(include_str!("metatable.lua")).set_name("=fellswoop"))
            .call((T::NOUN, &methods, finalize))?;
        self.by_class.borrow_mut().insert(T::NAME, (metatable.clone(), methods.clone()));
        Ok((metatable, methods))
    }

    /// A batch is filled after it is made, so each object answers for the one before it too.
    fn weigh<T: Class>(&self, lua: &Lua, object: &Object<T>) -> mlua::Result<()> {
        let made = Rc::downgrade(&object.0);
        let before = T::with_objects(|objects| std::mem::replace(&mut objects.last_made, made));
        let both = [before.and_then(|before| before.upgrade()), Some(object.0.clone())];
        let weights = both.iter().flatten().map(|value| value.borrow().weight());
        self.bytes_since_collection.update(|bytes| bytes + weights.max().unwrap_or(0));
        if self.bytes_since_collection.get() > BYTES_BETWEEN_COLLECTIONS {
            self.bytes_since_collection.set(0);
            lua.gc_collect()?;
        }
        Ok(())
    }
}

/// Objects are equal only to themselves.
impl<T> PartialEq for Object<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
