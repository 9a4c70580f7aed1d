//! Prints a program's statements. What is unused is left out, and a value that is used once is
//! written where it is used, so that the text reads as formulas.

use std::fmt::Write;

use super::{
    dialect::Spelling,
    program::{Id, Kind, Op, Program, Span, Statement},
};

/// The most operations in one expression; longer ones are given names.
const LONGEST_EXPRESSION: usize = 5;

pub(super) struct Printer<'a> {
    program: &'a Program,
    spelling: &'a Spelling,
    vectors: usize,
    /// How often each value is used; a use in another block, or by a `Spread`, counts as many.
    uses: Vec<usize>,
    /// For a value that is written where it is used, the operations in it.
    inlined: Vec<Option<usize>>,
    names: Vec<String>,
    named: usize,
    pub text: String,
}

/// `text` without the brackets around the whole of it.
fn bare(text: &str) -> &str {
    let mut depth = 0;
    let first_closed = text.bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0
    });
    if text.starts_with('(') && first_closed == Some(text.len() - 1) {
        &text[1..text.len() - 1]
    } else {
        text
    }
}

impl<'a> Printer<'a> {
    pub fn new(program: &'a Program, spelling: &'a Spelling, vectors: usize) -> Self {
        let count = program.nodes.len();
        let mut printer = Self {
            program,
            spelling,
            vectors,
            uses: vec![0; count],
            inlined: vec![None; count],
            names: vec![String::new(); count],
            named: 0,
            text: String::new(),
        };
        let mut needed: Vec<_> = program.results.iter().map(|&id| (id, true)).collect();
        roots(&program.body, &mut needed);
        printer.count_uses(needed);
        printer
    }

    /// Follows inputs from what is needed. The flag says that the use wants a name.
    fn count_uses(&mut self, mut needed: Vec<(Id, bool)>) {
        while let Some((id, wants_name)) = needed.pop() {
            let is_new = self.uses[id.0] == 0;
            self.uses[id.0] += 1 + usize::from(wants_name);
            let node = self.program.node(id);
            if is_new {
                needed.extend(node.inputs.iter().map(|&input| {
                    let is_elsewhere = self.program.node(input).block != node.block;
                    let is_repeated = node.op == Op::Spread && self.vectors > 1;
                    (input, is_repeated || (is_elsewhere && node.op != Op::Variable))
                }));
            }
        }
    }

    fn copies(&self, span: Span) -> std::ops::Range<usize> {
        0..if span == Span::Lane { self.vectors } else { 1 }
    }

    fn for_vector(&self, name: &str, span: Span, vector: usize) -> String {
        if self.copies(span).len() > 1 { format!("{name}_{vector}") } else { name.into() }
    }

    /// The text for a use of `id`.
    pub fn value(&self, id: Id, vector: usize) -> String {
        let id = self.program.behind(id);
        let node = self.program.node(id);
        match &node.op {
            Op::Named(name) => self.for_vector(name, node.ty.1, vector),
            _ if self.names[id.0].is_empty() => self.expression(id, vector),
            _ => self.for_vector(&self.names[id.0], node.ty.1, vector),
        }
    }

    fn element(&self, array: usize, index: Id, vector: usize) -> String {
        let (ty, length) = self.program.arrays[array];
        let name = self.for_vector(&format!("array{array}"), ty.1, vector);
        match self.program.node(index).op {
            Op::Int(known) if (known as usize) < length => format!("{name}[{known}]"),
            _ => {
                let (index, last) = (self.value(index, 0), format!("{}u", length - 1));
                format!("{name}[{}]", self.spelling.confine(Span::Packet, &index, &last))
            }
        }
    }

    fn expression(&self, id: Id, vector: usize) -> String {
        let node = self.program.node(id);
        let inputs =
            || node.inputs.iter().map(|&input| self.value(input, vector)).collect::<Vec<_>>();
        match node.op {
            Op::ArrayRead(array) => self.element(array, node.inputs[0], vector),
            Op::Fma => {
                let is_literal = |id: &Id| matches!(self.program.node(*id).op, Op::Real(_));
                let inputs: Vec<_> = inputs().iter().map(|text| bare(text).to_owned()).collect();
                self.spelling.fma(node.ty, &inputs, node.inputs[..2].iter().all(is_literal))
            }
            Op::Any | Op::All | Op::Extreme(_) => {
                let vectors: Vec<_> =
                    (0..self.vectors).map(|i| self.value(node.inputs[0], i)).collect();
                self.spelling.reduction(&node.op, node.ty.0, &vectors)
            }
            _ => {
                let input = node.inputs.last().map_or(Kind::Real, |&id| self.program.node(id).ty.0);
                self.spelling.operation(&node.op, node.ty, input, &inputs())
            }
        }
    }

    fn line(&mut self, depth: usize, line: &str) {
        writeln!(self.text, "{:1$}{line}", "", 4 * depth).expect("a string takes any text");
    }

