//! Evaluates a signed distance function from a tape of coarse instructions.
//!
//! On the CPU the tape is interpreted. When recording, the instructions of the commonest shapes are
//! literals, so the same code unrolls into straight OpenCL C; only their numbers stay in memory.

use super::{
    placement::Placement,
    primitive::{Field, Folded, Wanted, field, primitive},
};
use crate::{
    buffer::Buffer,
    lanes::{Index, Lanes, Local, Packetwide, Real, Uniform, Vec3},
    outline, repeat, switch,
};

/// The most levels in an SDF's tree.
pub const DEEPEST: usize = 24;
const COORDINATES: usize = 3 * (DEEPEST + 2);
const VALUES: usize = DEEPEST + 2;
/// An instruction's word, then its numbers.
pub const INSTRUCTION_WORDS: usize = 16;

/// What an instruction does, with the numbers that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Code {
    /// Centre, radius.
    Sphere,
    /// Centre, half sizes.
    Box,
    /// Centre, major and minor radius.
    Torus,
    /// Centre, radius, half height.
    Cylinder,
    /// Unit normal, offset.
    Plane,
    /// Centre, half sizes, least gap, level: a bound on the distance to a repeat's farther copies.
    Horizon,
    /// 1/period, phase, period: moves one coordinate into the first cell.
    Fold,
    /// A placement: makes three new coordinates.
    Enter,
    /// The same placement, factor: brings a value back out.
    Leave,
    /// Radius.
    Round,
    Union,
    Intersection,
    Subtract,
    /// Radius.
    Blend,
}

