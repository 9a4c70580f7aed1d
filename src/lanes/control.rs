//! The trait that kernels are generic over: constants, arguments and control flow.
//!
//! Bodies are `Fn + RefUnwindSafe`, which rules out changing captured variables, also through a
//! `Cell`: a recorded body runs once, however often the device will run it. The macros only add
//! `#[inline(always)]` to the closures.

use std::panic::RefUnwindSafe;

use super::{
    Flag, Index, Int, Local, Mask, Packetwide, Real, Select, State, ToInt, ToReal, Uniform,
    domain::{Arithmetic, Engine},
};

/// A way to compute a packet of pixels. Its associated type `Float` is the kernel's real type.
pub trait Lanes: Engine {
    /// A literal or a [`Uniform`] in every lane.
    #[inline(always)]
    fn real(self, value: impl ToReal<Self>) -> Real<Self> {
        value.real_in(self)
    }

    /// A literal or an [`Index`] in every lane.
    #[inline(always)]
    fn int(self, value: impl ToInt<Self>) -> Int<Self> {
        value.int_in(self)
    }

    /// A constant truth value in every lane.
    #[inline(always)]
    fn mask(self, value: bool) -> Mask<Self> {
        Mask { raw: self.raw_mask(value), domain: self }
    }

    /// A packet-wide literal.
    #[inline(always)]
    fn uniform(self, value: f64) -> Uniform<Self> {
        value.real_in(Packetwide(self))
    }

    /// A packet-wide integer literal.
    #[inline(always)]
    fn index(self, value: i32) -> Index<Self> {
        value.int_in(Packetwide(self))
    }

    /// A packet-wide constant truth value.
    #[inline(always)]
    fn flag(self, value: bool) -> Flag<Self> {
        Mask { raw: self.shared().raw_mask(value), domain: Packetwide(self) }
    }

    /// A host value as a kernel argument: unlike a literal, it can change without a rebuild.
    #[inline(always)]
    fn arg(self, name: &str, value: Self::Float) -> Uniform<Self> {
        Real { raw: self.argument(name, value), domain: Packetwide(self) }
    }

    /// [`Lanes::arg`] for an integer.
    #[inline(always)]
    fn int_arg(self, name: &str, value: i32) -> Index<Self> {
        Int { raw: self.int_argument(name, value), domain: Packetwide(self) }
    }

    /// Whether a packet is one pixel, so that work to keep lanes together can be left out.
    #[inline(always)]
    fn is_single(self) -> bool {
        self.lane_count() == 1
    }

    /// Whether the kernel is being recorded, so that host loops unroll into device code.
    #[inline(always)]
    fn is_recording(self) -> bool {
        Self::RECORDS
    }

    /// Puts a comment into the recorded OpenCL C.
    #[inline(always)]
    fn comment(self, text: &str) {
        if let Some(log) = self.log() {
            log.comment(text);
        }
    }

    /// An array of up to `N` values like `example`, private to the packet.
    #[inline(always)]
    fn local<V: State, const N: usize>(self, example: V) -> Local<Self, V, N> {
        Local::new(self, example)
    }

    /// What [`repeat!`](crate::repeat) calls.
    #[inline(always)]
    fn repeat<S: State>(
        self,
        count: impl ToInt<Packetwide<Self>>,
        state: S,
        body: impl Fn(Index<Self>, S) -> S + RefUnwindSafe,
    ) -> S {
        let count = self.index(0).like(count);
        let (_, state) = self.raw_loop(
            (self.index(0), state),
            #[inline(always)]
            |(i, _)| (i.lt(count), ()),
            #[inline(always)]
            |(i, state), ()| {
                let state = body(i, state);
                (i + 1, state)
            },
        );
        state
    }

    /// What [`until!`](crate::until) calls.
    #[inline(always)]
    fn until<S: Select<Self>>(
        self,
        limit: impl ToInt<Packetwide<Self>>,
        state: S,
        body: impl Fn(S) -> (Mask<Self>, S) + RefUnwindSafe,
    ) -> S {
        let limit = self.index(0).like(limit);
        // A lane that has left keeps its state, so the body keeps saying that it has left.
        let (_, state) = self.raw_loop(
            (self.index(0), state),
            #[inline(always)]
            |(i, state)| {
                let (done, next) = body(state);
                let next = if self.is_single() { next } else { done.select(state, next) };
                (!done.all() & i.lt(limit), next)
            },
            #[inline(always)]
            |(i, _), next| (i + 1, next),
        );
        state
    }

    /// What [`while_loop!`](crate::while_loop) calls.
    #[inline(always)]
    fn while_loop<S: State>(
        self,
        state: S,
        test: impl Fn(S) -> Flag<Self> + RefUnwindSafe,
        body: impl Fn(S) -> S + RefUnwindSafe,
    ) -> S {
        self.raw_loop(
            state,
            #[inline(always)]
            |state| (test(state), ()),
            #[inline(always)]
            |state, ()| body(state),
        )
    }

