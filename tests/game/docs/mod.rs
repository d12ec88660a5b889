//! The manual and the generated files agree with the product.

mod generated;
mod manual;
