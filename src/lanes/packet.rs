//! Which pixels are computed together.

/// The most vectors in a packet.
pub const MOST_VECTORS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Square,
    Stack,
    Row,
}

/// A kernel's wish for the size and shape of its packets. It changes the speed, never the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packet {
    vectors: usize,
    shape: Shape,
    most_lanes: usize,
    gpu_pixels: usize,
}

impl Packet {
    /// 1 to 8 vectors, one below the other. Neighbouring rays take similar paths, and what depends
    /// only on the column is computed once. More vectors hide more latency, until registers run out.
    pub const fn square(vectors: usize) -> Self {
        assert!(vectors >= 1 && vectors <= MOST_VECTORS, "a packet has 1 to 8 vectors");
        Self { vectors, shape: Shape::Square, most_lanes: usize::MAX, gpu_pixels: 1 }
    }

    /// Like [`Packet::square`], but no vector is folded into two rows: for kernels bound by stores.
    pub const fn stack(vectors: usize) -> Self {
        Self { shape: Shape::Stack, ..Self::square(vectors) }
    }

    /// 1 to 8 vectors side by side: for one-dimensional kernels.
    pub const fn row(vectors: usize) -> Self {
        Self { shape: Shape::Row, ..Self::square(vectors) }
    }

    /// Uses fewer vectors where they are wide, for kernels whose rays diverge.
    pub const fn at_most_lanes(self, lanes: usize) -> Self {
        Self { most_lanes: lanes, ..self }
    }

    /// Gives each GPU work-item 1 to 8 pixels; the default is 1.
    pub const fn gpu_pixels(self, pixels: usize) -> Self {
        Self { gpu_pixels: Self::square(pixels).vectors, ..self }
    }

    pub(crate) const fn is_square(self) -> bool {
        matches!(self.shape, Shape::Square)
    }

    /// The packet on vectors of `lanes` lanes. One lane means a GPU's scalar work-items.
    pub(crate) const fn on(self, lanes: usize) -> Geometry {
        let fitting = self.most_lanes / lanes;
        let vectors = match lanes {
            1 => self.gpu_pixels,
            _ if fitting == 0 => 1,
            _ if fitting < self.vectors => fitting,
            _ => self.vectors,
        };
        self.of(lanes, vectors)
    }

    pub(crate) const fn of(self, lanes: usize, vectors: usize) -> Geometry {
        // A wide vector is folded into two rows, unless the packet is tall enough without.
        let columns = if self.is_square() && lanes > 8 && vectors < 8 { 8 } else { lanes };
        // Scalar work-items go down a column, so that neighbouring ones store side by side.
        Geometry {
            lanes,
            vectors,
            columns,
            stacked: !matches!(self.shape, Shape::Row) || lanes == 1,
        }
    }
}

/// Where each lane of each vector lies in a packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub lanes: usize,
    pub vectors: usize,
    /// The width of one vector in pixels; its further lanes continue on the next row.
    pub columns: usize,
    pub stacked: bool,
}

impl Geometry {
    /// The height of one vector in pixels.
    #[inline(always)]
    pub const fn rows(self) -> usize {
        self.lanes / self.columns
    }

    #[inline(always)]
    pub const fn width(self) -> usize {
        if self.stacked { self.columns } else { self.columns * self.vectors }
    }

    #[inline(always)]
    pub const fn height(self) -> usize {
        if self.stacked { self.rows() * self.vectors } else { self.rows() }
    }

    /// The column and row of a lane within the packet.
    #[inline(always)]
    pub const fn place(self, vector: usize, lane: usize) -> (usize, usize) {
        let (x, y) = (lane % self.columns, lane / self.columns);
        if self.stacked { (x, y + vector * self.rows()) } else { (x + vector * self.columns, y) }
    }
}
