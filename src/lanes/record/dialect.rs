//! How each operation is spelled in OpenCL C.
//!
//! Integers are `uint`, whose arithmetic wraps. A scalar mask is 0 or 1, a vector's lanes 0 or −1.

use std::{cell::RefCell, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{
    Style,
    program::{Kind, Op, Span, Type},
};
use crate::lanes::op::{Binary, Compare, Extreme, Integer, Logic, Shift, Unary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dialect {
    /// OpenCL C 1.2 and nothing else.
    Standard,
    /// Clang's built-ins and a contracted a·b + c, where CPU drivers' own functions are slow. A
    /// compiler may decline to fuse, so a device must pass a probe first.
    Clang,
    /// Standard, with NVIDIA's own square root less its branch for special values.
    Ptx,
}

pub(super) struct Spelling {
    style: Style,
    is_double: bool,
    /// The functions that the text so far has called, by name.
    helpers: RefCell<BTreeMap<String, String>>,
}

fn suffix(width: usize) -> String {
    if width == 1 { String::new() } else { width.to_string() }
}

impl Spelling {
    pub fn new(style: Style, is_double: bool) -> Self {
        Self { style, is_double, helpers: RefCell::default() }
    }

    pub fn helpers(&self) -> String {
        self.helpers.borrow().values().map(|text| format!("{text}\n")).collect()
    }

    fn width(&self, span: Span) -> usize {
        match span {
            Span::Lane => self.style.geometry.lanes,
            Span::Packet => 1,
            Span::Eight => 8,
        }
    }

    pub fn type_name(&self, Type(kind, span): Type) -> String {
        let element = match kind {
            Kind::Real if self.is_double => "double",
            Kind::Real => "float",
            Kind::Int => "uint",
            Kind::Mask if self.has_wide_masks(span) => "long",
            Kind::Mask => "int",
        };
        format!("{element}{}", suffix(self.width(span)))
    }

    fn has_wide_masks(&self, span: Span) -> bool {
        self.is_double && self.width(span) > 1
    }

    fn is_clang(&self) -> bool {
        self.style.dialect == Dialect::Clang
    }

    /// Defines a function, once, and returns its name.
    fn helper(&self, name: String, result: &str, parameters: &str, body: &str) -> String {
        let define = || format!("static inline {result} {name}({parameters}) {{ {body} }}");
        self.helpers.borrow_mut().entry(name.clone()).or_insert_with(define);
        name
    }

    /// A scalar in each element of `ty`.
    fn spread(&self, ty: Type, value: &str) -> String {
        match (self.width(ty.1), ty.0) {
            (1, _) => value.into(),
            (_, Kind::Mask) => format!("({})(-({value}))", self.type_name(ty)),
            _ => format!("({})({value})", self.type_name(ty)),
        }
    }

    fn real_literal(&self, value: f64) -> String {
        let scalar = self.type_name(Type(Kind::Real, Span::Packet));
        // The shortest decimal that reads back as the same bits.
        let text = match value {
            _ if value.is_nan() => format!("({scalar})NAN"),
            _ if value.is_infinite() => format!("({scalar})INFINITY"),
            _ if self.is_double => format!("{:?}", value.abs()),
            _ => format!("{:?}f", value.abs() as f32),
        };
        if value.is_sign_negative() { format!("(-{text})") } else { text }
    }

    fn signed(&self, span: Span, value: &str) -> String {
        format!("as_int{}({value})", suffix(self.width(span)))
    }

    fn extreme_of_two(&self, which: Extreme, ty: Type, a: &str, b: &str) -> String {
        let (word, sign) = if which == Extreme::Least { ("lesser", '<') } else { ("greater", '>') };
        let name = self.type_name(ty);
        let test = match ty.0 {
            Kind::Int => format!("{} {sign} {}", self.signed(ty.1, "a"), self.signed(ty.1, "b")),
            _ => format!("a {sign} b"),
        };
        let (parameters, body) = (format!("{name} a, {name} b"), format!("return {test} ? a : b;"));
        format!("{}({a}, {b})", self.helper(format!("{word}_{name}"), &name, &parameters, &body))
    }

    fn unary(&self, op: Unary, ty: Type, a: &str) -> String {
        let has_ptx = self.style.dialect == Dialect::Ptx && self.type_name(ty) == "float";
        let function = match (op, self.is_clang()) {
            (Unary::Negate, _) => return format!("(-{a})"),
            (Unary::SqrtInRange, _) if has_ptx => {
                let body = "float r; asm(\"rsqrt.approx.ftz.f32 %0, %1;\" : \"=f\"(r) : \"f\"(a)); \
                            float root = a * r; return fma(fma(-root, root, a), 0.5f * r, root);";
                &self.helper("sqrt_in_range".into(), "float", "float a", body)
            }
            (Unary::Sqrt | Unary::SqrtInRange, _) => "sqrt",
            (Unary::Abs, false) => "fabs",
            (Unary::Floor, false) => "floor",
            (Unary::Round, false) => "rint",
            (Unary::Abs, true) => "__builtin_elementwise_abs",
            (Unary::Floor, true) => "__builtin_elementwise_floor",
            (Unary::Round, true) => "__builtin_elementwise_roundeven",
        };
        format!("{function}({a})")
    }

    /// `of_literals` says that the product is a constant, which a compiler may round by itself.
    pub fn fma(&self, ty: Type, inputs: &[String], of_literals: bool) -> String {
        let name = self.type_name(ty);
        let function = if self.is_clang() && !of_literals {
            let body = "\n#pragma OPENCL FP_CONTRACT ON\n    return a * b + c;\n";
            self.helper(
                format!("fma_{name}"),
                &name,
                &format!("{name} a, {name} b, {name} c"),
                body,
            )
        } else {
            "fma".into()
        };
        format!("{function}({})", inputs.join(", "))
    }

    fn load(&self, ty: Type, buffer: &str, at: &str, may_be_run: bool) -> String {
        let (name, width) = (self.type_name(ty), self.width(ty.1));
        match ty.1 {
            _ if width == 1 => return format!("{buffer}[{at}]"),
            Span::Eight => return self.vector_load(ty, &format!("{buffer} + {at}")),
            _ => {}
        }
        let each =
            |lane: &dyn Fn(usize) -> String| (0..width).map(lane).collect::<Vec<_>>().join(", ");
        let mut body = format!("return ({name})({});", each(&|i| format!("from[at.s{i:x}]")));
        if may_be_run {
            let steps = format!("(uint{width})({})", each(&|i| i.to_string()));
            let is_run = self.fold_masks(true, &format!("(at == at.s0 + {steps})"));
            body = format!("if ({is_run}) return {}; {body}", self.vector_load(ty, "from + at.s0"));
        }
        let element = self.type_name(Type(ty.0, Span::Packet));
        let parameters = format!("__global const {element} *from, uint{width} at");
        let word = if may_be_run { "load" } else { "gather" };
        format!(
            "{}({buffer}, {at})",
            self.helper(format!("{word}_{name}"), &name, &parameters, &body)
        )
    }

    /// A vector type like `name` that may start at any element.
    fn unaligned(&self, name: &str) -> String {
        // The space sorts it before the functions that use it.
        let definition = format!("typedef {name} loose_{name} __attribute__((aligned(4)));");
        self.helpers.borrow_mut().insert(format!(" {name}"), definition);
        format!("loose_{name}")
    }

    fn vector_load(&self, ty: Type, address: &str) -> String {
        if self.is_clang() {
            format!("(*(__global const {} *)({address}))", self.unaligned(&self.type_name(ty)))
        } else {
            format!("vload{}(0, {address})", self.width(ty.1))
        }
    }

    /// Stores `columns` lanes, which may be half of a vector.
    pub fn store(&self, value: &str, columns: usize, address: &str) -> String {
        let element = self.type_name(Type(Kind::Real, Span::Packet));
        match columns {
            1 => format!("*({address}) = {value};"),
            _ if self.is_clang() => {
                let loose = self.unaligned(&format!("{element}{columns}"));
                format!("*(__global {loose} *)({address}) = {value};")
            }
            _ => format!("vstore{columns}({value}, 0, {address});"),
        }
    }

    fn fold_masks(&self, all: bool, mask: &str) -> String {
        match (self.width(Span::Lane), self.is_clang(), all) {
            (1, ..) => mask.into(),
            (_, false, false) => format!("any({mask})"),
            (_, false, true) => format!("all({mask})"),
            (_, true, false) => format!("(__builtin_reduce_or({mask}) < 0)"),
            (_, true, true) => format!("(__builtin_reduce_and({mask}) < 0)"),
        }
    }

    /// A packet-wide value from a lane value, given as one text per vector.
    pub fn reduction(&self, op: &Op, kind: Kind, vectors: &[String]) -> String {
        let Op::Extreme(which) = *op else {
            let joined = vectors.join(if *op == Op::All { " & " } else { " | " });
            let joined = if vectors.len() > 1 { format!("({joined})") } else { joined };
            return self.fold_masks(*op == Op::All, &joined);
        };
        let (ty, mut width) = (Type(kind, Span::Lane), self.width(Span::Lane));
        let folded = vectors[1..]
            .iter()
            .fold(vectors[0].clone(), |a, b| self.extreme_of_two(which, ty, &a, b));
        if width == 1 {
            return folded;
        }
        let (word, sign) = if which == Extreme::Least { ("least", '<') } else { ("greatest", '>') };
        let element =
            if kind == Kind::Int { "int".into() } else { self.type_name(Type(kind, Span::Packet)) };
        let (name, mut body) =
            (self.type_name(ty), format!("{element}{width} w{width} = as_{element}{width}(a);"));
        while width > 1 {
            let (whole, half) = (format!("w{width}"), width / 2);
            body += &format!(
                " {element}{} w{half} = {whole}.lo {sign} {whole}.hi ? {whole}.lo : {whole}.hi;",
                suffix(half)
            );
            width = half;
        }
        let result = self.type_name(Type(kind, Span::Packet));
        let body = format!("{body} return w1;");
        format!(
            "{}({folded})",
            self.helper(format!("{word}_{name}"), &result, &format!("{name} a"), &body)
        )
    }

    /// Any other operation, on one vector. `input` is the kind of its last input.
    pub fn operation(&self, op: &Op, ty: Type, input: Kind, inputs: &[String]) -> String {
        let [a, b, c] = [0, 1, 2].map(|i| inputs.get(i).map_or("", String::as_str));
        let (name, width) = (self.type_name(ty), suffix(self.width(ty.1)));
        let infix = |sign: &str| format!("({a} {sign} {b})");
        match op {
            Op::Real(value) => self.spread(ty, &self.real_literal(*value)),
            Op::Int(value) if *value < 0 => self.spread(ty, &format!("{value:#x}u")),
            Op::Int(value) => self.spread(ty, &format!("{value}u")),
            Op::Mask(value) => self.spread(ty, &u8::from(*value).to_string()),
            Op::Spread => self.spread(ty, a),
            Op::Unary(op) => self.unary(*op, ty, a),
            Op::Binary(Binary::Add) | Op::Integer(Integer::Add) => infix("+"),
            Op::Binary(Binary::Subtract) | Op::Integer(Integer::Subtract) => infix("-"),
            Op::Binary(Binary::Multiply) | Op::Integer(Integer::Multiply) => infix("*"),
            Op::Binary(Binary::Divide) => infix("/"),
            Op::Binary(Binary::Min) | Op::Integer(Integer::Min) => {
                self.extreme_of_two(Extreme::Least, ty, a, b)
            }
            Op::Binary(Binary::Max) | Op::Integer(Integer::Max) => {
                self.extreme_of_two(Extreme::Greatest, ty, a, b)
            }
            Op::Logic(op) | Op::Integer(Integer::Bitwise(op)) => infix(match op {
                Logic::And => "&",
                Logic::Or => "|",
                Logic::Xor => "^",
            }),
            Op::Shift(Shift::Left(bits)) => format!("({a} << {bits}u)"),
            Op::Shift(Shift::Right(bits)) => format!("({a} >> {bits}u)"),
            Op::Not if width.is_empty() => format!("(!{a})"),
            Op::Not => format!("(~{a})"),
            Op::Compare(op) => {
                let sign = match op {
                    Compare::Less => "<",
                    Compare::LessOrEqual => "<=",
                    Compare::Equal => "==",
                };
                if input == Kind::Real {
                    return infix(sign);
                }
                let test = format!("({} {sign} {})", self.signed(ty.1, a), self.signed(ty.1, b));
                if self.has_wide_masks(ty.1) { self.convert(&test, &name) } else { test }
            }
            Op::Select if ty.0 == Kind::Int && self.has_wide_masks(ty.1) => {
                format!("({} ? {b} : {c})", self.convert(a, &format!("int{width}")))
            }
            Op::Select => format!("({a} ? {b} : {c})"),
            Op::IntToReal if width.is_empty() => format!("({name})as_int({a})"),
            Op::IntToReal => self.convert(&self.signed(ty.1, a), &name),
            Op::RealToInt => {
                let real = self.type_name(Type(Kind::Real, ty.1));
                // A NaN's conversion is left to the driver, so none is converted.
                let body =
                    format!("return as_{name}(convert_int{width}_sat(a == a ? a : ({real})(0)));");
                format!(
                    "{}({a})",
                    self.helper(format!("whole_{real}"), &name, &format!("{real} a"), &body)
                )
            }
            Op::Reinterpret => format!("as_{name}({a})"),
            Op::AtMost => {
                let body = "int8 bits = (a <= b) & (int8)(1, 2, 4, 8, 16, 32, 64, 128); \
                            int4 four = bits.lo | bits.hi; int2 two = four.lo | four.hi; return two.x | two.y;";
                format!(
                    "{}({a}, {b})",
                    self.helper("at_most".into(), "uint", "float8 a, float8 b", body)
                )
            }
            Op::Pick => {
                let body = "union { float8 whole; float each[8]; } u; u.whole = a; return u.each[slot & 7u];";
                format!(
                    "{}({a}, {b})",
                    self.helper("pick".into(), "float", "float8 a, uint slot", body)
                )
            }
            Op::LowestBit => {
                let count = if self.is_clang() { "__builtin_ctz(a)" } else { "31u - clz(a & -a)" };
                let body = format!("return a == 0u ? 32u : {count};");
                format!("{}({a})", self.helper("lowest_bit".into(), "uint", "uint a", &body))
            }
            Op::Confine(buffer) => self.confine(ty.1, a, &format!("length_{buffer}")),
            Op::Load { buffer, field: 0 } => self.load(ty, buffer, a, false),
            Op::Load { buffer, field } => self.load(ty, &format!("({buffer} + {field})"), a, false),
            Op::LoadRun(buffer) => self.load(ty, buffer, a, true),
            Op::Named(_)
            | Op::Variable
            | Op::Current
            | Op::ArrayRead(_)
            | Op::Fma
            | Op::Any
            | Op::All
            | Op::Extreme(_) => {
                unreachable!("{op:?} is spelled elsewhere")
            }
        }
    }

    /// `at`, or the packet-wide `last` if that is less, both unsigned.
    pub fn confine(&self, span: Span, at: &str, last: &str) -> String {
        let ty = Type(Kind::Int, span);
        let name = self.type_name(ty);
        let (parameters, body) =
            (format!("{name} at, {name} last"), "return at < last ? at : last;");
        let function = self.helper(format!("confine_{name}"), &name, &parameters, body);
        format!("{function}({at}, {})", self.spread(ty, last))
    }

    fn convert(&self, vector: &str, to: &str) -> String {
        if self.is_clang() {
            format!("__builtin_convertvector({vector}, {to})")
        } else {
            format!("convert_{to}({vector})")
        }
    }
}
