//! The recording in progress: nested blocks of statements, and the check that no value leaves its
//! block except as state.

use std::{cell::RefCell, sync::Arc};

use super::program::{Argument, ArrayId, Id, Node, Op, Program, Statement, Type};
use crate::{
    buffer::Contents,
    error::{Error, Result},
    lanes::State,
};

/// Is shown each buffer that becomes an argument, in their order, while the kernel still lends it.
pub type Upload<'a> = &'a dyn Fn(Contents);

pub struct Log<'a> {
    upload: Upload<'a>,
    /// Whether the program will be printed with one pixel per work-item.
    pub(super) is_single: bool,
    recording: RefCell<Recording>,
}

struct Recording {
    program: Program,
    /// The open blocks, outermost first, each with its number.
    open: Vec<(usize, Vec<Statement>)>,
    blocks_made: usize,
    escaped: bool,
}

impl Recording {
    fn check(&mut self, ids: &[Id]) {
        let is_open = |id: &Id| self.open.iter().any(|(n, _)| *n == self.program.node(*id).block);
        self.escaped |= !ids.iter().all(is_open);
    }

    fn innermost(&mut self) -> &mut (usize, Vec<Statement>) {
        self.open.last_mut().expect("the kernel's own block stays open")
    }
}

fn ids(mut state: impl State) -> Vec<Id> {
    let mut ids = Vec::new();
    state.visit(&mut |id| ids.push(*id));
    ids
}

impl<'a> Log<'a> {
    pub(super) fn new(is_double: bool, is_single: bool, upload: Upload<'a>) -> Self {
        let program = Program { is_double, ..Program::default() };
        let recording =
            Recording { program, open: vec![(0, Vec::new())], blocks_made: 1, escaped: false };
        Self { upload, is_single, recording: RefCell::new(recording) }
    }

    pub(super) fn finish(&self, results: Vec<Id>) -> Result<Program> {
        let mut recording = self.recording.borrow_mut();
        recording.check(&results);
        if recording.escaped {
            return Err(Error::Input(
                "a value computed inside a loop or a branch is used outside it; a recorded body \
                 runs only once, so hand the value back as part of the state"
                    .into(),
            ));
        }
        let body = std::mem::take(&mut recording.innermost().1);
        Ok(Program { body, results, ..std::mem::take(&mut recording.program) })
    }

    fn say(&self, statement: Statement, uses: &[Id]) {
        let mut recording = self.recording.borrow_mut();
        recording.check(uses);
        recording.innermost().1.push(statement);
    }

    fn node(&self, op: Op, inputs: &[Id], ty: Type, block: Option<usize>) -> Id {
        let mut recording = self.recording.borrow_mut();
        let block = block.unwrap_or(recording.innermost().0);
        recording.program.nodes.push(Node { op, inputs: inputs.to_vec(), ty, block });
        Id(recording.program.nodes.len() - 1)
    }

    /// A literal or a name, which means the same everywhere.
    #[inline(never)]
    pub(super) fn atom(&self, op: Op, ty: Type) -> Id {
        self.node(op, &[], ty, Some(0))
    }

    pub(super) fn compute(&self, op: Op, inputs: &[Id], ty: Type) -> Id {
        let id = self.node(op, inputs, ty, None);
        self.say(Statement::Compute(id), inputs);
        id
    }

    pub(super) fn type_of(&self, id: Id) -> Type {
        self.recording.borrow().program.node(id).ty
    }

    pub(super) fn op_of(&self, id: Id) -> Op {
        self.recording.borrow().program.node(id).op.clone()
    }

    /// Declares an argument, and returns a name for it that is no keyword and no other's name.
    pub(super) fn argument(&self, wanted: &str, value: Argument) -> String {
        let word: String =
            wanted.chars().filter(|c| c.is_ascii_alphanumeric() || *c == '_').collect();
        let arguments = &mut self.recording.borrow_mut().program.arguments;
        let mut name = format!("in_{word}");
        for attempt in 2.. {
            match arguments.iter().find(|(taken, _)| *taken == name) {
                Some((_, earlier)) if earlier.is_same(&value) => return name,
                Some(_) => name = format!("in_{word}_{attempt}"),
                None => break,
            }
        }
        arguments.push((name.clone(), value));
        name
    }

