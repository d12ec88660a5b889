//! The definitions of models, patterns and sounds.
