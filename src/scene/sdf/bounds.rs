//! The box around an SDF's shape.

use glam::{DVec3, Vec3Swizzles};

use super::{Placed, Sdf};
use crate::scene::aabb::{Aabb, clean_rows};

/// Where p·normal ≤ offset, for a unit normal.
type HalfSpace = (DVec3, f64);

/// Clipping takes time cubic in the planes; any subset of them still gives a box around the shape.
const MOST_PLANES: usize = 128;

impl Placed<'_> {
    /// A box around all points where the value, factor included, is at most `level` ≥ 0.
    pub fn bounds(self, level: f64) -> Aabb {
        let grown = level / self.factor;
        let rounded = |support: &dyn Fn(DVec3) -> f64| {
            Aabb::of_support(self.transform, |v| support(v) + grown * v.length())
        };
        let hull =
            |level| self.children().fold(Aabb::EMPTY, |all, child| all.union(child.bounds(level)));
        match *self.node {
            Sdf::Sphere { radius } => rounded(&|v| radius * v.length()),
            Sdf::Box { half } => rounded(&|v| v.abs().dot(half)),
            Sdf::Torus { major, minor } => {
                rounded(&|v| major * v.xz().length() + minor * v.length())
            }
            Sdf::Cylinder { radius, half_height } => {
                rounded(&|v| radius * v.xz().length() + half_height * v.y.abs())
            }
            Sdf::Plane { .. } => self.half_space(level).map_or(Aabb::ALL, along_an_axis),
            Sdf::Union(_) | Sdf::Moved { .. } => hull(level),
            // Each blend lowers the value by at most a quarter of the radius, and all by less than the whole.
            Sdf::SmoothUnion { radius, ref of } => {
                hull(level + self.factor * radius * ((of.len() - 1) as f64 / 4.0).min(1.0))
            }
            Sdf::Round { radius, .. } => hull(level + self.factor * radius),
            Sdf::Subtract(_) => {
                self.children().next().map_or(Aabb::EMPTY, |first| first.bounds(level))
            }
            Sdf::Intersection(_) => {
                let common = self
                    .children()
                    .fold(Aabb::ALL, |all, child| all.intersection(child.bounds(level)));
                let planes: Vec<_> = self
                    .children()
                    .filter_map(|child| child.half_space(level))
                    .take(MOST_PLANES)
                    .collect();
                if planes.is_empty() || common.is_empty() {
                    common
                } else {
                    clipped(common, planes)
                }
            }
            Sdf::Repeat { period, .. } => {
                let mut bounds = hull(level);
                for (axis, row) in clean_rows(self.transform.matrix3).into_iter().enumerate() {
                    if row * period != DVec3::ZERO && !bounds.is_empty() {
                        (bounds.low[axis], bounds.high[axis]) = (f64::NEG_INFINITY, f64::INFINITY);
                    }
                }
                bounds
            }
        }
    }

    pub(in crate::scene) fn half_space(self, level: f64) -> Option<HalfSpace> {
        let &Sdf::Plane { normal, offset } = self.node else { return None };
        let (normal, length) =
            (self.transform.matrix3.inverse().transpose() * normal).normalize_and_length();
        Some((
            normal,
            (offset + level / self.factor) / length + normal.dot(self.transform.translation),
        ))
    }
}

fn along_an_axis((normal, offset): HalfSpace) -> Aabb {
    let (axis, mut bounds) = (normal.abs().max_position(), Aabb::ALL);
    if (normal.abs() - DVec3::AXES[axis]).length() < 1e-13 {
        *(if normal[axis] > 0.0 { &mut bounds.high[axis] } else { &mut bounds.low[axis] }) =
            offset * normal[axis].signum();
    }
    bounds
}

/// The box around what `planes` leave of `bounds`. Tilted planes alone can close off a solid.
fn clipped(bounds: Aabb, mut planes: Vec<HalfSpace>) -> Aabb {
    let size =
        planes.iter().fold(bounds.magnitude(), |most, plane| most.max(plane.1.abs())).max(1e-30);
    // Whatever reaches this far is taken to be endless.
    let far = size * 1e6;
    for (axis, unit) in DVec3::AXES.into_iter().enumerate() {
        planes.extend([(unit, bounds.high[axis].min(far)), (-unit, (-bounds.low[axis]).min(far))]);
    }
    let corners = planes.iter().flat_map(|&(normal, offset)| {
        let (u, v) = normal.any_orthonormal_pair();
        let face = [u + v, u - v, -u - v, v - u]
            .map(|corner| normal * offset + corner * 2.0 * far)
            .to_vec();
        planes
            .iter()
            .fold(face, |face, &(normal, offset)| cut(&face, (normal, offset + size * 1e-7)))
    });
    let Aabb { low, high } = Aabb::of_points(corners);
    let low =
        DVec3::select(low.cmplt(DVec3::splat(-far / 1e3)), DVec3::NEG_INFINITY, low - size * 1e-7);
    let high =
        DVec3::select(high.cmpgt(DVec3::splat(far / 1e3)), DVec3::INFINITY, high + size * 1e-7);
    bounds.intersection(Aabb { low, high })
}

/// The part of a convex polygon that lies in a half-space.
fn cut(polygon: &[DVec3], (normal, offset): HalfSpace) -> Vec<DVec3> {
    let mut kept = Vec::new();
    for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (height_a, height_b) = (a.dot(normal) - offset, b.dot(normal) - offset);
        kept.extend((height_a <= 0.0).then_some(a));
        kept.extend(
            ((height_a <= 0.0) != (height_b <= 0.0))
                .then(|| a.lerp(b, height_a / (height_a - height_b))),
        );
    }
    kept
}
