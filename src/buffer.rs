//! The memory that kernels read and write.

use std::{
    any::Any,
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
/// A queue uploads a buffer when a kernel first reads it, and again only after it has changed.
/// Clones share their memory until one of them is written to.
#[derive(Clone, Debug)]
pub struct Buffer<T: Element> {
    name: &'static str,
    storage: Arc<Storage<T>>,
}

impl<T: Element> Buffer<T> {
    /// A buffer of `len` zeros, or an error if the host has no room for it.
    pub fn zeroed(len: usize) -> Result<Self> {
        let storage = Storage::zeroed(len).ok_or_else(|| {
            let megabytes = len as f64 * size_of::<T>() as f64 / 1e6;
            Error::Input(format!("a buffer of {megabytes:.0} MB does not fit in host memory"))
        })?;
        Ok(Self { name: "input", storage: Arc::new(storage) })
    }

    /// Sets what the buffer is called in recorded OpenCL C.
    #[must_use]
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    /// The contents, under an identity that ends when they change.
    pub(crate) fn contents(&self) -> Arc<dyn Contents> {
        self.storage.clone()
    }
}

impl<T: Element> From<&[T]> for Buffer<T> {
    fn from(values: &[T]) -> Self {
        Self { name: "input", storage: Arc::new(Storage::copied(values)) }
    }
}

impl<T: Element> FromIterator<T> for Buffer<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::from(&Vec::from_iter(values)[..])
    }
}

impl<T: Element> Deref for Buffer<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        self.storage.values()
    }
}

impl<T: Element> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        let storage = Arc::make_mut(&mut self.storage);
        &mut storage.padded[storage.start..]
    }
}

/// A buffer's contents without their type, as a device sees them.
pub trait Contents: Any + Send + Sync + RefUnwindSafe {
    fn bytes(&self) -> &[u8];
    fn elements(&self) -> usize;
}

#[derive(Debug)]
struct Storage<T> {
    padded: Vec<T>,
    start: usize,
}

impl<T: Element> Storage<T> {
    fn zeroed(len: usize) -> Option<Self> {
        let spare = ALIGNMENT / size_of::<T>();
        let mut padded = bytemuck::allocation::try_zeroed_vec::<T>(len.checked_add(spare)?).ok()?;
        let start = padded.as_ptr().align_offset(ALIGNMENT).min(spare);
        padded.truncate(start + len);
        Some(Self { padded, start })
    }

    fn copied(values: &[T]) -> Self {
        let mut copy = Self::zeroed(values.len()).expect("host memory ran out");
        copy.padded[copy.start..].copy_from_slice(values);
        copy
    }

    #[inline(always)]
    fn values(&self) -> &[T] {
        &self.padded[self.start..]
    }
}

impl<T: Element> Clone for Storage<T> {
    fn clone(&self) -> Self {
        Self::copied(self.values())
    }
}

impl<T: Element> Contents for Storage<T> {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self.values())
    }

    fn elements(&self) -> usize {
        self.values().len()
    }
}
