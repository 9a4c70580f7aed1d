//! Says where a queue should run.

use std::{fmt, num::NonZero, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Isa, opencl::Tuning};
use crate::{
    error::{Error, Result, unknown},
    lanes::record::Dialect,
};

/// A way to run a kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Backend {
    /// A plain scalar loop.
    Serial,
    /// The scalar loop under a parallel-for.
    Rayon,
    /// Interleaved SIMD vectors on one thread.
    Simd,
    /// SIMD under a parallel-for.
    RayonSimd,
    /// OpenCL C recorded from the kernel.
    #[serde(rename = "opencl")]
    OpenCl,
}

impl Backend {
    /// Every back end.
    pub const ALL: [Self; 5] =
        [Self::Serial, Self::Rayon, Self::Simd, Self::RayonSimd, Self::OpenCl];

    /// The name that the command line and results use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Serial => "serial",
            Self::Rayon => "rayon",
            Self::Simd => "simd",
            Self::RayonSimd => "rayon-simd",
            Self::OpenCl => "opencl",
        }
    }

    pub(crate) const fn has_threads(self) -> bool {
        matches!(self, Self::Rayon | Self::RayonSimd)
    }

    pub(crate) const fn has_isa(self) -> bool {
        matches!(self, Self::Simd | Self::RayonSimd)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Backend {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let found =
            Self::ALL.into_iter().find(|backend| backend.name().eq_ignore_ascii_case(word.trim()));
        found.ok_or_else(|| Error::Input(unknown("back end", word, &Self::ALL.map(Self::name))))
    }
}

/// The threads that this process may run at once.
pub(crate) fn hardware_threads() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).min(Selector::MOST_THREADS)
}

/// SYCL's device selector: a back end, narrowed by options. One that it has no use for is ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Selector {
    pub(crate) backend: Backend,
    pub(crate) threads: Option<usize>,
    pub(crate) isa: Option<Isa>,
    pub(crate) device: Option<String>,
    pub(crate) tuning: Option<Tuning>,
    /// What an earlier probe of the same device found.
    pub(crate) dialect: Option<Dialect>,
}

impl Selector {
    /// The most threads that a queue may have.
    pub const MOST_THREADS: usize = 1024;

    /// `backend` with all threads, the best instruction set, and the first GPU or else the first
    /// OpenCL device.
    pub const fn new(backend: Backend) -> Self {
        Self { backend, threads: None, isa: None, device: None, tuning: None, dialect: None }
    }

    /// Sets the number of threads, the caller's included.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Forces an instruction set.
    #[must_use]
    pub fn isa(self, isa: Isa) -> Self {
        Self { isa: Some(isa), ..self }
    }

    /// Picks an OpenCL device by its index, by `cpu` or `gpu`, or by part of its or its platform's name.
    #[must_use]
    pub fn device(self, query: impl Into<String>) -> Self {
        Self { device: Some(query.into()), ..self }
    }

    pub(crate) fn checked_threads(threads: usize) -> Result<usize> {
        match threads {
            1..=Self::MOST_THREADS => Ok(threads),
            _ => Err(Error::Input(format!(
                "{threads} threads is outside the limit of 1 to {}",
                Self::MOST_THREADS
            ))),
        }
    }
}

impl From<Backend> for Selector {
    fn from(backend: Backend) -> Self {
        Self::new(backend)
    }
}
