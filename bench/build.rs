//! Links the Blend2D installed under `BLEND2D_DIR`, and sets `cfg(blend2d)` if there is one.

use std::{env, path::PathBuf};

const SHIM: &str = "src/contenders/blend2d/shim.cpp";

fn main() {
    println!("cargo::rerun-if-env-changed=BLEND2D_DIR");
    println!("cargo::rerun-if-changed={SHIM}");
    let Some(prefix) = env::var_os("BLEND2D_DIR").filter(|dir| !dir.is_empty()) else { return };
    let prefix = PathBuf::from(prefix);
    let include = prefix.join("include");
    let header = include.join("blend2d/blend2d.h");
    assert!(header.exists(), "BLEND2D_DIR is set, but there is no {}", header.display());

    cc::Build::new().cpp(true).std("c++17").include(include).file(SHIM).compile("blend2d_shim");
    for lib in ["lib", "lib64"].map(|name| prefix.join(name)).iter().filter(|lib| lib.exists()) {
        println!("cargo::rustc-link-search=native={}", lib.display());
        println!("cargo::rustc-link-arg=-Wl,-rpath,{}", lib.display());
    }
    println!("cargo::rustc-link-lib=blend2d");
    println!("cargo::rustc-cfg=blend2d");
}
