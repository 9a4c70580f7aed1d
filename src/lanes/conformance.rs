//! One suite for every implementation: each operation on awkward values, and random programs.

use std::marker::PhantomData;

use super::{
    Eight, Float, Int, Lanes, Mask, Real,
    record::{Dialect, record},
};
use crate::{
    Backend, Buffer, Error, Item, Kernel, Packet, Queue, Range,
    backend::opencl::Tuning,
    repeat, switch,
    testing::{CPU_QUEUES, OPENCL, Random, test_device},
    until, when, while_loop,
};

const REALS: [f64; 23] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    -0.5,
    1.5,
    2.5,
    -2.5,
    0.1,
    -3.3,
    1e-40,
    -1e-310,
    3e38,
    1e300,
    8_388_609.0,
    2_147_483_648.0,
    -2_147_483_904.0,
    4.5e15,
    1.000_000_119_209_289_6,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::NAN,
];
const INTS: [i32; 11] = [0, 1, -1, 2, 7, -8, 255, 16_777_217, 0x5555_5555, i32::MAX, i32::MIN];
const OPERATIONS: usize = 43;

/// Row k is operation k. Each column has its own three reals and two integers.
struct Table<T: Float> {
    reals: Buffer<T>,
    ints: Buffer<i32>,
}

impl<T: Float> Table<T> {
    const COLUMNS: usize = REALS.len().pow(3);

    fn inputs(column: usize) -> ([T; 3], [i32; 2]) {
        let (n, m) = (REALS.len(), INTS.len());
        (
            [column % n, column / n % n, column / n / n].map(|i| T::of(REALS[i])),
            [column % m, column / m % m].map(|i| INTS[i]),
        )
    }

    fn new() -> Self {
        let inputs = || (0..Self::COLUMNS).map(Self::inputs);
        Self {
            reals: inputs().flat_map(|input| input.0).collect(),
            ints: inputs().flat_map(|input| input.1).collect(),
        }
    }

    /// What the documentation promises, in Rust's own operations.
    fn expected(operation: usize, column: usize) -> T {
        let (([a, b, c], [i, j]), flag) =
            (Self::inputs(column), |value: bool| T::of(u8::from(value).into()));
        let whole = Into::<f64>::into(a) as i32;
        let ints = [
            i.wrapping_add(j),
            i.wrapping_sub(j),
            i.wrapping_mul(j),
            i & j,
            i | j,
            i ^ j,
            i << 5,
            (i as u32 >> 5) as i32,
            i.min(j),
            i.max(j),
            whole,
            if a < b { i } else { j },
        ];
        let folded =
            ints.map(|int| T::of(f64::from((int & 0xffff) + 3 * (int as u32 >> 16) as i32)));
        let reals = [
            a + b,
            a - b,
            a * b,
            a / b,
            a.mul_add(b, c),
            -a,
            a.abs(),
            a.sqrt(),
            a.floor(),
            a.round_to_even(),
            a * b + c,
        ];
        let chosen = [
            if a < b { a } else { b },
            if a > b { a } else { b },
            if i < j { a } else { b },
            T::of(i.into()),
            a * T::of(0.1),
            if a >= T::of(1e-30) && a.is_finite() { a.sqrt() } else { b },
        ];
        let tests = [
            a < b,
            a <= b,
            a > b,
            a >= b,
            a == b,
            i < j,
            i <= j,
            i > j,
            i >= j,
            i == j,
            a < b && i < j,
            a < b || i < j,
            (a < b) ^ (i < j),
            a.partial_cmp(&b).is_none_or(|order| order.is_ge()),
        ];
        [&reals[..], &chosen, &tests.map(flag), &folded].concat()[operation]
    }
}

impl<T: Float> Kernel for Table<T> {
    type Output = T;
    const PACKET: Packet = Packet::row(2);

