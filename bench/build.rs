//! Links the peers that are not crates, where they are installed, and sets a `cfg` for each.

use std::{env, path::PathBuf};

fn main() {
    link("Blend2D", "blend2d", "blend2d/blend2d.h", "src/contenders/blend2d/shim.cpp");
    if cfg!(feature = "gpu-peers") {
        link("SDL3", "SDL3", "SDL3/SDL.h", "src/contenders/gpu/sdl3/shim.cpp");
    }
}

/// If `<NAME>_DIR` gives a prefix, builds `shim` against it and sets `cfg(<name>)`.
fn link(name: &str, library: &str, header: &str, shim: &str) {
    let (variable, cfg) = (name.to_uppercase() + "_DIR", name.to_lowercase());
    println!("cargo::rerun-if-env-changed={variable}");
    println!("cargo::rerun-if-changed={shim}");
    let Some(prefix) = env::var_os(&variable).filter(|dir| !dir.is_empty()) else { return };
    let prefix = PathBuf::from(prefix);
    let include = prefix.join("include");
    let header = include.join(header);
    assert!(header.exists(), "{variable} is set, but there is no {}", header.display());

    cc::Build::new()
        .cpp(true)
        .std("c++17")
        .include(include)
        .file(shim)
        .compile(&format!("{cfg}_shim"));
    for lib in ["lib", "lib64"].map(|name| prefix.join(name)).iter().filter(|lib| lib.exists()) {
        println!("cargo::rustc-link-search=native={}", lib.display());
        println!("cargo::rustc-link-arg=-Wl,-rpath,{}", lib.display());
    }
    println!("cargo::rustc-link-lib={library}");
    println!("cargo::rustc-cfg={cfg}");
}
