//! raymark

#[macro_use]
mod unroll;

pub mod backend;
mod buffer;
mod error;
pub mod kernel;
pub mod lanes;
pub mod scene;

pub use backend::{Backend, Event, Isa, Launch, NdRange, Queue, Selector};
pub use buffer::{Buffer, Element};
pub use error::{Error, Result};
pub use lanes::{
    packet::Packet,
    work::{Item, Kernel, Output, Range, Rgb},
};
