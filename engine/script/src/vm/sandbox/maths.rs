//! Luau's `math` and `^` call the C library, whose last bit differs between processors and systems. These take the
//! place of its functions when the program is linked, in every program that uses this crate.

macro_rules! export_from_libm {
    ($($name:ident($($argument:ident),+))*) => {$(
        // SAFETY: each has the name, the signature and the meaning of C's function.
        #[allow(unsafe_code)]
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),+) -> f64 {
            libm::$name($($argument),+)
        }
    )*};
}

// The others that Luau calls, such as `sqrt`, `floor` and `fmod`, have exact results.
export_from_libm! {
    sin(x) cos(x) tan(x) asin(x) acos(x) atan(x) atan2(y, x) sinh(x) cosh(x) tanh(x)
    exp(x) log(x) log2(x) log10(x) pow(x, y)
}
