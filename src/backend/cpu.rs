//! `serial`, `rayon`, `simd` and `rayon-simd`: scalars or vectors, on one thread or many.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicUsize, Ordering},
};

use fearless_simd::Level;

use super::{
    Erased, Isa, Selector, hardware_threads,
    tile::{Tile, Tiles},
};
use crate::{
    error::{Error, Result},
    lanes::{Float, work::Range},
};

/// Unoptimised builds keep every inlined temporary on the stack.
const STACK_BYTES: usize = if cfg!(debug_assertions) { 64 << 20 } else { 2 << 20 };
/// Enough tiles that threads finish together, however uneven the picture.
const TILES_PER_THREAD: usize = 32;
/// Below this, handing out a tile costs about as much as filling it.
const FEWEST_PIXELS: usize = 1024;
/// How long the caller polls for the last tile before it sleeps. Waking costs tens of microseconds.
const POLLS: usize = 4096;

pub struct Cpu {
    level: Option<Level>,
    /// The helpers. The caller works too, which saves two wake-ups a frame.
    pool: Option<rayon::ThreadPool>,
}

impl Cpu {
    pub fn new(selector: &Selector) -> Result<Self> {
        let level = match selector.backend.has_isa() {
            true => Some(selector.isa.map_or_else(Isa::best, Isa::checked)?.level()?),
            false => None,
        };
        let threads = match selector.backend.has_threads() {
            true => Selector::checked_threads(selector.threads.unwrap_or_else(hardware_threads))?,
            false => 1,
        };
        let builder =
            rayon::ThreadPoolBuilder::new().num_threads(threads - 1).stack_size(STACK_BYTES);
        let pool = (threads > 1).then(|| builder.build()).transpose();
        let pool = pool
            .map_err(|cause| Error::Failed(format!("cannot start {threads} threads: {cause}")))?;
        Ok(Self { level, pool })
    }

    fn threads(&self) -> usize {
        1 + self.pool.as_ref().map_or(0, rayon::ThreadPool::current_num_threads)
    }

    /// Whole packets in bands, cut across only where there are too few bands to share out.
    fn tile_size<T: Float>(&self, kernel: Erased<T>, range: Range) -> Range {
        let bytes = match self.level {
            #[cfg(target_arch = "x86_64")]
            Some(Level::Avx512(_)) => 64,
            #[cfg(target_arch = "x86_64")]
            Some(Level::Avx2(_)) => 32,
            _ => 16,
        };
        let geometry = kernel.packet().on(bytes / size_of::<T>());
        // An even number of rows also suits SSE, whose packets have at most two vectors.
        let (across, rows) = (geometry.width(), geometry.height());
        let down = if geometry.stacked { rows * (1 + rows % 2) } else { 1 };
        let pixels =
            (range.items() / (self.threads() * TILES_PER_THREAD)).clamp(FEWEST_PIXELS, 1 << 16);
        let height = (pixels / range.width / down).max(1) * down;
        let cuts = (height.min(range.height) * range.width / pixels).max(1);
        // Whole cache lines, so that no two threads write to one.
        Range::new(range.width.div_ceil(cuts).next_multiple_of(across).next_multiple_of(16), height)
    }

    pub fn run<T: Float>(
        &self,
        kernel: Erased<T>,
        range: Range,
        group: Option<Range>,
        picture: &mut [T],
    ) {
        let fill = |mut tile: Tile<T>| match self.level {
            Some(level) => kernel.fill_in_vectors(level, &mut tile),
            None => kernel.fill_serially(&mut tile),
        };
        let size = group.unwrap_or_else(|| self.tile_size(kernel, range));
        let tiles = Tiles::new(picture, range, kernel.channels(), size);
        let count = range.width.div_ceil(size.width) * range.height.div_ceil(size.height);
        let Some(pool) = self.pool.as_ref().filter(|_| count > 1) else {
            return tiles.for_each(fill);
        };

        let (tiles, busy) = (Mutex::new(tiles), AtomicUsize::new(self.threads().min(count) - 1));
        let next = || tiles.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || std::iter::from_fn(next).for_each(fill);
        pool.in_place_scope(|scope| {
            for _ in 0..busy.load(Ordering::Relaxed) {
                scope.spawn(|_| {
                    work();
                    busy.fetch_sub(1, Ordering::Relaxed);
                });
            }
            work();
            for _ in (0..POLLS).take_while(|_| busy.load(Ordering::Relaxed) > 0) {
                std::hint::spin_loop();
            }
        });
    }
}
