//! The base game is built into the binary, so a changed script or atlas must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=assets");
}
