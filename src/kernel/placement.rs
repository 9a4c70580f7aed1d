//! Takes rays into an object's own space, and normals back out.

use glam::DAffine3;

use super::ray::Ray;
use crate::lanes::{Domain, Lanes, Packetwide, Real, Vec3};

/// The rows of a 3×3 matrix.
#[derive(Clone, Copy)]
pub struct Matrix<D: Domain>(pub [Vec3<D>; 3]);

impl<D: Domain> Matrix<D> {
    #[inline(always)]
    pub fn times(self, v: Vec3<D>) -> Vec3<D> {
        Vec3::new(self.0[0].dot(v), self.0[1].dot(v), self.0[2].dot(v))
    }

    #[inline(always)]
    pub fn transposed_times(self, v: Vec3<D>) -> Vec3<D> {
        self.0[2].fma(v.z, self.0[1].fma(v.y, self.0[0] * v.x))
    }
}

/// The inverse of an object's transform: p ↦ matrix·(p − position). Subtracting first keeps the
/// digits of a small object that lies far from the origin.
#[derive(Clone, Copy)]
pub struct Placement<D: Domain> {
    pub position: Vec3<D>,
    pub matrix: Matrix<D>,
}

pub const PLACEMENT_WORDS: usize = 12;

/// The record that [`Placement::new`] reads.
pub fn placement_words(transform: DAffine3) -> [f32; PLACEMENT_WORDS] {
    let rows = transform.matrix3.inverse().transpose();
    bytemuck::cast(
        [transform.translation, rows.x_axis, rows.y_axis, rows.z_axis]
            .map(|v| v.as_vec3().to_array()),
    )
}

impl<D: Domain> Placement<D> {
    #[inline(always)]
    pub fn new([x, y, z, a, b, c, d, e, f, g, h, i]: [Real<D>; PLACEMENT_WORDS]) -> Self {
        Self {
            position: Vec3::new(x, y, z),
            matrix: Matrix([Vec3::new(a, b, c), Vec3::new(d, e, f), Vec3::new(g, h, i)]),
        }
    }

    #[inline(always)]
    pub fn point(self, p: Vec3<D>) -> Vec3<D> {
        self.matrix.times(p - self.position)
    }

    /// A normal or a gradient in world space: right for uneven and mirrored scales too.
    #[inline(always)]
    pub fn normal(self, n: Vec3<D>) -> Vec3<D> {
        self.matrix.transposed_times(n)
    }
}

impl<L: Lanes> Placement<Packetwide<L>> {
    #[inline(always)]
    pub fn in_each_lane(self) -> Placement<L> {
        let [x, y, z] = self.matrix.0;
        Placement {
            position: self.position.in_each_lane(),
            matrix: Matrix([x.in_each_lane(), y.in_each_lane(), z.in_each_lane()]),
        }
    }
}

/// A ray in an object's space, with the world's length of one of its units.
pub type LocalRay<L> = (Ray<L>, Real<L>);

impl<L: Lanes> Placement<L> {
    #[inline(always)]
    pub fn ray(self, ray: Ray<L>) -> LocalRay<L> {
        let direction = self.matrix.times(ray.direction);
        let unit = 1.0 / direction.length();
        (Ray { origin: self.point(ray.origin), direction: direction * unit }, unit)
    }
}

/// `reach` in an object's units, rounded up so that a tie with the nearest hit so far is still found.
#[inline(always)]
pub fn local_reach<L: Lanes>(reach: Real<L>, unit: Real<L>) -> Real<L> {
    reach * 1.000_001 / unit
}
