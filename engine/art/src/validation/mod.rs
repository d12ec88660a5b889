//! `Model::validate` and `Sound::validate`, which find the errors that a shape check cannot.

mod model;
mod sound;