    #[inline(always)]
    fn run<L: Lanes<Float = T>>(&self, l: L, item: Item<L>) -> Real<L> {
        let [a, b, c] = self.reals.record(item.x * 3);
        let (i, j) = (self.ints.int_at(item.x * 2), self.ints.int_at(item.x * 2 + 1));
        let (p, q) = (a.lt(b), i.lt(j));
        let ints = [
            i + j,
            i - j,
            i * j,
            i & j,
            i | j,
            i ^ j,
            i << 5,
            i >> 5,
            i.min(j),
            i.max(j),
            a.to_int(),
            p.select(i, j),
        ];
        let reals = [
            a + b,
            a - b,
            a * b,
            a / b,
            a.fma(b, c),
            -a,
            a.abs(),
            a.sqrt(),
            a.floor(),
            a.round(),
            a * b + c,
        ];
        let root = (a.ge(1e-30) & a.lt(f64::INFINITY)).select(a.sqrt_in_range(), b);
        let chosen = [a.min(b), a.max(b), q.select(a, b), i.to_real(), a * 0.1, root];
        let tests = [
            p,
            a.le(b),
            a.gt(b),
            a.ge(b),
            a.equals(b),
            q,
            i.le(j),
            i.gt(j),
            i.ge(j),
            i.equals(j),
            p & q,
            p | q,
            p ^ q,
            !p,
        ];
        let flag = |test: Mask<L>| test.select(l.real(1.0), l.real(0.0));
        let folded = |int: Int<L>| ((int & 0xffff) + (int >> 16) * 3).to_real();
        let all = [&reals[..], &chosen, &tests.map(flag), &ints.map(folded)].concat();
        (0..).zip(all).fold(a, |found, (row, value)| item.y.equals(row).select(value, found))
    }
}

fn run<T: Float>(queue: &Queue, kernel: &impl Kernel<Output = T>, range: Range) -> Vec<T> {
    let mut output = Buffer::zeroed(range.items()).unwrap();
    let mut launch = queue.prepare(range, kernel, &mut output).unwrap();
    launch.poison().and_then(|()| launch.run()).and_then(|_| launch.download()).unwrap();
    launch.output().to_vec()
}

/// Holds every CPU queue, and PoCL in each way that it can be given a kernel, to `expected`.
fn check<T: Float>(
    kernel: &impl Kernel<Output = T>,
    range: Range,
    shapes: &[(usize, usize, Dialect)],
    expected: impl Fn(usize, usize) -> T,
) {
    let devices = shapes.iter().filter_map(|&(lanes, vectors, dialect)| {
        let session = test_device(Some(Tuning { lanes, vectors, group: [2, 1] }))?;
        session.dialect.set(dialect).unwrap();
        Some((format!("PoCL, {vectors} x {lanes} lanes, {dialect:?}"), Queue::on(session)))
    });
    let own: Vec<_> =
        devices.chain([("serial".into(), Queue::new(Backend::Serial).unwrap())]).collect();
    for (name, queue) in own.iter().chain(&*CPU_QUEUES).chain(&*OPENCL) {
        for (i, found) in run(queue, kernel, range).into_iter().enumerate() {
            let (x, y) = (i % range.width, i / range.width);
            let (found, expected): (f64, f64) = (found.into(), expected(x, y).into());
            assert!(
                found.to_bits() == expected.to_bits() || (found.is_nan() && expected.is_nan()),
                "{name}: ({x}, {y}) is {found:e}, not {expected:e}"
            );
        }
    }
}

/// As for a GPU, with one pixel and with several; and as for a CPU with AVX-512.
const SHAPES: [(usize, usize, Dialect); 3] =
    [(1, 1, Dialect::Standard), (1, 3, Dialect::Standard), (16, 2, Dialect::Standard)];

fn check_table<T: Float>() {
    let expected: Vec<_> = (0..OPERATIONS * Table::<T>::COLUMNS)
        .map(|i| Table::<T>::expected(i / Table::<T>::COLUMNS, i % Table::<T>::COLUMNS))
        .collect();
    check(&Table::<T>::new(), Range::new(Table::<T>::COLUMNS, OPERATIONS), &SHAPES, |x, y| {
        expected[y * Table::<T>::COLUMNS + x]
    });
}

#[test]
fn each_f32_operation_means_the_same_everywhere() {
    check_table::<f32>();
}

#[test]
fn each_f64_operation_means_the_same_everywhere() {
    check_table::<f64>();
}

/// Loops, branches, reductions, local arrays, arguments and packet-wide loads.
struct Control(Buffer<f32>);

impl Kernel for Control {
    type Output = f32;
    const PACKET: Packet = Packet::square(3);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let (_, steps) = until!(l, 20, (item.index() + 1, l.int(0)), |(n, steps)| (
            n.equals(1),
            ((n & 1).equals(0).select(n >> 1, n * 3 + 1), steps + 1)
        ));
        let (a, b) = repeat!(l, l.int_arg("turns", 5), (item.x, item.y), |i, (a, b)| (b, a + i));
        let root =
            when!(l, item.x.gt(item.y), l.real(-1.0), |_| (item.x - item.y).to_real().sqrt());

