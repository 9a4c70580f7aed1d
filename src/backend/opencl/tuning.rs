//! The shape of a launch: it changes the speed, never the result.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::DeviceInfo;
use crate::{
    error::{Error, Result},
    lanes::packet::{MOST_VECTORS, Packet},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tuning {
    /// The vector width: 1 for scalar work-items.
    pub lanes: usize,
    /// Vectors, or for scalars pixels, per work-item.
    pub vectors: usize,
    /// Work-items per group, across and down.
    pub group: [usize; 2],
}

impl Tuning {
    pub const WIDTHS: [usize; 5] = [1, 2, 4, 8, 16];

    /// CPU drivers do not vectorise divergent loops across work-items, so they get explicit vectors.
    pub fn default_for(
        device: &DeviceInfo,
        packet: Packet,
        is_double: bool,
        is_line: bool,
    ) -> Self {
        let native =
            if device.is_cpu() { device.lanes.clamp(4, 16).next_power_of_two() } else { 1 };
        let lanes = if is_double { native.div_ceil(2) } else { native };
        let vectors = if is_line && lanes == 1 { 1 } else { packet.on(lanes).vectors };
        let group = match (lanes, packet.is_square() && !is_line) {
            (1, true) => [8, 16],
            (1, false) => [256, 1],
            (_, true) => [1, 1],
            (_, false) => [256, 1],
        };
        Self { lanes, vectors, group }
    }

    /// Halves the group until it has at most `limit` work-items.
    pub(super) fn within(mut self, limit: usize) -> Self {
        while self.group[0] * self.group[1] > limit.max(1) {
            let longer = usize::from(self.group[1] > self.group[0]);
            self.group[longer] /= 2;
        }
        self
    }

    pub fn checked(self) -> Result<Self> {
        let is_valid = Self::WIDTHS.contains(&self.lanes)
            && (1..=MOST_VECTORS).contains(&self.vectors)
            && self.group.iter().all(|side| (1..=1 << 16).contains(side));
        let message = || {
            format!(
                "a launch cannot have {self}: it takes 1, 2, 4, 8 or 16 lanes, 1 to 8 vectors, and a group that is not empty"
            )
        };
        if is_valid { Ok(self) } else { Err(Error::Input(message())) }
    }
}

impl fmt::Display for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { lanes, vectors, group: [across, down] } = self;
        write!(f, "{vectors} x {lanes} lanes, groups of {across}x{down}")
    }
}
