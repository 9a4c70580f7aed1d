//! Where a ray meets a sphere.

use crate::lanes::{Domain, Mask, Real, Vec3};

/// A ray's closest approach to a sphere's centre.
///
/// The textbook b² − c subtracts two squares of the distance, and loses a small, far sphere in
/// their rounding. Measuring the miss distance itself does not (Ray Tracing Gems, chapter 7).
#[derive(Clone, Copy)]
pub struct Approach<D: Domain> {
    /// How far along the ray it lies.
    along: Real<D>,
    half_chord_squared: Real<D>,
}

impl<D: Domain> Approach<D> {
    /// `centre` is relative to the ray's origin, and `direction` has unit length.
    #[inline(always)]
    pub fn new(centre: Vec3<D>, radius_squared: Real<D>, direction: Vec3<D>) -> Self {
        let along = centre.dot(direction);
        let miss = direction.fma(-along, centre);
        Self { along, half_chord_squared: (-miss).dot_add(miss, radius_squared) }
    }

    /// Whether the ray's line meets the sphere.
    #[inline(always)]
    pub fn crosses(self) -> Mask<D> {
        self.half_chord_squared.gt(0.0)
    }

    /// The distance to the first crossing ahead, which from inside is the exit. It is not above
    /// zero if the sphere is behind, and NaN if it is missed.
    #[inline(always)]
    pub fn distance(self) -> Real<D> {
        let half_chord = self.half_chord_squared.sqrt();
        let entry = self.along - half_chord;
        entry.gt(0.0).select(entry, self.along + half_chord)
    }
}