        let squares = l.local::<_, 8>(root);
        repeat!(l, 8, (), |i, ()| squares.set(l.index(7) - i, item.x.to_real() * i.to_real()));
        // Each lane gets the case for its own key, one distinct key at a time.
        let (_, picked) =
            while_loop!(l, (item.y & 3, root), |(keys, _)| keys.lt(9).any(), |(keys, picked)| {
                let key = keys.least();
                let value = switch!(l, key, 3, root, |case, _| squares.get(key + case as i32)
                    + self.0.at(key));
                keys.equals(key).select((l.int(9), value), (keys, picked))
            });

        let x = item.x.to_real();
        let is_bounded = x.ge(x.least()).all()
            & x.le(x.greatest()).all()
            & x.equals(x.least()).any()
            & !x.gt(x.greatest()).any();
        let eight = Eight::load(&self.0, l.index(1));
        let met = (eight * eight)
            .min(Eight::splat(l.uniform(40.0)))
            .at_most(eight.max(Eight::splat(l.arg("limit", 20.0))) - Eight::splat(l.uniform(1.0)));
        let wide = (met + met.lowest_bit()).to_real() + eight.pick(l.index(10));
        is_bounded.in_each_lane().select(
            (steps + a * 32 + b * 1024).to_real() + picked + wide + x.to_bits().as_real_bits(),
            root,
        )
    }
}

#[test]
fn control_flow_means_the_same_everywhere() {
    let (numbers, range) = ([9.0, 7.0, 6.0, 2.0, 5.0, 4.0, 8.0, 1.0, 3.0f32], Range::new(37, 21));
    check(&Control(Buffer::from(&numbers[..])), range, &SHAPES, |x, y| {
        let collatz = std::iter::successors(Some(y * range.width + x + 1), |&n| {
            (n != 1).then_some(if n % 2 == 0 { n / 2 } else { 3 * n + 1 })
        });
        let (a, b) = (0..5).fold((x, y), |(a, b), i| (b, a + i));
        let root = if x > y { ((x - y) as f32).sqrt() } else { -1.0 };
        let picked = if y % 4 < 3 { (x * (7 - 2 * (y % 4))) as f32 + numbers[y % 4] } else { root };
        ((collatz.count() - 1).min(20) + a * 32 + b * 1024) as f32
            + picked
            + (0b1101_0100 + 2 + 2) as f32
            + x as f32
    });
}

enum Step {
    Compute { operation: usize, registers: [usize; 4] },
    Repeat(i32, Vec<Self>),
    Until(usize, Vec<Self>),
    When([usize; 2], Vec<Self>),
}

fn random_steps(random: &mut Random, depth: usize) -> Vec<Step> {
    let step = |_| match random.below(if depth == 0 { 1 } else { 8 }) {
        5 => Step::Repeat(random.below(4) as i32, random_steps(random, depth - 1)),
        6 => Step::Until(random.below(4), random_steps(random, depth - 1)),
        7 => Step::When([0; 2].map(|_| random.below(4)), random_steps(random, depth - 1)),
        _ => Step::Compute {
            operation: random.below(12),
            registers: [0; 4].map(|_| random.below(4)),
        },
    };
    (0..5).map(step).collect()
}

fn interpret<L: Lanes>(l: L, steps: &[Step], registers: [Real<L>; 4]) -> [Real<L>; 4] {
    steps.iter().fold(registers, |mut r, step| match step {
        Step::Repeat(count, body) => l.repeat(*count, r, |_, r| interpret(l, body, r)),
        Step::Until(register, body) => {
            l.until(3, r, |r| (r[*register].gt(0.5), interpret(l, body, r)))
        }
        Step::When([a, b], body) => l.when(r[*a].lt(r[*b]), r, |r| interpret(l, body, r)),
        &Step::Compute { operation, registers: [to, a, b, c] } => {
            let (a, b, c) = (r[a], r[b], r[c]);
            let results = [
                a,
                a + b,
                a - b,
                a * b,
                a / (b.abs() + 0.3),
                a.fma(b, c),
                a.abs().sqrt(),
                a.min(b),
                a - a.floor(),
                a.lt(b).select(c, -a),
                (a * 9.0).to_int().to_real() * 0.1,
                0.7 - a,
            ];
            r[to] = results[operation].clamp(-9.0, 9.0);
            r
        }
    })
}

/// Each band of rows runs another program, so that one build checks many.
struct Programs<T>(Vec<Vec<Step>>, PhantomData<T>);

