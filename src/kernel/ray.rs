//! Rays, and their stretch inside a box.

use crate::lanes::{Int, Lanes, Mask, Packetwide, Real, Vec3, state};

/// How much boxes are grown, relative to the coordinates involved: 32 times the rounding error of
/// one operation. No hit that a shape's own test finds can then lie outside its box.
pub const BOX_MARGIN: f64 = 1.0 / (1 << 19) as f64;

/// The `reach` of a lane that has no ray.
pub const RETIRED: f64 = -1.0;

#[derive(Clone, Copy)]
pub struct Ray<L: Lanes> {
    pub origin: Vec3<L>,
    /// Of unit length.
    pub direction: Vec3<L>,
}

state!(Ray<L: Lanes> { origin, direction });

#[inline(always)]
fn nonzero<L: Lanes>(component: Real<L>) -> Real<L> {
    component.abs().lt(1e-18).select(component.like(1e-18), component)
}

#[inline(always)]
fn finite_inverse<L: Lanes>(component: Real<L>) -> Real<L> {
    (1.0 / component).clamp(-1e18, 1e18)
}

impl<L: Lanes> Ray<L> {
    #[inline(always)]
    pub fn at(self, t: Real<L>) -> Vec3<L> {
        self.direction.fma(t, self.origin)
    }

    /// The direction with no zero in it, so that slab tests never meet 0 × ∞.
    #[inline(always)]
    pub fn slanted(self) -> Vec3<L> {
        Vec3::new(nonzero(self.direction.x), nonzero(self.direction.y), nonzero(self.direction.z))
    }

    #[inline(always)]
    pub fn slabs(self) -> Slabs<L> {
        let d = self.direction;
        let inverse = Vec3::new(finite_inverse(d.x), finite_inverse(d.y), finite_inverse(d.z));
        let margin = Vec3::splat(self.origin.abs().max_element() * BOX_MARGIN);
        Slabs {
            inverse,
            from_low: -(self.origin + margin).times(inverse),
            from_high: (margin - self.origin).times(inverse),
        }
    }
}

/// A ray, ready to be tested against boxes.
#[derive(Clone, Copy)]
pub struct Slabs<L: Lanes> {
    pub inverse: Vec3<L>,
    from_low: Vec3<L>,
    from_high: Vec3<L>,
}

impl<L: Lanes> Slabs<L> {
    /// Where the ray enters and leaves the box, held to `0..=reach`. It misses if they are reversed.
    #[inline(always)]
    pub fn span(
        &self,
        low: Vec3<Packetwide<L>>,
        high: Vec3<Packetwide<L>>,
        reach: Real<L>,
    ) -> (Real<L>, Real<L>) {
        let mut span = (reach.like(0.0), reach);
        macro_rules! narrow {
            ($($axis:ident)*) => {$(
                let a = self.inverse.$axis.fma(low.$axis, self.from_low.$axis);
                let b = self.inverse.$axis.fma(high.$axis, self.from_high.$axis);
                span = (a.min(b).max(span.0), a.max(b).min(span.1));
            )*};
        }
        narrow!(x y z);
        span
    }
}

/// The nearest hit so far.
#[derive(Clone, Copy)]
pub struct Hit<L: Lanes> {
    /// Its distance; with no hit yet, how far the ray goes.
    pub t: Real<L>,
    pub object: Int<L>,
    pub triangle: Int<L>,
}

state!(Hit<L: Lanes> { t, object, triangle });

impl<L: Lanes> Hit<L> {
    const NOTHING: i32 = i32::MAX;

    #[inline(always)]
    pub fn none_within(l: L, reach: Real<L>) -> Self {
        Self { t: reach, object: l.int(Self::NOTHING), triangle: l.int(0) }
    }

    #[inline(always)]
    pub fn exists(self) -> Mask<L> {
        self.object.lt(Self::NOTHING)
    }

    /// Whether `self` is nearer, or as near and on an earlier object.
    #[inline(always)]
    pub fn beats(self, other: Self) -> Mask<L> {
        self.t.lt(other.t) | (self.t.equals(other.t) & self.object.lt(other.object))
    }
}
