//! Lets the program link on a machine without OpenCL.
//!
//! `ocl` always asks the linker for `OpenCL`. An empty archive answers that request, and
//! `src/backend/opencl/loader.rs` supplies the functions, finding the real library at run time.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    for name in ["libOpenCL.a", "OpenCL.lib"] {
        fs::write(Path::new(&folder).join(name), "!<arch>\n")?;
    }
    println!("cargo::rustc-link-search=native={folder}");
    println!("cargo::rerun-if-changed=build.rs");

    let compiler = env::var("RUSTC").map_err(io::Error::other)?;
    let version = std::process::Command::new(compiler).arg("--version").output()?.stdout;
    println!("cargo::rustc-env=RAYMARK_COMPILER={}", String::from_utf8_lossy(&version).trim());
    let level = env::var("OPT_LEVEL").map_err(io::Error::other)?;
    println!("cargo::rustc-env=RAYMARK_OPT_LEVEL={level}");
    Ok(())
}