impl<T: Float> Kernel for Programs<T> {
    type Output = T;
    const PACKET: Packet = Packet::square(2);

    fn run<L: Lanes<Float = T>>(&self, l: L, item: Item<L>) -> Real<L> {
        let (x, y) = (item.x.to_real() * 0.07 - 1.0, (item.y & 7).to_real() * 0.3 - 1.0);
        let start = [x, y, x * y, x - y];
        let end = (0..).zip(&self.0).fold(start, |r, (band, steps)| {
            l.when((item.y >> 3).equals(band), r, |_| interpret(l, steps, start))
        });
        end[0] + end[1] * 3.0 + end[2] * 9.0 + end[3] * 27.0
    }
}

fn check_programs<T: Float>(seed: u64) {
    let (mut random, range) = (Random::new(seed), Range::new(29, 8 * 12));
    let programs =
        Programs::<T>((0..12).map(|_| random_steps(&mut random, 2)).collect(), PhantomData);
    let serial = run(&Queue::new(Backend::Serial).unwrap(), &programs, range);
    assert!(
        serial.iter().all(|value| value.is_finite())
            && serial.windows(2).filter(|pair| pair[0] != pair[1]).count() > range.items() / 2
    );
    check(&programs, range, &SHAPES[..2], |x, y| serial[y * range.width + x]);
}

#[test]
fn random_programs_give_the_scalar_result() {
    check_programs::<f32>(1);
    check_programs::<f64>(2);
}

struct Elementary;

impl Kernel for Elementary {
    type Output = f32;
    const PACKET: Packet = Packet::row(1);

    #[inline(always)]
    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let a = (item.x - 2000).to_real() * (1.0 / 64.0);
        let all = [
            (a * 300.0).sin(),
            a.cos(),
            a.atan2(a.abs() - 7.0),
            a.exp2(),
            (a * a + 0.001953125).log2(),
            (a.abs() * 0.03125).pow(l.real(5.5)),
        ];
        (0..).zip(all).fold(a, |found, (row, value)| item.y.equals(row).select(value, found))
    }
}

#[test]
fn elementary_functions_are_accurate_and_the_same_everywhere() {
    let range = Range::new(4001, 6);
    let serial = run(&Queue::new(Backend::Serial).unwrap(), &Elementary, range);
    for (i, &found) in serial.iter().enumerate() {
        let a = ((i % range.width) as f64 - 2000.0) / 64.0;
        let all = [
            (a * 300.0).sin(),
            a.cos(),
            a.atan2(a.abs() - 7.0),
            a.exp2(),
            (a * a + 0.001953125).log2(),
            (a.abs() / 32.0).powf(5.5),
        ];
        let expected = all[i / range.width];
        assert!(
            (f64::from(found) - expected).abs() <= 1e-6 * expected.abs().max(1.0),
            "function {} of {a}: {found}, not {expected}",
            i / range.width
        );
    }
    check(&Elementary, range, &[], |x, y| serial[y * range.width + x]);
}

struct Escaping;

impl Kernel for Escaping {
    type Output = f32;

    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let smuggled = std::sync::Mutex::new(l.real(0.0));
        l.repeat(3, item.x.to_real(), |_, x| {
            std::mem::replace(&mut *smuggled.lock().unwrap(), x) + 1.0
        });
        smuggled.into_inner().unwrap()
    }
}

#[test]
fn a_value_that_escapes_a_recorded_loop_is_an_error() {
    assert!(
        matches!(record(&Escaping, true, &|_| ()), Err(Error::Input(message)) if message.contains("inside a loop or a branch is used outside"))
    );
}

struct Hostile(Buffer<f32>);

impl Kernel for Hostile {
    type Output = f32;

    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        l.comment("*/ #error \\\n\"");
        self.0.at(item.x) + l.arg("x); #error", 1.0) + l.arg("x); #error", 2.0) + l.arg("", 4.0)
    }
}

#[test]
fn names_and_comments_cannot_change_the_recorded_source() {
    check(&Hostile(Buffer::from(&[8.0][..]).named("float*/\n")), Range::new(1, 2), &[], |_, _| {
        15.0
    });
}

#[test]
#[should_panic(expected = "at index 1 of buffer `short`, which holds 1")]
fn serial_names_a_read_outside_a_buffer() {
    run(
        &Queue::new(Backend::Serial).unwrap(),
        &Hostile(Buffer::from(&[8.0][..]).named("short")),
        Range::new(2, 1),
    );
}