    /// What [`when!`](crate::when) calls.
    #[inline(always)]
    fn when<S: State>(
        self,
        condition: impl Condition<Self, S>,
        state: S,
        body: impl Fn(S) -> S + RefUnwindSafe,
    ) -> S {
        self.raw_if(
            condition.is_wanted(),
            state,
            #[inline(always)]
            |before| condition.merge(body(before), before),
        )
    }

    /// What [`switch!`](crate::switch) calls.
    #[inline(always)]
    fn switch<S: State>(
        self,
        index: Index<Self>,
        cases: usize,
        state: S,
        body: impl Fn(usize, S) -> S + RefUnwindSafe,
    ) -> S {
        match self.known_int(index.raw) {
            Some(case) if (case as usize) < cases => body(case as usize, state),
            None if Self::RECORDS => (0..cases).fold(state, |state, case| {
                self.raw_if(index.equals(case as i32), state, |state| body(case, state))
            }),
            _ => state,
        }
    }

    /// What [`outline!`](crate::outline) calls.
    #[inline(always)]
    fn outline<R>(self, body: impl FnOnce() -> R) -> R {
        self.raw_call(body)
    }
}

impl<E: Engine> Lanes for E {}

/// What [`when!`](crate::when) can branch on: a [`Mask`] or a [`Flag`].
pub trait Condition<L: Lanes, S>: Copy {
    #[doc(hidden)]
    fn is_wanted(self) -> Flag<L>;
    #[doc(hidden)]
    fn merge(self, after: S, before: S) -> S;
}

impl<L: Lanes, S: State> Condition<L, S> for Flag<L> {
    #[inline(always)]
    fn is_wanted(self) -> Self {
        self
    }

    #[inline(always)]
    fn merge(self, after: S, _: S) -> S {
        after
    }
}

impl<L: Lanes, S: Select<L>> Condition<L, S> for Mask<L> {
    #[inline(always)]
    fn is_wanted(self) -> Flag<L> {
        self.any()
    }

    #[inline(always)]
    fn merge(self, after: S, before: S) -> S {
        if self.domain.is_single() { after } else { self.select(after, before) }
    }
}

/// A counted loop: `repeat!(l, count, state, |i, state| next_state)` gives the last state.
#[macro_export]
macro_rules! repeat {
    ($l:expr, $count:expr, $state:expr, $body:expr $(,)?) => {
        $crate::lanes::Lanes::repeat(
            $l,
            $count,
            $state,
            #[inline(always)]
            $body,
        )
    };
}

/// A loop that each lane leaves on its own: `until!(l, limit, state, |state| (done, next_state))`.
///
/// A lane keeps the state for which `done` was first set, or the one after `limit` steps. The body
/// also runs for lanes that have left, so it must depend on nothing that changes but the state.
#[macro_export]
macro_rules! until {
    ($l:expr, $limit:expr, $state:expr, $body:expr $(,)?) => {
        $crate::lanes::Lanes::until(
            $l,
            $limit,
            $state,
            #[inline(always)]
            $body,
        )
    };
}

/// A loop that the whole packet leaves: `while_loop!(l, state, |state| flag, |state| next_state)`.
#[macro_export]
macro_rules! while_loop {
    ($l:expr, $state:expr, $test:expr, $body:expr $(,)?) => {
        $crate::lanes::Lanes::while_loop(
            $l,
            $state,
            #[inline(always)]
            $test,
            #[inline(always)]
            $body,
        )
    };
}

/// A branch: `when!(l, condition, state, |state| new_state)`.
///
/// On a mask, the body runs if any lane wants it, and only those lanes take the new state.
#[macro_export]
macro_rules! when {
    ($l:expr, $condition:expr, $state:expr, $body:expr $(,)?) => {
        $crate::lanes::Lanes::when(
            $l,
            $condition,
            $state,
            #[inline(always)]
            $body,
        )
    };
}

/// A many-way branch: `switch!(l, index, cases, state, |case, state| new_state)`.
///
/// `case` is a host `usize`, to `match` on. An index outside `0..cases` leaves the state alone.
#[macro_export]
macro_rules! switch {
    ($l:expr, $index:expr, $cases:expr, $state:expr, $body:expr $(,)?) => {
        $crate::lanes::Lanes::switch(
            $l,
            $index,
            $cases,
            $state,
            #[inline(always)]
            $body,
        )
    };
}

/// Compiles `outline!(l, || value)` as a function of its own that keeps the instruction set.
///
/// A large helper that is used in several places then builds once.
#[macro_export]
macro_rules! outline {
    ($l:expr, $body:expr $(,)?) => {
        $crate::lanes::Lanes::outline(
            $l,
            #[inline(always)]
            $body,
        )
    };
}
