//! A kernel's output, whatever its real type and channels.

pub mod export;

use std::ops::DerefMut;

use serde::{Deserialize, Serialize};

use crate::{
    backend::Queue,
    buffer::Buffer,
    error::Result,
    lanes::{
        Float,
        work::{Output, Range},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format {
    pub size: Range,
    pub channels: usize,
    pub is_double: bool,
}

impl Format {
    pub fn of<O: Output>(size: Range) -> Self {
        Self { size, channels: O::CHANNELS, is_double: size_of::<O::Float>() == 8 }
    }

    pub fn pixel_bytes(self) -> usize {
        self.channels * if self.is_double { 8 } else { 4 }
    }

    pub fn bytes(self) -> usize {
        self.size.items().saturating_mul(self.pixel_bytes())
    }
}

/// The memory for a picture.
pub struct Canvas {
    format: Format,
    words: Box<dyn DerefMut<Target = [f32]>>,
}

impl Canvas {
    pub fn new(format: Format) -> Result<Self> {
        Ok(Self { format, words: Box::new(Buffer::zeroed(format.bytes() / 4)?) })
    }

    /// For many frames from `queue`.
    pub fn beside(queue: &Queue, format: Format) -> Result<Self> {
        Ok(Self { format, words: queue.host_memory(format.bytes() / 4)? })
    }

    pub fn values<T: Float>(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.words)
    }

    /// Fills one channel of this `f32` canvas with the first of `source`, which has its size.
    pub fn copy_channel(&mut self, channel: usize, source: Picture) {
        let lines = self
            .words
            .chunks_mut(self.format.size.width)
            .skip(channel)
            .step_by(self.format.channels);
        for (y, line) in lines.enumerate() {
            line.iter_mut()
                .enumerate()
                .for_each(|(x, value)| *value = source.value(x, y, 0) as f32);
        }
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture::new(self.format, &self.words)
    }
}

/// A hash of a picture's bits, by which processes compare pictures without sending them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest([u64; 2]);

#[derive(Clone, Copy)]
pub struct Picture<'a> {
    pub format: Format,
    bytes: &'a [u8],
}

impl<'a> Picture<'a> {
    pub fn new<T: Float>(format: Format, values: &'a [T]) -> Self {
        Self { format, bytes: bytemuck::cast_slice(values) }
    }

    pub fn value(self, x: usize, y: usize, channel: usize) -> f64 {
        let index = (y * self.format.channels + channel) * self.format.size.width + x;
        match self.format.is_double {
            true => bytemuck::pod_read_unaligned(&self.bytes[8 * index..][..8]),
            false => bytemuck::pod_read_unaligned::<f32>(&self.bytes[4 * index..][..4]).into(),
        }
    }

    /// Red, green and blue; a grey picture has the same in each.
    pub fn pixel(self, x: usize, y: usize) -> [f64; 3] {
        if self.format.channels == 1 {
            [self.value(x, y, 0); 3]
        } else {
            [0, 1, 2].map(|channel| self.value(x, y, channel))
        }
    }

    pub fn is_finite(self) -> bool {
        fn all<T: Float>(bytes: &[u8]) -> bool {
            bytemuck::cast_slice::<_, T>(bytes)
                .iter()
                .fold(true, |all, value| all & value.is_finite())
        }
        if self.format.is_double { all::<f64>(self.bytes) } else { all::<f32>(self.bytes) }
    }

    pub fn digest(self) -> Digest {
        Digest(bytemuck::cast(xxhash_rust::xxh3::xxh3_128(self.bytes)))
    }
}
