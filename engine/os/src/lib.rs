//! The only way from the engine to files, clocks and threads.
