//! Each operation on awkward values, and the elementary functions.

use super::{SHAPES, check, run};
use crate::{
    Backend, Buffer, Item, Kernel, Packet, Queue, Range,
    lanes::{Float, Int, Lanes, Mask, Real},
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
