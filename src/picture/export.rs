//! Writes pictures as PNG, as characters, and as NumPy arrays.

use std::{
    io::{self, Write},
    sync::LazyLock,
};

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use rayon::prelude::{
    IndexedParallelIterator, IntoParallelIterator, ParallelIterator, ParallelSliceMut,
};

use super::Picture;
use crate::lanes::work::Range;

/// From dark to bright, as in the article that `cube` comes from.
const CHARACTERS: &[u8; 67] =
    br#"$@B%8&WM#*oahkbdpqwmZO0QLCJUYXzcvunxrjft/|()1{}[]?-_+~<>i!lI;:,"^. "#;

/// How values become colours on a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Linear,
    Srgb,
    /// From −1 to 1.
    Signed,
    /// White at the nearest hit, darker with distance, and black for none.
    Depth {
        nearest: f64,
        farthest: f64,
    },
    Heat {
        most: f64,
    },
}

/// sRGB levels for 2¹⁶ linear ones. A power for each value would take longer than the render.
static SRGB: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let encode = |linear: f64| {
        if linear <= 0.003_130_8 { 12.92 * linear } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 }
    };
    (0..=u16::MAX).map(|step| level(encode(f64::from(step) / f64::from(u16::MAX)))).collect()
});

fn level(value: f64) -> u8 {
    (value * 255.0 + 0.5) as u8
}

/// The least value above zero, and the greatest.
fn extremes(picture: Picture) -> (f64, f64) {
    let Range { width, height } = picture.format.size;
    let wider = |a: (f64, f64), b: (f64, f64)| (a.0.min(b.0), a.1.max(b.1));
    let row = |y| {
        (0..width)
            .map(|x| picture.value(x, y, 0))
            .filter(|&v| v > 0.0)
            .map(|v| (v, v))
            .fold((f64::MAX, 0.0), wider)
    };
    (0..height).into_par_iter().map(row).reduce(|| (f64::MAX, 0.0), wider)
}

impl Tone {
    pub fn depth_of(picture: Picture) -> Self {
        let (nearest, farthest) = extremes(picture);
        Self::Depth { nearest, farthest }
    }

    pub fn heat_of(picture: Picture) -> Self {
        Self::Heat { most: extremes(picture).1 }
    }

    /// The value from 0 to 1, before any encoding for a screen.
    fn brightness(self, value: f64) -> f64 {
        match self {
            Self::Linear | Self::Srgb => value,
            Self::Signed => (value + 1.0) / 2.0,
            Self::Depth { .. } if value <= 0.0 => 0.0,
            Self::Depth { nearest, farthest } => {
                1.0 - 0.85 * (value / nearest).ln() / (farthest / nearest).ln().max(1e-9)
            }
            Self::Heat { most } => (value / most.max(1.0)).sqrt(),
        }
    }

    fn colour(self, pixel: [f64; 3]) -> [u8; 3] {
        match self {
            Self::Srgb => {
                pixel.map(|value| SRGB[usize::from((value * f64::from(u16::MAX) + 0.5) as u16)])
            }
            Self::Heat { .. } => {
                colorous::INFERNO.eval_continuous(self.brightness(pixel[0])).as_array()
            }
            _ => pixel.map(|value| level(self.brightness(value))),
        }
    }
}

/// Writes a PNG of `size` with 1 or 3 channels, given each pixel's colour.
pub fn encode_png(
    out: &mut dyn Write,
    size: Range,
    channels: usize,
    compression: CompressionType,
    colour: impl Fn(usize, usize) -> [u8; 3] + Sync,
) -> io::Result<()> {
    let mut bytes = vec![0; size.items() * channels];
    bytes.par_chunks_mut(size.width * channels).enumerate().for_each(|(y, row)| match channels {
        1 => row.iter_mut().enumerate().for_each(|(x, grey)| *grey = colour(x, y)[0]),
        _ => row
            .as_chunks_mut()
            .0
            .iter_mut()
            .enumerate()
            .for_each(|(x, pixel)| *pixel = colour(x, y)),
    });
    let kind = if channels == 1 { ExtendedColorType::L8 } else { ExtendedColorType::Rgb8 };
    let encoder = PngEncoder::new_with_quality(out, compression, FilterType::Adaptive);
    encoder
        .write_image(&bytes, size.width as u32, size.height as u32, kind)
        .map_err(io::Error::other)
}

pub fn png(out: &mut dyn Write, picture: Picture, tone: Tone) -> io::Result<()> {
    let channels = if matches!(tone, Tone::Heat { .. }) { 3 } else { picture.format.channels };
    encode_png(out, picture.format.size, channels, CompressionType::Fast, |x, y| {
        tone.colour(picture.pixel(x, y))
    })
}

/// A small PNG for a report. A picture that is one line is drawn as a band.
pub fn thumbnail(picture: Picture, tone: Tone) -> io::Result<Vec<u8>> {
    const SIDE: usize = 288;
    const TAPS: usize = 3;
    let full = picture.format.size;
    let fit = |side: usize| (side * SIDE / full.width.max(full.height)).max(SIDE / 8);
    let (size, mut bytes) = (Range::new(fit(full.width), fit(full.height)), Vec::new());
    encode_png(&mut bytes, size, picture.format.channels, CompressionType::Default, |x, y| {
        let tap = |i: usize| {
            picture.pixel(
                (x * TAPS + i % TAPS) * full.width / (size.width * TAPS),
                (y * TAPS + i / TAPS) * full.height / (size.height * TAPS),
            )
        };
        tone.colour([0, 1, 2].map(|channel| {
            (0..TAPS * TAPS).map(|i| tap(i)[channel]).sum::<f64>() / (TAPS * TAPS) as f64
        }))
    })?;
    Ok(bytes)
}

/// Writes every `row_step`th row as characters.
pub fn text(out: &mut dyn Write, picture: Picture, tone: Tone, row_step: usize) -> io::Result<()> {
    let character = |x, y| {
        let value = match picture.pixel(x, y) {
            [grey, ..] if picture.format.channels == 1 => grey,
            [red, green, blue] => 0.2126 * red + 0.7152 * green + 0.0722 * blue,
        };
        CHARACTERS[(67.0 * tone.brightness(value)).min(66.0).round() as usize]
    };
    let Range { width, height } = picture.format.size;
    (0..height).step_by(row_step).try_for_each(|y| {
        out.write_all(&(0..width).map(|x| character(x, y)).chain([b'\n']).collect::<Vec<_>>())
    })
}

/// Writes the exact values, as H×W or H×W×3.
pub fn npy(out: &mut dyn Write, picture: Picture) -> io::Result<()> {
    let (format, order) = (picture.format, if cfg!(target_endian = "little") { '<' } else { '>' });
    let (Range { width, height }, bytes) = (format.size, format.pixel_bytes() / format.channels);
    let depth = if format.channels == 1 { "" } else { ", 3" };
    let header = format!(
        "{{'descr': '{order}f{bytes}', 'fortran_order': False, 'shape': ({height}, {width}{depth}), }}"
    );
    // Version 1.0, with 118 bytes of header, so that the data start at byte 128.
    out.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    writeln!(out, "{header:117}")?;
    if format.channels == 1 {
        return out.write_all(picture.bytes);
    }
    (0..height).try_for_each(|y| {
        let row: Vec<_> =
            (0..width).map(|x| picture.pixel(x, y).map(|value| value as f32)).collect();
        out.write_all(bytemuck::cast_slice(&row))
    })
}
