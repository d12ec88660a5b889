//! The designers' tools.
