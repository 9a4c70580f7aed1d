//! A recorded kernel, independent of the vector width that it will be printed for.

use crate::lanes::op::{Binary, Compare, Extreme, Integer, Logic, Shift, Unary};

/// A recorded value: its place in [`Program::nodes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id(pub(super) usize);

/// The first of the arrays behind one local array of compound values.
#[derive(Clone, Copy, Debug)]
pub struct ArrayId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Real,
    Int,
    Mask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Span {
    Lane,
    Packet,
    Eight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Type(pub Kind, pub Span);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Op {
    Real(f64),
    Int(i32),
    Mask(bool),
    /// A coordinate or a kernel argument.
    Named(String),
    /// What a loop or a branch carries. Its inputs are all the values that it is ever given.
    Variable,
    /// A variable as its own loop sees it.
    Current,
    Unary(Unary),
    Binary(Binary),
    Fma,
    Compare(Compare),
    Select,
    Integer(Integer),
    Shift(Shift),
    Logic(Logic),
    Not,
    IntToReal,
    RealToInt,
    Reinterpret,
    Spread,
    Any,
    All,
    Extreme(Extreme),
    AtMost,
    Pick,
    LowestBit,
    /// An index, held within the named buffer.
    Confine(String),
    Load {
        buffer: String,
        field: usize,
    },
    /// A load whose lanes may well read one run of values.
    LoadRun(String),
    ArrayRead(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Node {
    pub op: Op,
    pub inputs: Vec<Id>,
    pub ty: Type,
    /// The block that made it; it may be used only while that block is open.
    pub block: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Statement {
    Compute(Id),
    Declare {
        variable: Id,
        initial: Id,
    },
    /// All at once: no value sees another's effect.
    Assign(Vec<(Id, Id)>),
    If {
        flag: Id,
        body: Vec<Statement>,
    },
    /// Its body holds one `Leave`.
    Loop(Vec<Statement>),
    Leave {
        unless: Id,
    },
    DeclareArray(usize),
    ArrayWrite {
        array: usize,
        index: Id,
        value: Id,
    },
    Comment(String),
}

/// A host value that the kernel takes as an argument.
#[derive(Clone)]
pub enum Argument {
    Real(f64),
    Int(i32),
    /// Passed as two arguments: the memory, and its length.
    Buffer {
        address: usize,
        elements: usize,
        element: &'static str,
    },
}

impl Argument {
    pub(super) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Real(a), Self::Real(b)) => a.to_bits() == b.to_bits(),
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Buffer { address: a, .. }, Self::Buffer { address: b, .. }) => a == b,
            _ => false,
        }
    }
}

#[derive(Clone, Default)]
pub struct Program {
    pub is_double: bool,
    pub arguments: Vec<(String, Argument)>,
    pub(super) nodes: Vec<Node>,
    /// The type and length of each local array.
    pub(super) arrays: Vec<(Type, usize)>,
    pub(super) body: Vec<Statement>,
    /// One value for each channel.
    pub(super) results: Vec<Id>,
}

impl Program {
    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id.0]
    }

    /// The variable behind a loop's view of it; any other value is itself.
    pub(super) fn behind(&self, id: Id) -> Id {
        let node = self.node(id);
        if node.op == Op::Current { node.inputs[0] } else { id }
    }
}
