//! Computes the lookup tables, which the library includes as read-only data.

mod distances;

use std::{env, fs, path::Path};

fn main() {
    println!("cargo::rerun-if-changed=build");
    distances::write_tables();
}

fn write(name: &str, content: impl AsRef<[u8]>) {
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join(name), content).expect("OUT_DIR is writable");
}