    /// Declares a fresh name like `id` with the given value for each vector, and returns the name.
    fn define(
        &mut self,
        depth: usize,
        id: Id,
        prefix: &str,
        value: impl Fn(&Self, usize) -> String,
    ) -> String {
        self.named += 1;
        let (name, ty) = (format!("{prefix}{}", self.named), self.program.node(id).ty);
        for vector in self.copies(ty.1) {
            let (type_name, name) =
                (self.spelling.type_name(ty), self.for_vector(&name, ty.1, vector));
            self.line(depth, &format!("{type_name} {name} = {};", bare(&value(self, vector))));
        }
        name
    }

    fn compute(&mut self, depth: usize, id: Id) {
        let node = self.program.node(id);
        let size = 1 + node.inputs.iter().filter_map(|input| self.inlined[input.0]).sum::<usize>();
        let is_free = node.op == Op::Spread && size == 1;
        // An array may be written between a read and its use.
        let can_move = self.uses[id.0] == 1 && !matches!(node.op, Op::ArrayRead(_));
        if is_free || (can_move && size <= LONGEST_EXPRESSION) {
            self.inlined[id.0] = (!is_free).then_some(size);
        } else {
            self.names[id.0] =
                self.define(depth, id, "v", |printer, vector| printer.expression(id, vector));
        }
    }

    /// Whether the text for `id` mentions one of `variables`.
    fn mentions(&self, id: Id, variables: &[(Id, Id)]) -> bool {
        let id = self.program.behind(id);
        variables.iter().any(|&(variable, _)| variable == id)
            || (self.names[id.0].is_empty()
                && self
                    .program
                    .node(id)
                    .inputs
                    .iter()
                    .any(|&input| self.mentions(input, variables)))
    }

    fn assign(&mut self, depth: usize, pairs: &[(Id, Id)]) {
        let pairs: Vec<_> =
            pairs.iter().copied().filter(|(variable, _)| self.uses[variable.0] > 0).collect();
        let mut lines = Vec::new();
        for (place, &(variable, value)) in pairs.iter().enumerate() {
            let span = self.program.node(variable).ty.1;
            // A value that reads a variable set further up is worked out before any is set.
            let saved = self.mentions(value, &pairs[..place]).then(|| {
                self.define(depth, value, "v", |printer, vector| printer.value(value, vector))
            });
            for vector in self.copies(span) {
                let text = match &saved {
                    Some(name) => self.for_vector(name, span, vector),
                    None => self.value(value, vector),
                };
                lines.push(format!("{} = {};", self.value(variable, vector), bare(&text)));
            }
        }
        lines.iter().for_each(|line| self.line(depth, line));
    }

    pub fn block(&mut self, depth: usize, statements: &[Statement]) {
        for statement in statements {
            match *statement {
                Statement::Compute(id) | Statement::Declare { variable: id, .. }
                    if self.uses[id.0] == 0 => {}
                Statement::Compute(id) => self.compute(depth, id),
                Statement::Declare { variable, initial } => {
                    self.names[variable.0] =
                        self.define(depth, variable, "state", |printer, vector| {
                            printer.value(initial, vector)
                        });
                }
                Statement::Assign(ref pairs) => self.assign(depth, pairs),
                Statement::If { flag, ref body } => {
                    self.line(depth, &format!("if ({}) {{", bare(&self.value(flag, 0))));
                    self.block(depth + 1, body);
                    self.line(depth, "}");
                }
                Statement::Loop(ref body) => {
                    self.line(depth, "for (;;) {");
                    self.block(depth + 1, body);
                    self.line(depth, "}");
                }
                Statement::Leave { unless } => {
                    self.line(depth, &format!("if (!({})) break;", bare(&self.value(unless, 0))));
                }
                Statement::DeclareArray(array) => {
                    let (ty, length) = self.program.arrays[array];
                    for vector in self.copies(ty.1) {
                        let name = self.for_vector(&format!("array{array}"), ty.1, vector);
                        self.line(
                            depth,
                            &format!("{} {name}[{length}];", self.spelling.type_name(ty)),
                        );
                    }
                }
                Statement::ArrayWrite { array, index, value } => {
                    for vector in self.copies(self.program.arrays[array].0.1) {
                        let (place, value) =
                            (self.element(array, index, vector), self.value(value, vector));
                        self.line(depth, &format!("{place} = {};", bare(&value)));
                    }
                }
                Statement::Comment(ref text) => self.line(depth, &format!("// {text}")),
            }
        }
    }
}

/// Collects what the statements need whatever else is used.
fn roots(statements: &[Statement], needed: &mut Vec<(Id, bool)>) {
    for statement in statements {
        match *statement {
            Statement::If { flag, ref body } => {
                needed.push((flag, false));
                roots(body, needed);
            }
            Statement::Loop(ref body) => roots(body, needed),
            Statement::Leave { unless } => needed.push((unless, false)),
            Statement::ArrayWrite { index, value, .. } => {
                needed.extend([(index, true), (value, false)])
            }
            _ => {}
        }
    }
}
