//! The instruction sets that `simd` and `rayon-simd` can use.

use std::{fmt, str::FromStr};

use fearless_simd::Level;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, unknown};

/// A SIMD instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Isa {
    /// AVX-512 as on Ice Lake, Zen 4 and later.
    Avx512,
    /// AVX2 with FMA.
    Avx2,
    /// SSE 4.2. It has no fused multiply-add, so that is emulated exactly, and slowly.
    #[serde(rename = "sse4.2")]
    Sse42,
    /// SSE2, with the same emulation.
    Sse2,
    /// 64-bit Arm's NEON.
    Neon,
}

impl Isa {
    /// Every instruction set, the best first.
    pub const ALL: [Self; 5] = [Self::Avx512, Self::Avx2, Self::Sse42, Self::Sse2, Self::Neon];

    /// Those that this processor has, the best first.
    pub fn available() -> Vec<Self> {
        Self::ALL.into_iter().filter(|isa| isa.level().is_ok()).collect()
    }

    /// The name that the command line and results use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Sse42 => "sse4.2",
            Self::Sse2 => "sse2",
            Self::Neon => "neon",
        }
    }

    pub(crate) fn best() -> Result<Self> {
        let missing =
            || Error::Unsupported("this processor has no supported SIMD instructions".into());
        Self::available().first().copied().ok_or_else(missing)
    }

    pub(crate) fn level(self) -> Result<Level> {
        let best = Level::new();
        let level = match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => best.as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => best.as_avx2().map(Level::Avx2),
            #[cfg(target_arch = "x86_64")]
            Self::Sse42 => best.as_sse4_2().map(Level::Sse4_2),
            #[cfg(target_arch = "x86_64")]
            Self::Sse2 => best.as_sse2().map(Level::Sse2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => best.as_neon().map(Level::Neon),
            _ => None,
        };
        level.ok_or_else(|| Error::Input(format!("this processor has no {self}")))
    }

    /// `self`, or an error that lists what the processor has.
    pub(crate) fn checked(self) -> Result<Self> {
        self.level().map(|_| self).map_err(|error| {
            let names: Vec<_> = Self::available().into_iter().map(Self::name).collect();
            Error::Input(format!("{error}. The choices are: {}", names.join(", ")))
        })
    }
}

impl fmt::Display for Isa {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Isa {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|isa| isa.name().eq_ignore_ascii_case(word.trim()));
        found.ok_or_else(|| {
            Error::Input(unknown("instruction set", word, &Self::ALL.map(Self::name)))
        })
    }
}
