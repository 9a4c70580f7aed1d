//! Runs a kernel once on symbols, and prints what it did as OpenCL C.

mod dialect;
mod frame;
mod log;
mod print;
mod program;
mod recorder;

pub use dialect::Dialect;
pub use frame::{ENTRY_POINT, Style};
pub use log::{Log, Upload};
pub use program::{Argument, ArrayId, Id, Program};
pub use recorder::record;

pub use super::int::LONGEST_RECORD;
