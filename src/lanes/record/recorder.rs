//! The implementation of the lanes trait whose values are symbols.

use std::{marker::PhantomData, panic::RefUnwindSafe};

use super::{
    Log, Upload,
    program::{Argument, Id, Kind, Op, Program, Span, Type},
};
use crate::{
    buffer::{Buffer, Element},
    error::Result,
    lanes::{
        Flag, Float, Int, Packetwide, State,
        domain::{Arithmetic, Engine},
        op::{Binary, Compare, Extreme, Integer, Logic, Shift, Unary},
        work::{Item, Kernel, Output},
    },
};

/// Runs `kernel` once and returns what it did. A program recorded as `single` may only be printed
/// with one pixel per work-item.
pub fn record<K: Kernel>(kernel: &K, single: bool, upload: Upload) -> Result<Program> {
    let log = Log::new(size_of::<<K::Output as Output>::Float>() == 8, single, upload);
    let l = Recorder { log: &log, span: Span::Lane, float: PhantomData };
    let named = |name: &str, span| log.atom(Op::Named(name.into()), Type(Kind::Int, span));
    let coordinate = |name| Int { raw: named(name, Span::Lane), domain: l };
    let extent = |name| Int { raw: named(name, Span::Packet), domain: Packetwide(l) };
    let item = Item {
        x: coordinate("x"),
        y: coordinate("y"),
        width: extent("width"),
        height: extent("height"),
    };
    let value = kernel.run(l, item);
    log.finish(
        (0..K::Output::CHANNELS).map(|channel| K::Output::channel(value, channel).raw).collect(),
    )
}

#[derive(Clone, Copy)]
struct Recorder<'a, T> {
    log: &'a Log<'a>,
    span: Span,
    float: PhantomData<T>,
}

impl<T> RefUnwindSafe for Recorder<'_, T> {}

impl<T> Recorder<'_, T> {
    #[inline(never)]
    fn make(self, kind: Kind, op: Op, inputs: &[Id]) -> Id {
        self.log.compute(op, inputs, Type(kind, self.span))
    }

    fn spanning(self, span: Span) -> Self {
        Self { span, ..self }
    }

    fn buffer<E: Element>(&self, from: &Buffer<E>) -> String {
        self.log.buffer(from.contents(), E::OPENCL_TYPE)
    }

    fn confined(self, buffer: &str, at: Id) -> Id {
        self.make(Kind::Int, Op::Confine(buffer.into()), &[at])
    }

    fn spread_any(self, kind: Kind, a: Id) -> Id {
        match self.log.op_of(a) {
            literal @ (Op::Real(_) | Op::Int(_) | Op::Mask(_)) => {
                self.log.atom(literal, Type(kind, self.span))
            }
            _ => self.make(kind, Op::Spread, &[a]),
        }
    }
}

/// Defines operations that only write themselves down.
macro_rules! recorded {
    ($(fn $name:ident($($op:ident: $op_type:ty)?; $($input:ident),*) -> $kind:ident $(over $span:ident)? = $node:expr;)*) => {$(
        fn $name(self, $($op: $op_type,)? $($input: Id),*) -> Id {
            self$(.spanning(Span::$span))?.make(Kind::$kind, $node, &[$($input),*])
        }
    )*};
}

