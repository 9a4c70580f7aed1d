//! Groups of values that pass through a loop or a branch together.

use std::panic::RefUnwindSafe;

use super::{Domain, Int, Mask, Real, record::Id};

/// What a loop or a branch may carry: values, and tuples, arrays and vectors of them.
///
/// A recorded body runs only once, so whatever it changes must be passed in and handed back.
pub trait State: Copy + RefUnwindSafe {
    #[doc(hidden)]
    fn visit(&mut self, visitor: &mut dyn FnMut(&mut Id));
}

/// A [`State`] whose parts all live in `D`, so that a mask can choose between two of them.
pub trait Select<D: Domain>: State {
    #[doc(hidden)]
    fn select(mask: Mask<D>, if_true: Self, if_false: Self) -> Self;
}

macro_rules! leaves {
    ($($value:ident $id:ident),*) => {$(
        impl<D: Domain> State for $value<D> {
            fn visit(&mut self, visitor: &mut dyn FnMut(&mut Id)) {
                D::$id(&mut self.raw).map(visitor);
            }
        }
    )*};
}

leaves!(Real real_id, Int int_id, Mask mask_id);

impl<D: Domain> Select<D> for Real<D> {
    #[inline(always)]
    fn select(mask: Mask<D>, if_true: Self, if_false: Self) -> Self {
        Self { raw: mask.domain.choose(mask.raw, if_true.raw, if_false.raw), ..if_true }
    }
}

impl<D: Domain> Select<D> for Int<D> {
    #[inline(always)]
    fn select(mask: Mask<D>, if_true: Self, if_false: Self) -> Self {
        Self { raw: mask.domain.choose_ints(mask.raw, if_true.raw, if_false.raw), ..if_true }
    }
}

impl<D: Domain> Select<D> for Mask<D> {
    #[inline(always)]
    fn select(mask: Self, if_true: Self, if_false: Self) -> Self {
        (mask & if_true) | (!mask & if_false)
    }
}

impl State for () {
    fn visit(&mut self, _: &mut dyn FnMut(&mut Id)) {}
}

impl<V: State, const N: usize> State for [V; N] {
    fn visit(&mut self, visitor: &mut dyn FnMut(&mut Id)) {
        self.iter_mut().for_each(|value| value.visit(visitor));
    }
}

impl<D: Domain, V: Select<D>, const N: usize> Select<D> for [V; N] {
    #[inline(always)]
    fn select(mask: Mask<D>, if_true: Self, mut chosen: Self) -> Self {
        unrolled!(i in N => chosen[i] = V::select(mask, if_true[i], chosen[i]));
        chosen
    }
}

macro_rules! tuples {
    ($(($($type:ident $field:tt),*)),*) => {$(
        impl<$($type: State),*> State for ($($type,)*) {
            fn visit(&mut self, visitor: &mut dyn FnMut(&mut Id)) {
                $(self.$field.visit(visitor);)*
            }
        }

        impl<D: Domain, $($type: Select<D>),*> Select<D> for ($($type,)*) {
            #[inline(always)]
            fn select(mask: Mask<D>, if_true: Self, if_false: Self) -> Self {
                ($($type::select(mask, if_true.$field, if_false.$field),)*)
            }
        }
    )*};
}

tuples!(
    (T 0, U 1),
    (T 0, U 1, V 2),
    (T 0, U 1, V 2, W 3),
    (T 0, U 1, V 2, W 3, X 4),
    (T 0, U 1, V 2, W 3, X 4, Y 5)
);

/// Implements [`State`] and [`Select`] for a struct of values, given its fields.
macro_rules! state {
    ($name:ident<$domain:ident: $bound:path> { $($field:ident),* }) => {
        impl<$domain: $bound> $crate::lanes::State for $name<$domain> {
            fn visit(&mut self, visitor: &mut dyn FnMut(&mut $crate::lanes::record::Id)) {
                $($crate::lanes::State::visit(&mut self.$field, visitor);)*
            }
        }

        impl<$domain: $bound> $crate::lanes::Select<$domain> for $name<$domain> {
            #[inline(always)]
            fn select(mask: $crate::lanes::Mask<$domain>, if_true: Self, if_false: Self) -> Self {
                Self { $($field: mask.select(if_true.$field, if_false.$field)),* }
            }
        }
    };
}

pub(crate) use state;
