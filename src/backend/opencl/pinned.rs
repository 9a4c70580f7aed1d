//! Host memory that a GPU copies into directly, without a stop in the driver's own.

use std::ops::{Deref, DerefMut};

use ocl::core::{self as cl, MapFlags, MemFlags};

use super::{
    Session,
    session::{NO_EVENTS, NO_NEW_EVENT},
};
use crate::{error::Result, lanes::Float};

/// Pinned pages cannot be swapped out, so larger pictures stay in ordinary memory.
const MOST_PINNED_BYTES: u64 = 1 << 30;

/// A buffer that the driver allocated on the host, mapped for as long as this lives.
pub struct Pinned<T: Float> {
    queue: cl::CommandQueue,
    memory: cl::Mem,
    map: cl::MemMap<u8>,
    values: *mut [T],
}

impl Session {
    /// `len` zeros, if pinning pays on this device and the driver can do it.
    pub fn pinned<T: Float>(&self, len: usize) -> Option<Pinned<T>> {
        let bytes = len.saturating_mul(size_of::<T>()) as u64;
        let pays = !self.info.is_cpu()
            && (1..=MOST_PINNED_BYTES.min(self.info.largest_buffer)).contains(&bytes);
        pays.then(|| self.pin(len).ok()).flatten()
    }

    pub(crate) fn pin<T: Float>(&self, len: usize) -> Result<Pinned<T>> {
        let bytes = len * size_of::<T>();
        let memory = self.allocate(MemFlags::READ_WRITE | MemFlags::ALLOC_HOST_PTR, bytes)?;
        let (queue, flags) = (self.queue.clone(), MapFlags::READ | MapFlags::WRITE);
        // SAFETY: the call blocks and maps all `bytes`, which nothing else refers to.
        let (map, start) = unsafe {
            let mut map = cl::enqueue_map_buffer::<u8, _, _, _>(
                &queue,
                &memory,
                true,
                flags,
                0,
                bytes,
                NO_EVENTS,
                NO_NEW_EVENT,
            )?;
            let start = map.as_mut_ptr();
            start.write_bytes(0, bytes);
            (map, start.cast::<T>())
        };
        assert!(start.is_aligned(), "OpenCL aligns a buffer for its largest vector type");
        Ok(Pinned { queue, memory, map, values: std::ptr::slice_from_raw_parts_mut(start, len) })
    }
}

impl<T: Float> Deref for Pinned<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the values are initialised, mapped until the drop, and reached only through `self`.
        unsafe { &*self.values }
    }
}

impl<T: Float> DerefMut for Pinned<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `self` is borrowed exclusively.
        unsafe { &mut *self.values }
    }
}

impl<T: Float> Drop for Pinned<T> {
    fn drop(&mut self) {
        let Self { queue, memory, map, .. } = self;
        let _ = cl::enqueue_unmap_mem_object(queue, &*memory, map, NO_EVENTS, NO_NEW_EVENT);
        let _ = cl::finish(queue);
    }
}
