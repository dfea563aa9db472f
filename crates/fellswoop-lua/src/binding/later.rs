//! The end of a call that needs Lua to allocate: for a result, or for an error's message.
//!
//! A body cannot do that while it holds Rust values, so it leaves a job here. Once it has returned,
//! an ordinary mlua function does the job.

use std::{any::Any, cell::RefCell};

use mlua::{Lua, MultiValue, Value};

use super::Mistake;

/// It is given the arguments of the call.
type Job = Box<dyn FnOnce(&Lua, MultiValue) -> Result<Value, Mistake>>;

thread_local! {
    /// A stack, because a finalizer may make a call of its own before a job is taken.
    static JOBS: RefCell<Vec<Job>> = const { RefCell::new(Vec::new()) };
}

pub fn leave(job: impl FnOnce(&Lua, MultiValue) -> Result<Value, Mistake> + 'static) {
    // This fails only while the thread is ending, and the finisher then says so.
    _ = JOBS.try_with(|jobs| jobs.borrow_mut().push(Box::new(job)));
}

#[cold]
pub fn complain<T>(mistake: Mistake) -> Option<T> {
    leave(|_, _| Err(mistake));
    None
}

#[cold]
pub fn apologise<T>(_panic: Box<dyn Any + Send>) -> Option<T> {
    complain(Mistake::new("Fellswoop has a fault of its own: please report it"))
}

/// Does the newest job, and gives its result, or `nil` and a message.
pub fn finisher(lua: &Lua) -> mlua::Result<mlua::Function> {
    lua.create_function(|lua, arguments: MultiValue| {
        let job = JOBS.try_with(|jobs| jobs.borrow_mut().pop()).ok().flatten();
        let job = job.ok_or_else(|| mlua::Error::runtime("no call is waiting to be finished"))?;
        Ok(match job(lua, arguments) {
            Ok(result) => (result, None),
            Err(mistake) => (Value::Nil, Some(mistake.to_string())),
        })
    })
}
