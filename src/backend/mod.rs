//! Queues that run any kernel on any back end. Nothing here knows a kernel by name.

pub(crate) mod census;
mod cpu;
mod isa;
pub(crate) mod opencl;
mod queue;
mod runnable;
mod selector;
#[cfg(test)]
mod tests;
mod tile;

pub use isa::Isa;
pub use queue::{Event, Launch, NdRange, Queue};
pub(crate) use runnable::{Erased, Runnable};
pub(crate) use selector::hardware_threads;
pub use selector::{Backend, Selector};
