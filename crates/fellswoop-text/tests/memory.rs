//! What a typesetter allocates, counted by the allocator.
#![cfg(feature = "default-font")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::Write;

use fellswoop_text::{FontStyle, Typesetter};

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
    static LIVE_BYTES: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        LIVE_BYTES.set(LIVE_BYTES.get() + layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.set(LIVE_BYTES.get() - layout.size() as isize);
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn allocations_in(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

#[test]
fn a_new_typesetter_allocates_nothing_and_can_cross_threads() {
    fn shareable(_: impl Send + Sync) {}
    assert_eq!(allocations_in(|| shareable(Typesetter::new())), 0);
}

#[test]
fn a_new_size_allocates_nothing() {
    let (mut typesetter, mut css) = (Typesetter::new(), String::with_capacity(99));
    let mut draw_at = |size: u32| {
        css.clear();
        write!(css, "italic bold {size}.5px 'DejaVu Sans', serif").unwrap();
        let font = typesetter.font(&css).unwrap();
        typesetter.measure(font, "score");
        typesetter.measure(font, "déjà vu");
    };
    draw_at(0);
    assert_eq!(allocations_in(|| (1..10_000).for_each(draw_at)), 0);
}

#[test]
fn endless_new_lines_settle_in_bounded_memory() {
    let (mut typesetter, mut text) = (Typesetter::new(), String::with_capacity(99));
    let mut draw = |n: u32| {
        let prefix = ["unit", "fine", "unité", "a label that is longer than most"][n as usize % 4];
        text.clear();
        write!(text, "{prefix} {n}").unwrap();
        typesetter.line(FontStyle::default(), &text);
    };
    (1_000_000..1_400_000).for_each(&mut draw);
    assert_eq!(allocations_in(|| (1_400_000..1_800_000).for_each(draw)), 0);
    assert!(LIVE_BYTES.get() < 51 << 20, "{}", LIVE_BYTES.get());
}

/// Shaping right-to-left text allocates, so a pass that does not was served by the cache.
#[cfg(feature = "shaping")]
#[test]
fn a_working_set_stays_cached_among_passing_lines() {
    let mut typesetter = Typesetter::new();
    let labels: Vec<_> = (0..50_000).map(|n| format!("label \u{5d0} {n}")).collect();
    for pass in 0..12 {
        for n in 0..20_000 {
            typesetter.line(FontStyle::default(), &format!("é {pass} {n}"));
        }
        let allocations = allocations_in(|| {
            labels.iter().for_each(|label| _ = typesetter.line(FontStyle::default(), label));
        });
        // A few dozen remain while the arenas grow.
        assert_eq!(allocations < 100, pass > 0, "{allocations} in pass {pass}");
    }
}