    pub(super) fn buffer(&self, contents: Contents, element: &'static str) -> String {
        let count = || self.recording.borrow().program.arguments.len();
        let (address, before) = (Arc::as_ptr(contents.version).addr(), count());
        let name = self.argument(
            contents.name,
            Argument::Buffer { address, elements: contents.elements, element },
        );
        if count() > before {
            (self.upload)(contents);
        }
        name
    }

    pub fn comment(&self, text: &str) {
        // Anything else could end the comment, or continue it on the next line.
        let is_plain = |c: &char| c.is_ascii_alphanumeric() || " .,:;'()=+-".contains(*c);
        self.say(Statement::Comment(text.chars().filter(is_plain).collect()), &[]);
    }

    fn block(&self, body: impl FnOnce()) -> Vec<Statement> {
        let mut recording = self.recording.borrow_mut();
        let number = recording.blocks_made;
        recording.blocks_made += 1;
        recording.open.push((number, Vec::new()));
        drop(recording);
        body();
        self.recording.borrow_mut().open.pop().expect("the block was just opened").1
    }

    fn variable(&self, initial: Id) -> Id {
        let variable = self.node(Op::Variable, &[initial], self.type_of(initial), None);
        self.say(Statement::Declare { variable, initial }, &[initial]);
        variable
    }

    /// The values of `state`, checked while the block that made them is still open.
    fn handed_back(&self, state: impl State) -> Vec<Id> {
        let values = ids(state);
        self.recording.borrow_mut().check(&values);
        values
    }

    fn assignment(&self, pairs: Vec<(Id, Id)>) -> Statement {
        for &(variable, value) in &pairs {
            self.recording.borrow_mut().program.nodes[variable.0].inputs.push(value);
        }
        Statement::Assign(pairs)
    }

    pub(super) fn branch<S: State>(&self, flag: Id, mut state: S, body: impl Fn(S) -> S) -> S {
        let (mut after, mut pairs) = (Vec::new().into_iter(), Vec::new());
        let mut body = self.block(|| after = self.handed_back(body(state)).into_iter());
        state.visit(&mut |id| {
            if let Some(value) = after.next().filter(|value| value != id) {
                *id = self.variable(*id);
                pairs.push((*id, value));
            }
        });
        body.push(self.assignment(pairs));
        self.say(Statement::If { flag, body }, &[flag]);
        state
    }

    pub(super) fn looping<S: State, M>(
        &self,
        mut state: S,
        test: impl Fn(S) -> (Id, M),
        step: impl Fn(S, M) -> S,
    ) -> S {
        state.visit(&mut |id| *id = self.variable(*id));
        let body = self.block(|| {
            let mut current = state;
            current.visit(&mut |id| *id = self.node(Op::Current, &[*id], self.type_of(*id), None));
            let (go, midway) = test(current);
            self.say(Statement::Leave { unless: go }, &[go]);
            let next = self.handed_back(step(current, midway));
            let pairs = ids(state).into_iter().zip(next).zip(ids(current));
            let changed = pairs.filter(|((_, value), same)| value != same).map(|(pair, _)| pair);
            self.say(self.assignment(changed.collect()), &[]);
        });
        self.say(Statement::Loop(body), &[]);
        state
    }

    pub fn declare_arrays(&self, example: impl State, length: usize) -> ArrayId {
        let first = self.recording.borrow().program.arrays.len();
        for (offset, id) in ids(example).into_iter().enumerate() {
            let ty = self.type_of(id);
            self.recording.borrow_mut().program.arrays.push((ty, length));
            self.say(Statement::DeclareArray(first + offset), &[]);
        }
        ArrayId(first)
    }

    pub fn read_arrays<V: State>(&self, first: ArrayId, index: impl State, mut value: V) -> V {
        let (index, mut array) = (ids(index), first.0);
        value.visit(&mut |id| {
            *id = self.compute(Op::ArrayRead(array), &index, self.type_of(*id));
            array += 1;
        });
        value
    }

    pub fn write_arrays(&self, first: ArrayId, index: impl State, values: impl State) {
        let index = ids(index)[0];
        for (array, value) in (first.0..).zip(ids(values)) {
            self.say(Statement::ArrayWrite { array, index, value }, &[index, value]);
        }
    }
}
