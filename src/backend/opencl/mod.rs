//! The OpenCL back end, and the only code that uses `ocl` or `unsafe`.
#![allow(unsafe_code)]

mod device;
mod launch;
mod loader;
mod pinned;
mod probe;
mod session;
mod tuning;

pub use device::{DeviceInfo, Inventory, choose, inventory};
pub use launch::Prepared;
pub use loader::driver_files;
pub use session::Session;
pub use tuning::Tuning;

use crate::error::Error;

impl From<ocl::core::Error> for Error {
    fn from(error: ocl::core::Error) -> Self {
        // `ocl` frames its messages in banners and links.
        let text = error.to_string();
        let is_framing = |line: &&str| {
            line.starts_with('#') || line.starts_with("Please visit") || line.starts_with("http")
        };
        let lines: Vec<_> =
            text.lines().filter(|line| !line.is_empty() && !is_framing(line)).take(6).collect();
        Self::Failed(format!("OpenCL: {}", lines.join("; ")))
    }
}
