//! The allocator. It counts allocations for the benchmarks. Each thread has its own count, as a shared one would make
//! the threads of a balance run wait for each other.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

thread_local!(static COUNT: Cell<usize> = const { Cell::new(0) });

/// The number of allocations that this thread has made.
pub fn count() -> usize {
    COUNT.get()
}

/// Makes glibc give large blocks back when they are freed. Left alone it raises this threshold as it goes, and then
/// keeps tens of megabytes of decoded pictures.
pub fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: this only sets two of the allocator's numbers.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

struct CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

// SAFETY: every call goes to the system's allocator unchanged, and the count never allocates.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        COUNT.set(count().wrapping_add(1));
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        COUNT.set(count().wrapping_add(1));
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        COUNT.set(count().wrapping_add(1));
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn allocating_and_growing_count() {
        let before = super::count();
        let mut bytes = std::hint::black_box(vec![1u8]);
        bytes.reserve(1000);
        std::hint::black_box(bytes);
        assert_eq!(super::count() - before, 2);
    }
}
