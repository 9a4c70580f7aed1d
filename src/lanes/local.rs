//! Small arrays that are private to a packet.

use std::{cell::RefCell, panic::RefUnwindSafe};

use arrayvec::ArrayVec;

use super::{Index, Lanes, State, record::ArrayId};

/// An array of up to `N` values, indexed packet-wide: a traversal stack, say.
///
/// It starts empty, which costs nothing. Unlike state, it is written in every lane, whatever mask
/// an enclosing [`when!`](crate::when) has. On the CPU, reading past the last place written, or
/// writing past `N`, panics; on a device it gives an arbitrary value.
pub struct Local<L: Lanes, V: State, const N: usize> {
    l: L,
    values: RefCell<ArrayVec<V, N>>,
    recorded: Option<(ArrayId, V)>,
}

impl<L: Lanes, V: State, const N: usize> RefUnwindSafe for Local<L, V, N> {}

impl<L: Lanes, V: State, const N: usize> Local<L, V, N> {
    #[inline(always)]
    pub(super) fn new(l: L, example: V) -> Self {
        const { assert!(N > 0, "a local array needs room for one value") };
        let recorded = l.log().map(|log| (log.declare_arrays(example, N), example));
        Self { l, values: RefCell::new(ArrayVec::new()), recorded }
    }

    #[inline(always)]
    fn place(&self, index: Index<L>) -> usize {
        self.l.known_int(index.raw).unwrap_or_default() as usize
    }

    /// The value last put at `index`.
    #[inline(always)]
    pub fn get(&self, index: Index<L>) -> V {
        if let (Some(log), Some((first, example))) = (self.l.log(), self.recorded) {
            return log.read_arrays(first, index, example);
        }
        *self
            .values
            .borrow()
            .get(self.place(index))
            .expect("a local array was read before it was written")
    }

    /// Puts `value` at `index`.
    #[inline(always)]
    pub fn set(&self, index: Index<L>, value: V) {
        if let (Some(log), Some((first, _))) = (self.l.log(), self.recorded) {
            return log.write_arrays(first, index, value);
        }
        let (mut values, place) = (self.values.borrow_mut(), self.place(index));
        assert!(place < N, "a local array was written past its end");
        if place < values.len() {
            values[place] = value;
        } else {
            while values.len() <= place {
                values.push(value);
            }
        }
    }
}
