//! The base game is built into the binary, so a changed script must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=scripts");
}
