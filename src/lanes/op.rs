//! The primitive operations. What each means on one value is in `scalar.rs`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Abs,
    Sqrt,
    /// Need only be right from 10⁻³⁰ up to the greatest finite value.
    SqrtInRange,
    Floor,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Integer {
    Add,
    Subtract,
    Multiply,
    Min,
    Max,
    Bitwise(Logic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Left(u32),
    Right(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compare {
    Less,
    LessOrEqual,
    Equal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logic {
    And,
    Or,
    Xor,
}

/// Which lane's value a reduction keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    Least,
    Greatest,
}

impl Extreme {
    #[inline(always)]
    pub fn of_two(self) -> Binary {
        match self {
            Self::Least => Binary::Min,
            Self::Greatest => Binary::Max,
        }
    }
}

impl Logic {
    #[inline(always)]
    pub fn apply<T>(self, a: T, b: T) -> T
    where
        T: std::ops::BitAnd<Output = T>
            + std::ops::BitOr<Output = T>
            + std::ops::BitXor<Output = T>,
    {
        match self {
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
        }
    }
}