impl<T: Float> Arithmetic for Recorder<'_, T> {
    type Float = T;
    type Real = Id;
    type Int = Id;
    type Mask = Id;

    fn raw_real(self, value: T) -> Id {
        self.log.atom(Op::Real(value.into()), Type(Kind::Real, self.span))
    }

    fn raw_int(self, value: i32) -> Id {
        self.log.atom(Op::Int(value), Type(Kind::Int, self.span))
    }

    fn raw_mask(self, value: bool) -> Id {
        self.log.atom(Op::Mask(value), Type(Kind::Mask, self.span))
    }

    recorded! {
        fn unary(op: Unary; a) -> Real = Op::Unary(op);
        fn binary(op: Binary; a, b) -> Real = Op::Binary(op);
        fn fused(; a, b, c) -> Real = Op::Fma;
        fn compare(op: Compare; a, b) -> Mask = Op::Compare(op);
        fn choose(; mask, a, b) -> Real = Op::Select;
        fn integer(op: Integer; a, b) -> Int = Op::Integer(op);
        fn shift(op: Shift; a) -> Int = Op::Shift(op);
        fn compare_ints(op: Compare; a, b) -> Mask = Op::Compare(op);
        fn choose_ints(; mask, a, b) -> Int = Op::Select;
        fn logic(op: Logic; a, b) -> Mask = Op::Logic(op);
        fn invert(; a) -> Mask = Op::Not;
        fn int_to_real(; a) -> Real = Op::IntToReal;
        fn real_to_int(; a) -> Int = Op::RealToInt;
        fn real_to_bits(; a) -> Int = Op::Reinterpret;
        fn bits_to_real(; a) -> Real = Op::Reinterpret;
    }

    fn load<const N: usize>(self, from: &Buffer<T>, at: Id) -> [Id; N] {
        let buffer = self.buffer(from);
        let at = self.confined(&buffer, at);
        std::array::from_fn(|field| {
            let buffer = buffer.clone();
            let op = if N == 1 { Op::LoadRun(buffer) } else { Op::Load { buffer, field } };
            self.make(Kind::Real, op, &[at])
        })
    }

    fn load_int(self, from: &Buffer<i32>, at: Id) -> Id {
        let buffer = self.buffer(from);
        let at = self.confined(&buffer, at);
        self.make(Kind::Int, Op::LoadRun(buffer), &[at])
    }

    fn real_id(id: &mut Id) -> Option<&mut Id> {
        Some(id)
    }

    fn int_id(id: &mut Id) -> Option<&mut Id> {
        Some(id)
    }

    fn mask_id(id: &mut Id) -> Option<&mut Id> {
        Some(id)
    }
}

impl<T: Float> Engine for Recorder<'_, T> {
    type Shared = Self;
    type Eight = Id;

    const RECORDS: bool = true;

    fn shared(self) -> Self {
        self.spanning(Span::Packet)
    }

    fn lane_count(self) -> usize {
        if self.log.is_single { 1 } else { usize::MAX }
    }

    fn spread(self, a: Id) -> Id {
        self.spread_any(Kind::Real, a)
    }

    fn spread_int(self, a: Id) -> Id {
        self.spread_any(Kind::Int, a)
    }

    fn spread_mask(self, a: Id) -> Id {
        self.spread_any(Kind::Mask, a)
    }

    recorded! {
        fn any_lane(; a) -> Mask over Packet = Op::Any;
        fn every_lane(; a) -> Mask over Packet = Op::All;
        fn extreme(which: Extreme; a) -> Real over Packet = Op::Extreme(which);
        fn least_int(; a) -> Int over Packet = Op::Extreme(Extreme::Least);
        fn eight_spread(; a) -> Real over Eight = Op::Spread;
        fn eight_binary(op: Binary; a, b) -> Real over Eight = Op::Binary(op);
        fn eight_at_most(; a, b) -> Int over Packet = Op::AtMost;
        fn eight_pick(; a, slot) -> Real over Packet = Op::Pick;
        fn lowest_bit(; a) -> Int over Packet = Op::LowestBit;
    }

    fn eight_load(self, from: &Buffer<f32>, at: Id) -> Id {
        let buffer = self.buffer(from);
        let at = self.shared().confined(&buffer, at);
        self.spanning(Span::Eight).make(Kind::Real, Op::Load { buffer, field: 0 }, &[at])
    }

    fn known_int(self, a: Id) -> Option<i32> {
        if let Op::Int(value) = self.log.op_of(a) { Some(value) } else { None }
    }

    fn is_set(self, _: Id) -> bool {
        unreachable!("a recorded flag has no value on the host")
    }

    fn log(&self) -> Option<&Log<'_>> {
        Some(self.log)
    }

    fn argument(self, name: &str, value: T) -> Id {
        let name = self.log.argument(name, Argument::Real(value.into()));
        self.log.atom(Op::Named(name), Type(Kind::Real, Span::Packet))
    }

    fn int_argument(self, name: &str, value: i32) -> Id {
        let name = self.log.argument(name, Argument::Int(value));
        self.log.atom(Op::Named(name), Type(Kind::Int, Span::Packet))
    }

    fn raw_if<S: State>(self, flag: Flag<Self>, state: S, body: impl Fn(S) -> S) -> S {
        self.log.branch(flag.raw, state, body)
    }

    fn raw_loop<S: State, M>(
        self,
        state: S,
        test: impl Fn(S) -> (Flag<Self>, M),
        step: impl Fn(S, M) -> S,
    ) -> S {
        let test = |state| {
            let (go, midway) = test(state);
            (go.raw, midway)
        };
        self.log.looping(state, test, step)
    }
}
