//! The leaves of an SDF, with their gradients, and the fold that repeats them.

use super::sdf::Code;
use crate::{
    buffer::Buffer,
    lanes::{Index, Lanes, Real, Uniform, Vec3},
};

/// How much of a field to work out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Distance,
    /// With the gradient, where the distance is positive. Elsewhere it is only known not to be.
    Outside,
    Everything,
}

/// A distance and its gradient.
pub type Field<L> = (Real<L>, Vec3<L>);

/// A field whose gradient is left out unless `$has_gradient`. A compiler would drop it too, but the
/// counter of operations would not.
macro_rules! field {
    ($has_gradient:expr, $distance:expr, $gradient:expr) => {{
        let distance = $distance;
        (distance, if $has_gradient { $gradient } else { Vec3::splat(distance) })
    }};
}

pub(super) use field;

#[inline(always)]
fn reciprocal<L: Lanes>(length: Real<L>) -> Real<L> {
    1.0 / length.max(1e-30)
}

#[inline(always)]
fn with_sign_of<L: Lanes<Float = f32>>(value: Real<L>, sign: Real<L>) -> Real<L> {
    (value.to_bits() ^ (sign.to_bits() & i32::MIN)).as_real_bits()
}

/// The distance to the region where all three `gaps` are negative.
#[inline(always)]
fn corner<L: Lanes>(l: L, gaps: Vec3<L>, wanted: Wanted) -> Field<L> {
    let (zero, one) = (l.real(0.0), l.real(1.0));
    let outside = gaps.max(Vec3::splat(zero));
    let length = outside.length();
    if wanted == Wanted::Outside {
        return (length, outside * reciprocal(length));
    }
    let widest = gaps.max_element();
    field!(wanted == Wanted::Everything, widest.min(0.0) + length, {
        let face = Vec3::new(
            gaps.x.ge(widest).select(one, zero),
            gaps.y.ge(widest).select(one, zero),
            gaps.z.ge(widest).select(one, zero),
        );
        length.gt(0.0).select(outside * reciprocal(length), face)
    })
}

/// A gradient given away from the y axis and along it.
#[inline(always)]
fn around_axis<L: Lanes>(
    p: Vec3<L>,
    radius: Real<L>,
    outward: Real<L>,
    upward: Real<L>,
) -> Vec3<L> {
    let scale = outward * reciprocal(radius);
    Vec3::new(p.x * scale, upward, p.z * scale)
}

#[inline(always)]
pub fn primitive<L: Lanes<Float = f32>>(
    l: L,
    code: Code,
    wanted: Wanted,
    p: Vec3<L>,
    words: &Buffer<f32>,
    at: Index<L>,
) -> Field<L> {
    let [x, y, z, a, b, c] = words.record(at + 1);
    let centre = Vec3::new(x, y, z).in_each_lane();
    if code == Code::Plane {
        return (p.dot_add(centre, -a), centre);
    }
    let (p, has_gradient) = (p - centre, wanted != Wanted::Distance);
    match code {
        Code::Sphere => {
            let length = p.length();
            field!(has_gradient, length - a, p * reciprocal(length))
        }
        Code::Box => {
            let (value, g) = corner(l, p.abs() - Vec3::new(a, b, c).in_each_lane(), wanted);
            field!(
                has_gradient,
                value,
                Vec3::new(with_sign_of(g.x, p.x), with_sign_of(g.y, p.y), with_sign_of(g.z, p.z))
            )
        }
        Code::Torus => {
            let radius = p.x.fma(p.x, p.z * p.z).sqrt();
            let outward = radius - a;
            let length = outward.fma(outward, p.y * p.y).sqrt();
            field!(
                has_gradient,
                length - b,
                around_axis(p, radius, outward, p.y) * reciprocal(length)
            )
        }
        _ => {
            let radius = p.x.fma(p.x, p.z * p.z).sqrt();
            let (value, g) = corner(l, Vec3::new(radius - a, p.y.abs() - b, l.real(-1e30)), wanted);
            field!(has_gradient, value, around_axis(p, radius, g.x, with_sign_of(g.y, p.y)))
        }
    }
}

/// A coordinate that is folded into the first cell.
pub struct Folded<L: Lanes> {
    pub coordinate: Real<L>,
    /// Where it was, and the middle of its cell, both in periods.
    place: Real<L>,
    cell: Real<L>,
    period: Uniform<L>,
}

impl<L: Lanes<Float = f32>> Folded<L> {
    #[inline(always)]
    pub fn new(coordinate: Real<L>, words: &Buffer<f32>, at: Index<L>) -> Self {
        let [frequency, phase, period] = words.record(at + 1);
        let place = coordinate.fma(frequency, phase);
        let cell = place.round();
        Self { coordinate: cell.fma(-period, coordinate), place, cell, period }
    }

    /// How far a ray goes to the cell's wall, if it goes `inverse` for each unit along the axis.
    #[inline(always)]
    pub fn to_wall(&self, inverse: Real<L>) -> Real<L> {
        let per_period = inverse * self.period;
        (self.cell - self.place).fma(per_period, per_period.abs() * 0.5)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lanes::count::{Counter, ON_BOTH, Tally};

    #[test]
    fn a_distance_alone_is_counted_without_its_gradient() {
        let words = Buffer::from(&[1.0f32; 7][..]);
        for (code, roots) in
            [(Code::Sphere, 1.0), (Code::Box, 1.0), (Code::Torus, 2.0), (Code::Cylinder, 2.0)]
        {
            let tally = Tally::default();
            let l = Counter::<f32, 1>::new(&tally);
            let p = Vec3::splat(l.coordinates([3], ON_BOTH).to_real());
            primitive(l, code, Wanted::Distance, p, &words, l.index(0));
            let counts = tally.operations();
            assert_eq!((counts.divide, counts.multiply), (roots, roots), "{code:?}");
        }
    }
}
