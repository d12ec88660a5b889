//! Giving freed memory back to the system.

/// The GNU C library keeps what is freed between blocks that are still in use, which after a load is tens of megabytes.
#[allow(unsafe_code)]
pub fn release_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: the call touches only memory that nothing owns, and locks the allocator while it does.
    unsafe {
        libc::malloc_trim(0);
    }
}
