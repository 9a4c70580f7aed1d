//! Loops over the vectors of a packet, written out.

/// Runs `$body` for each `$i` below the constant `$n`, which is at most 16.
///
/// A closure here could fail to inline and lose the instruction set, and a `for` loop in each of
/// a kernel's thousands of operations multiplies the build time.
macro_rules! unrolled {
    ($i:ident in $n:expr => $body:expr) => {
        unrolled!(@each $i, $n, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    (@each $i:ident, $n:expr, $body:expr, $($k:literal)*) => {{
        const { assert!($n <= 16) };
        $(if const { $k < $n } {
            // The constant keeps the bounds lint out of the branches that are never taken.
            let $i: usize = const { if $k < $n { $k } else { 0 } };
            $body;
        })*
    }};
}
