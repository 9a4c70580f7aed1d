//! Cuts the output into rectangles that threads can fill independently.

use crate::lanes::work::Range;

pub struct Tile<'a, T> {
    /// The size of the whole picture.
    pub range: Range,
    pub left: usize,
    pub top: usize,
    /// Each row's channels in turn, all of one width.
    pub lines: Vec<&'a mut [T]>,
}

/// Yields tiles of at most `size`, row by row.
pub struct Tiles<'a, T> {
    size: Range,
    channels: usize,
    below: &'a mut [T],
    /// What is left of the current band of rows.
    band: Tile<'a, T>,
    next_top: usize,
}

impl<'a, T> Tiles<'a, T> {
    pub fn new(picture: &'a mut [T], range: Range, channels: usize, size: Range) -> Self {
        let band = Tile { range, left: 0, top: 0, lines: Vec::new() };
        Self { size, channels, below: picture, band, next_top: 0 }
    }
}

impl<'a, T> Iterator for Tiles<'a, T> {
    type Item = Tile<'a, T>;

    fn next(&mut self) -> Option<Self::Item> {
        let range = self.band.range;
        if self.band.lines.is_empty() {
            let rows = self.size.height.min(range.height - self.next_top);
            let band = self
                .below
                .split_off_mut(..rows * self.channels * range.width)
                .filter(|_| rows > 0)?;
            self.band = Tile {
                range,
                left: 0,
                top: self.next_top,
                lines: band.chunks_mut(range.width).collect(),
            };
            self.next_top += rows;
        }
        let left = self.band.left;
        self.band.left += self.size.width;
        let lines = if self.band.left >= range.width {
            std::mem::take(&mut self.band.lines)
        } else {
            self.band
                .lines
                .iter_mut()
                .filter_map(|line| line.split_off_mut(..self.size.width))
                .collect()
        };
        Some(Tile { range, left, top: self.band.top, lines })
    }
}
