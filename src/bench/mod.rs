//! Verifies and times each kernel on each back end and size.
//!
//! The program that the user started only plans and collects. Each measurement runs in a worker,
//! which is the same program started again: a driver that crashes or hangs then costs only its own
//! rows, and every round starts from fresh memory.

mod child;
pub mod cluster;
pub mod drivers;
mod job;
pub mod machine;
mod peaks;
pub mod plan;
mod record;
pub mod session;
mod timing;
mod trial;
pub mod tune;
pub mod watch;
pub mod worker;

pub use job::Timing;
pub use timing::{check_criterion_arguments, list_with_criterion};
