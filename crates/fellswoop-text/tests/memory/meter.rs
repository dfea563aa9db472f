//! The counting allocator.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

/// What some work allocated. All but the last are of the calling thread alone.
#[derive(Clone, Copy, Debug)]
pub struct Usage {
    pub allocations: usize,
    /// The bytes that it did not free, which may be below 0.
    pub kept: isize,
    /// The most that `kept` ever was.
    pub peak: isize,
    /// The test runner may add a few to this.
    pub allocations_on_all_threads: usize,
}

const NOTHING: Usage = Usage { allocations: 0, kept: 0, peak: 0, allocations_on_all_threads: 0 };

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(NOTHING) };
}
static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

/// Each test holds one from start to end, so that no other test runs meanwhile.
pub struct Meter {
    _turn: MutexGuard<'static, ()>,
}

impl Meter {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self { _turn: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    pub fn measure(&self, work: impl FnOnce()) -> Usage {
        USAGE.set(NOTHING);
        let before = ALLOCATIONS.load(Relaxed);
        work();
        Usage { allocations_on_all_threads: ALLOCATIONS.load(Relaxed) - before, ..USAGE.get() }
    }
}

fn count(allocations: usize, bytes: isize) {
    ALLOCATIONS.fetch_add(allocations, Relaxed);
    let mut usage = USAGE.get();
    usage.allocations += allocations;
    usage.kept += bytes;
    usage.peak = usage.peak.max(usage.kept);
    USAGE.set(usage);
}

/// Growing is left to the default, which holds the old block and the new at once: the worst case.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(1, layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        count(0, -(layout.size() as isize));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}
