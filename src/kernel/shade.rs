//! What a pixel shows of its hit, in the kernels that have no materials.

use crate::lanes::{Lanes, Real, Vec3};

/// The one light, a unit vector.
const LIGHT: [f64; 3] = [0.48, 0.8, -0.36];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Shaded,
    /// The distance from the eye.
    Depth,
    /// One component of the unit normal.
    Normal(usize),
}

impl View {
    /// The value of a hit `depth` away. The normal may have any length.
    #[inline(always)]
    pub fn of_hit<L: Lanes>(self, l: L, depth: Real<L>, normal: Vec3<L>) -> Real<L> {
        let length = normal.length().max(1e-30);
        match self {
            Self::Shaded => {
                let light = Vec3::new(l.real(LIGHT[0]), l.real(LIGHT[1]), l.real(LIGHT[2]));
                (normal.dot(light) / length).clamp(0.0, 1.0).fma(0.9, 0.1)
            }
            Self::Depth => depth,
            Self::Normal(0) => normal.x / length,
            Self::Normal(1) => normal.y / length,
            Self::Normal(_) => normal.z / length,
        }
    }
}
