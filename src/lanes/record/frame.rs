//! The parts of the OpenCL source around a kernel's own statements: its signature, the place of
//! each lane, and the stores.

use super::{
    Dialect,
    dialect::Spelling,
    print::Printer,
    program::{Argument, Kind, Program, Span, Type},
};
use crate::lanes::packet::Geometry;

pub const ENTRY_POINT: &str = "raymark";

/// What a program is printed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The pixels of one work-item.
    pub geometry: Geometry,
    pub dialect: Dialect,
}

impl Program {
    /// The OpenCL C source. Its first arguments are the output, the range's width and height, and
    /// the left, top, width and height of the slice to compute; [`Program::arguments`] follow.
    pub fn source(&self, style: Style) -> String {
        let spelling = Spelling::new(style, self.is_double);
        let mut printer = Printer::new(self, &spelling, style.geometry.vectors);
        printer.block(1, &self.body);
        let stores = self.stores(style.geometry, &spelling, &printer);
        let (places, parameters) = (places(style.geometry, &spelling), self.parameters(&spelling));
        let double =
            if self.is_double { "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" } else { "" };
        let (helpers, body) = (spelling.helpers(), &printer.text);
        format!(
            "// Recorded by raymark from a kernel's Rust source.\n\
             #pragma OPENCL FP_CONTRACT OFF\n{double}\n{helpers}\n\
             __kernel void {ENTRY_POINT}(\n    {parameters})\n{{\n{places}\n{body}\n{stores}}}\n"
        )
    }

    fn parameters(&self, spelling: &Spelling) -> String {
        let real = spelling.type_name(Type(Kind::Real, Span::Packet));
        let fixed = format!(
            "__global {real} *restrict out, uint width, uint height, uint left, uint top, uint columns, uint rows"
        );
        let own = self.arguments.iter().map(|(name, argument)| match argument {
            Argument::Real(_) => format!("{real} {name}"),
            Argument::Int(_) => format!("uint {name}"),
            Argument::Buffer { element, .. } => {
                format!("__global const {element} *restrict {name}, uint length_{name}")
            }
        });
        [fixed].into_iter().chain(own).collect::<Vec<_>>().join(",\n    ")
    }

    fn stores(&self, geometry: Geometry, spelling: &Spelling, printer: &Printer) -> String {
        let channels = self.results.len();
        let address = |x: &str, y: &str, channel| {
            format!("corner + (size_t)({y} * {channels}u + {channel}u) * columns + {x}")
        };
        let real = spelling.type_name(Type(Kind::Real, Span::Packet));
        let (mut whole, mut clipped) = (String::new(), String::new());
        for (channel, &result) in self.results.iter().enumerate() {
            for vector in 0..geometry.vectors {
                let value = printer.value(result, vector);
                for row in 0..geometry.rows() {
                    let (x, y) = geometry.place(vector, row * geometry.columns);
                    let part = if geometry.rows() == 1 {
                        value.clone()
                    } else {
                        format!("({value}).{}", ["lo", "hi"][row])
                    };
                    let place = address(&format!("{x}u"), &format!("{y}u"), channel);
                    whole +=
                        &format!("        {}\n", spelling.store(&part, geometry.columns, &place));
                }
                clipped += &format!(
                    "        packet.vectors[{}] = {value};\n",
                    channel * geometry.vectors + vector
                );
            }
        }
        let corner = format!(
            "    __global {real} *corner = out + (size_t)row * {channels}u * columns + column;\n"
        );
        let (width, height) = (geometry.width(), geometry.height());
        if width * height == 1 {
            return corner + &whole.replace("        ", "    ");
        }
        let (vector, count) =
            (spelling.type_name(Type(Kind::Real, Span::Lane)), channels * geometry.vectors);
        let place = format!("corner + (size_t)(j * {channels}u + c) * columns + i");
        format!(
            "{corner}    if (column + {width}u <= columns && row + {height}u <= rows) {{\n{whole}    }} else {{\n        \
             union {{ {vector} vectors[{count}]; {real} pixels[{channels}][{height}][{width}]; }} packet;\n{clipped}        \
             for (uint c = 0; c < {channels}u; c++)\n            \
             for (uint j = 0; j < {height}u && row + j < rows; j++)\n                \
             for (uint i = 0; i < {width}u && column + i < columns; i++)\n                    \
             *({place}) = packet.pixels[c][j][i];\n    }}\n"
        )
    }
}

/// Declares `x` and `y` for each vector. Lanes past the slice's edge repeat the pixel at the edge.
fn places(geometry: Geometry, spelling: &Spelling) -> String {
    let mut text = format!(
        "    uint column = get_global_id(0) * {}u, row = get_global_id(1) * {}u;\n    \
         if (column >= columns || row >= rows) return;\n",
        geometry.width(),
        geometry.height()
    );
    let ty = Type(Kind::Int, Span::Lane);
    let name = spelling.type_name(ty);
    for vector in 0..geometry.vectors {
        let which = if geometry.vectors > 1 { format!("_{vector}") } else { String::new() };
        let (columns, rows): (Vec<_>, Vec<_>) =
            (0..geometry.lanes).map(|lane| geometry.place(vector, lane)).unzip();
        for (axis, origin, start, extent, offsets) in
            [("x", "left", "column", "columns", columns), ("y", "top", "row", "rows", rows)]
        {
            let value = if offsets.iter().all(|&offset| offset == 0) {
                format!("{origin} + {start}")
            } else if offsets.iter().all(|&offset| offset == offsets[0]) {
                format!(
                    "{origin} + {}",
                    spelling.confine(
                        Span::Packet,
                        &format!("{start} + {}u", offsets[0]),
                        &format!("{extent} - 1u")
                    )
                )
            } else {
                let offsets: Vec<_> = offsets.iter().map(usize::to_string).collect();
                let each = format!("{start} + ({name})({})", offsets.join(", "));
                format!(
                    "{origin} + {}",
                    spelling.confine(Span::Lane, &each, &format!("{extent} - 1u"))
                )
            };
            text += &format!("    {name} {axis}{which} = {value};\n");
        }
    }
    text
}
