//! Random programs over the trait.

use std::marker::PhantomData;

use super::{SHAPES, check, run};
use crate::{
    Backend, Item, Kernel, Packet, Queue, Range,
    lanes::{Float, Lanes, Real},
    testing::Random,
};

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
