//! Each planted fault must be rejected, whether the device is exact or held to the tolerance.

use super::{Oracle, Tolerance, against_oracle, against_serial, finite};
use crate::{
    lanes::work::Range,
    picture::{Format, Picture},
};

const SIZE: Range = Range::new(50, 40);

fn stripes(x: usize, y: usize) -> f32 {
    ((x / 3 + y / 5) % 4) as f32 / 4.0
}

fn right() -> Vec<f32> {
    (0..SIZE.items()).map(|i| stripes(i % SIZE.width, i / SIZE.width)).collect()
}

fn picture(values: &[f32]) -> Picture<'_> {
    Picture::new(Format::of::<f32>(SIZE), values)
}

fn with(fault: impl Fn(&mut [f32])) -> Vec<f32> {
    let mut values = right();
    fault(&mut values);
    values
}

#[test]
fn planted_faults_are_rejected() {
    let faults = [
        ("writes nothing", with(|values| values.fill(f32::NAN))),
        ("one NaN", with(|values| values[777] = f32::NAN)),
        ("one infinity", with(|values| values[3] = f32::INFINITY)),
        ("a dropped tail", with(|values| values[SIZE.items() - 2..].fill(f32::NAN))),
        ("a one-pixel shift", with(|values| values.rotate_right(1))),
    ];
    for tolerance in [None, Some(Tolerance::USUAL), Some(Tolerance::MARCHED)] {
        assert!(against_serial(picture(&right()), picture(&right()), tolerance).is_ok());
        for (name, values) in &faults {
            assert!(
                against_serial(picture(values), picture(&right()), tolerance).is_err(),
                "{name} passed {tolerance:?}"
            );
            assert_ne!(picture(values).digest(), picture(&right()).digest(), "{name}");
        }
    }
}

#[test]
fn a_mismatch_names_the_first_pixel_and_the_count_and_draws_them() {
    let values = with(|values| (values[153], values[900]) = (values[153].next_up(), 7.0));
    let mismatch = against_serial(picture(&values), picture(&right()), None).unwrap_err();
    assert_eq!(
        mismatch.message,
        "2 of 2000 pixels differ from serial; the first is (3, 3): 0.25000003 instead of 0.25"
    );
    let difference = image::load_from_memory(&mismatch.difference).unwrap().into_rgb8();
    let red: Vec<_> = difference
        .enumerate_pixels()
        .filter(|(.., pixel)| pixel[0] == 255)
        .map(|(x, y, _)| (x, y))
        .collect();
    assert_eq!(red, [(3, 3), (0, 18)]);
}

#[test]
fn the_sign_of_zero_counts() {
    assert!(
        against_serial(picture(&with(|values| values[0] = -0.0)), picture(&right()), None).is_err()
    );
}

#[test]
fn the_tolerance_ends_where_it_is_stated() {
    let oracle = Oracle::grey(|x, y| stripes(x, y).into());
    let passes = |pixels: usize, levels: f32| {
        let values =
            with(|values| values[..pixels].iter_mut().for_each(|value| *value += levels / 255.0));
        against_oracle(picture(&values), &oracle, Tolerance::USUAL).is_ok()
    };
    assert!(passes(2000, 2.99) && passes(6, 100.0));
    assert!(!passes(7, 3.01));
    assert!(finite(picture(&with(|values| values[5] = f32::NAN))).is_err());
}
