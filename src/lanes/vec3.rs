//! Vectors in space, and colours.

use std::ops;

use super::{Domain, Lanes, Packetwide, Real, ToReal, state};

/// Three reals. `+` and `-` work by component, and `*` scales by a real.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub struct Vec3<D: Domain> {
    pub x: Real<D>,
    pub y: Real<D>,
    pub z: Real<D>,
}

state!(Vec3<D: Domain> { x, y, z });

impl<D: Domain> Vec3<D> {
    /// The vector of these components.
    #[inline(always)]
    pub fn new(x: Real<D>, y: Real<D>, z: Real<D>) -> Self {
        Self { x, y, z }
    }

    /// The vector with `value` in each component.
    #[inline(always)]
    pub fn splat(value: Real<D>) -> Self {
        Self::new(value, value, value)
    }

    /// The product by component.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y, self.z * other.z)
    }

    /// The dot product, fused.
    #[inline(always)]
    pub fn dot(self, other: Self) -> Real<D> {
        self.z.fma(other.z, self.y.fma(other.y, self.x * other.x))
    }

    /// The dot product plus `addend`, fused.
    #[inline(always)]
    pub fn dot_add(self, other: Self, addend: impl ToReal<D>) -> Real<D> {
        self.z.fma(other.z, self.y.fma(other.y, self.x.fma(other.x, addend)))
    }

    /// The cross product.
    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y.fma(other.z, -(self.z * other.y)),
            self.z.fma(other.x, -(self.x * other.z)),
            self.x.fma(other.y, -(self.y * other.x)),
        )
    }

    /// The Euclidean length.
    #[inline(always)]
    pub fn length(self) -> Real<D> {
        self.dot(self).sqrt()
    }

    /// The vector scaled to length 1.
    #[inline(always)]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// `self × factor + addend`, fused.
    #[inline(always)]
    pub fn fma(self, factor: impl ToReal<D>, addend: Self) -> Self {
        let factor = self.x.like(factor);
        Self::new(
            self.x.fma(factor, addend.x),
            self.y.fma(factor, addend.y),
            self.z.fma(factor, addend.z),
        )
    }

    /// Each component with its sign cleared.
    #[inline(always)]
    pub fn abs(self) -> Self {
        Self::new(self.x.abs(), self.y.abs(), self.z.abs())
    }

    /// [`Real::min`] by component.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y), self.z.min(other.z))
    }

    /// [`Real::max`] by component.
    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y), self.z.max(other.z))
    }

    /// The least component.
    #[inline(always)]
    pub fn min_element(self) -> Real<D> {
        self.x.min(self.y).min(self.z)
    }

    /// The greatest component.
    #[inline(always)]
    pub fn max_element(self) -> Real<D> {
        self.x.max(self.y).max(self.z)
    }
}

impl<L: Lanes> Vec3<Packetwide<L>> {
    /// The vector in every lane.
    #[inline(always)]
    pub fn in_each_lane(self) -> Vec3<L> {
        let l = self.x.domain.0;
        Vec3::new(l.real(self.x), l.real(self.y), l.real(self.z))
    }
}

impl<D: Domain> From<[Real<D>; 3]> for Vec3<D> {
    #[inline(always)]
    fn from([x, y, z]: [Real<D>; 3]) -> Self {
        Self { x, y, z }
    }
}

impl<D: Domain> ops::Neg for Vec3<D> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}

impl<D: Domain, T: ToReal<D>> ops::Mul<T> for Vec3<D> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        self.times(Self::splat(self.x.like(factor)))
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident),*) => {$(
        impl<D: Domain> ops::$trait for Vec3<D> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::new(self.x.$method(other.x), self.y.$method(other.y), self.z.$method(other.z))
            }
        }
    )*};
}

operators!(Add add, Sub sub);
