//! The memory that kernels read and write.

use std::{
    fmt,
    ops::{Deref, DerefMut},
    panic::RefUnwindSafe,
    sync::Arc,
};

use crate::error::{Error, Result};

/// A cache line, so that no vector store straddles two.
const ALIGNMENT: usize = 64;

/// What a [`Buffer`] can hold: `f32`, `f64` or `i32`.
pub trait Element: bytemuck::Pod + Send + Sync + RefUnwindSafe + fmt::Debug {
    #[doc(hidden)]
    const OPENCL_TYPE: &str;
}

impl Element for f32 {
    const OPENCL_TYPE: &str = "float";
}

impl Element for f64 {
    const OPENCL_TYPE: &str = "double";
}

impl Element for i32 {
    const OPENCL_TYPE: &str = "uint";
}

/// An array for kernels to read or fill. On the host it is an ordinary slice.
///
/// A queue uploads a buffer when a kernel first reads it, and again only after it has been written to.
#[derive(Debug)]
pub struct Buffer<T: Element> {
    name: &'static str,
    padded: Vec<T>,
    start: usize,
    /// Devices know their copies by weak references to this, which a write cuts off.
    version: Arc<()>,
}

/// A buffer as a device sees it.
#[derive(Clone, Copy)]
pub struct Contents<'a> {
    pub name: &'static str,
    pub bytes: &'a [u8],
    pub elements: usize,
    pub version: &'a Arc<()>,
}

impl<T: Element> Buffer<T> {
    /// A buffer of `len` zeros, or an error if the host has no room for it.
    pub fn zeroed(len: usize) -> Result<Self> {
        let spare = ALIGNMENT / size_of::<T>();
        let mut padded = bytemuck::allocation::try_zeroed_vec::<T>(len.saturating_add(spare))
            .map_err(|()| {
                let megabytes = len as f64 * size_of::<T>() as f64 / 1e6;
                Error::Input(format!("a buffer of {megabytes:.0} MB does not fit in host memory"))
            })?;
        let start = padded.as_ptr().align_offset(ALIGNMENT).min(spare);
        padded.truncate(start + len);
        Ok(Self { name: "input", padded, start, version: Arc::default() })
    }

    /// Sets what the buffer is called in messages and in recorded OpenCL C.
    #[must_use]
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn contents(&self) -> Contents<'_> {
        Contents {
            name: self.name,
            bytes: bytemuck::cast_slice(self),
            elements: self.len(),
            version: &self.version,
        }
    }
}

impl<T: Element> From<&[T]> for Buffer<T> {
    /// Like any allocation, it panics if memory runs out.
    fn from(values: &[T]) -> Self {
        let mut buffer = Self::zeroed(values.len()).unwrap_or_else(|error| panic!("{error}"));
        buffer.copy_from_slice(values);
        buffer
    }
}

impl<T: Element> FromIterator<T> for Buffer<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::from(&Vec::from_iter(values)[..])
    }
}

impl<T: Element> Clone for Buffer<T> {
    fn clone(&self) -> Self {
        Self::from(&self[..]).named(self.name)
    }
}

impl<T: Element> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // `min` tells the compiler that this cannot fail, so that it can leave a kernel's loops.
        &self.padded[self.start.min(self.padded.len())..]
    }
}

impl<T: Element> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        if Arc::weak_count(&self.version) > 0 {
            self.version = Arc::default();
        }
        &mut self.padded[self.start..]
    }
}