impl Code {
    pub const ALL: [Self; 14] = {
        use Code::{
            Blend, Box, Cylinder, Enter, Fold, Horizon, Intersection, Leave, Plane, Round, Sphere,
            Subtract, Torus, Union,
        };
        [
            Sphere,
            Box,
            Torus,
            Cylinder,
            Plane,
            Horizon,
            Fold,
            Enter,
            Leave,
            Round,
            Union,
            Intersection,
            Subtract,
            Blend,
        ]
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Instruction {
    pub code: Code,
    /// The value that it sets, or for `Fold` and `Enter` the coordinate. Those that combine two
    /// values also read the next one.
    pub target: u8,
    /// The coordinates that it reads.
    pub point: [u8; 3],
}

impl Instruction {
    fn fields(self) -> [i32; 5] {
        [self.code as u8, self.target, self.point[0], self.point[1], self.point[2]].map(i32::from)
    }

    pub fn word(self) -> f32 {
        let [code, target, x, y, z] = self.fields();
        f32::from_bits((code | target << 4 | x << 11 | y << 18 | z << 25) as u32)
    }
}

/// The tapes of a scene's SDFs.
pub struct Tapes {
    pub words: Buffer<f32>,
    /// The instruction sequences that are compiled into OpenCL kernels.
    pub compiled: Vec<Vec<Instruction>>,
    /// Whether some tape must be interpreted there.
    pub has_others: bool,
    /// The forms of the convex solids, which need neither.
    pub convex_forms: Vec<i32>,
}

/// One tape.
#[derive(Clone, Copy)]
pub struct Tape<L: Lanes> {
    pub first_word: Index<L>,
    pub length: Index<L>,
    /// Its place in [`Tapes::compiled`], or past the end.
    pub shape: Index<L>,
}

/// The gradient is exact, so normals need no step size. Without `GRADIENT` it is never computed.
struct Machine<L: Lanes, const GRADIENT: bool> {
    l: L,
    coordinates: Local<L, Real<L>, COORDINATES>,
    values: Local<L, Real<L>, VALUES>,
    gradients: Local<L, Vec3<L>, VALUES>,
}

impl<L: Lanes<Float = f32>, const GRADIENT: bool> Machine<L, GRADIENT> {
    #[inline(always)]
    fn get(&self, slot: Index<L>) -> Field<L> {
        field!(GRADIENT, self.values.get(slot), self.gradients.get(slot))
    }

    #[inline(always)]
    fn set(&self, slot: Index<L>, (value, gradient): Field<L>) {
        self.values.set(slot, value);
        if GRADIENT {
            self.gradients.set(slot, gradient);
        }
    }

    #[inline(always)]
    fn set_point(&self, first: Index<L>, p: Vec3<L>) {
        self.coordinates.set(first, p.x);
        self.coordinates.set(first + 1, p.y);
        self.coordinates.set(first + 2, p.z);
    }

    #[inline(always)]
    fn point(&self, [x, y, z]: [Index<L>; 3]) -> Vec3<L> {
        Vec3::new(self.coordinates.get(x), self.coordinates.get(y), self.coordinates.get(z))
    }

    #[inline(always)]
    fn execute(&self, [code, target, x, y, z]: [Index<L>; 5], words: &Buffer<f32>, at: Index<L>) {
        let (l, point) = (self.l, [x, y, z]);
        switch!(l, code, Code::ALL.len(), (), |case, ()| {
            let n: [Uniform<L>; INSTRUCTION_WORDS - 1] = words.record(at + 1);
            let (first, second): (Vec3<Packetwide<L>>, _) =
                (Vec3::new(n[0], n[1], n[2]), Vec3::new(n[3], n[4], n[5]));
            let placement = Placement::new([
                n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], n[9], n[10], n[11],
            ]);
            match Code::ALL[case] {
                code @ (Code::Sphere | Code::Box | Code::Torus | Code::Cylinder | Code::Plane) => {
                    let wanted = if GRADIENT { Wanted::Everything } else { Wanted::Distance };
                    self.set(target, primitive(l, code, wanted, self.point(point), words, at));
                }
                Code::Horizon => {
                    let gaps =
                        (self.point(point) - first.in_each_lane()).abs() - second.in_each_lane();
                    let (value, gradient) = self.get(target);
                    self.set(target, (value.min(gaps.max_element().max(n[6]) + n[7]), gradient));
                }
                Code::Fold => self
                    .coordinates
                    .set(target, Folded::new(self.coordinates.get(x), words, at).coordinate),
                Code::Enter => {
                    self.set_point(target, placement.in_each_lane().point(self.point(point)))
                }
                Code::Leave => {
                    let (value, gradient) = self.get(target);
                    self.set(
                        target,
                        field!(
                            GRADIENT,
                            value * n[12],
                            placement.in_each_lane().normal(gradient) * n[12]
                        ),
                    );
                }
                Code::Round => self.values.set(target, self.values.get(target) - n[0]),
                Code::Union => {
                    let (a, b) = (self.get(target), self.get(target + 1));
                    self.set(target, field!(GRADIENT, a.0.min(b.0), a.0.lt(b.0).select(a.1, b.1)));
                }
                Code::Intersection => {
                    let (a, b) = (self.get(target), self.get(target + 1));
                    self.set(target, field!(GRADIENT, a.0.max(b.0), a.0.gt(b.0).select(a.1, b.1)));
                }
                Code::Subtract => {
                    let (a, b) = (self.get(target), self.get(target + 1));
                    self.set(
                        target,
                        field!(GRADIENT, a.0.max(-b.0), a.0.gt(-b.0).select(a.1, -b.1)),
                    );
                }
                Code::Blend => {
                    let (a, b) = (self.get(target), self.get(target + 1));
                    let overlap = (l.real(n[0]) - (a.0 - b.0).abs()).max(0.0);
                    let half_share = overlap * (0.25 / n[0]);
                    let blend = field!(GRADIENT, overlap.fma(-half_share, a.0.min(b.0)), {
                        let (nearer, farther) = a.0.lt(b.0).select((a.1, b.1), (b.1, a.1));
                        (farther - nearer).fma(half_share + half_share, nearer)
                    });
                    self.set(target, blend);
                }
            }
        });
    }
}

impl Tapes {
    /// Runs `program`, or else the tape itself.
    #[inline(always)]
    fn run<L: Lanes<Float = f32>, const GRADIENT: bool>(
        &self,
        l: L,
        tape: Tape<L>,
        program: Option<&[Instruction]>,
        p: Vec3<L>,
    ) -> Field<L> {
        let machine = Machine::<L, GRADIENT> {
            l,
            coordinates: l.local(p.x),
            values: l.local(p.x),
            gradients: l.local(p),
        };
        machine.set_point(l.index(0), p);
        match program {
            Some(program) => {
                for (i, instruction) in program.iter().enumerate() {
                    let at = tape.first_word + (i * INSTRUCTION_WORDS) as i32;
                    machine.execute(
                        instruction.fields().map(|field| l.index(field)),
                        &self.words,
                        at,
                    );
                }
            }
            None => repeat!(l, tape.length, (), |i, ()| {
                let at = tape.first_word + i * INSTRUCTION_WORDS as i32;
                let word = self.words.at(at).to_bits();
                machine.execute(
                    [
                        word & 15,
                        (word >> 4) & 127,
                        (word >> 11) & 127,
                        (word >> 18) & 127,
                        word >> 25,
                    ],
                    &self.words,
                    at,
                );
            }),
        }
        machine.get(l.index(0))
    }

    /// The distance at `p`, and with `GRADIENT` its gradient.
    #[inline(always)]
    pub fn evaluate<L: Lanes<Float = f32>, const GRADIENT: bool>(
        &self,
        l: L,
        tape: Tape<L>,
        p: Vec3<L>,
    ) -> Field<L> {
        if const { !L::RECORDS } {
            return outline!(l, move || self.run::<L, GRADIENT>(l, tape, None, p));
        }
        if GRADIENT && self.compiled.iter().map(Vec::len).sum::<usize>() > Code::ALL.len() {
            // A gradient is needed once per hit, and the interpreter is quicker to build.
            return self.run::<L, GRADIENT>(l, tape, None, p);
        }
        let cases = self.compiled.len() + usize::from(self.has_others);
        let run = |case: usize| {
            self.run::<L, GRADIENT>(l, tape, self.compiled.get(case).map(Vec::as_slice), p)
        };
        if cases == 1 {
            return run(0);
        }
        switch!(l, tape.shape, cases, (p.x, p), |case, _| run(case))
    }
}
