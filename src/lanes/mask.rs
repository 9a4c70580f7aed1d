//! Truth values.

use std::{ops, panic::RefUnwindSafe};

use super::{Domain, Flag, Lanes, Packetwide, Select, op::Logic};

/// A truth value in each lane, combined by `&`, `|`, `^` and `!`.
#[derive(Clone, Copy)]
pub struct Mask<D: Domain> {
    pub(super) raw: D::Mask,
    pub(super) domain: D,
}

impl<D: Domain> RefUnwindSafe for Mask<D> {}

impl<D: Domain> Mask<D> {
    /// `if_true` in the lanes where the mask is set, `if_false` in the others.
    #[inline(always)]
    pub fn select<V: Select<D>>(self, if_true: V, if_false: V) -> V {
        V::select(self, if_true, if_false)
    }
}

impl<L: Lanes> Mask<L> {
    /// Whether the mask is set in any lane of the packet.
    #[inline(always)]
    pub fn any(self) -> Flag<L> {
        Mask { raw: self.domain.any_lane(self.raw), domain: Packetwide(self.domain) }
    }

    /// Whether the mask is set in every lane of the packet.
    #[inline(always)]
    pub fn all(self) -> Flag<L> {
        Mask { raw: self.domain.every_lane(self.raw), domain: Packetwide(self.domain) }
    }
}

impl<L: Lanes> Flag<L> {
    /// The flag in every lane.
    #[inline(always)]
    pub fn in_each_lane(self) -> Mask<L> {
        Mask { raw: self.domain.0.spread_mask(self.raw), domain: self.domain.0 }
    }
}

impl<D: Domain> ops::Not for Mask<D> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { raw: self.domain.invert(self.raw), ..self }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $op:ident),*) => {$(
        impl<D: Domain> ops::$trait for Mask<D> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self { raw: self.domain.logic(Logic::$op, self.raw, other.raw), ..self }
            }
        }
    )*};
}

operators!(BitAnd bitand And, BitOr bitor Or, BitXor bitxor Xor);
