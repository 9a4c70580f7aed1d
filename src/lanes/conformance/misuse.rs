//! Mistakes in a kernel are named, and its text stays text.

use super::{check, run};
use crate::{
    Backend, Buffer, Error, Item, Kernel, Queue, Range,
    lanes::{Lanes, Real, record::record},
};

struct Escaping;

impl Kernel for Escaping {
    type Output = f32;

    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        let smuggled = std::sync::Mutex::new(l.real(0.0));
        l.repeat(3, item.x.to_real(), |_, x| {
            std::mem::replace(&mut *smuggled.lock().unwrap(), x) + 1.0
        });
        smuggled.into_inner().unwrap()
    }
}

#[test]
fn a_value_that_escapes_a_recorded_loop_is_an_error() {
    assert!(
        matches!(record(&Escaping, true, &|_| ()), Err(Error::Input(message)) if message.contains("inside a loop or a branch is used outside"))
    );
}

struct Hostile(Buffer<f32>);

impl Kernel for Hostile {
    type Output = f32;

    fn run<L: Lanes<Float = f32>>(&self, l: L, item: Item<L>) -> Real<L> {
        l.comment("*/ #error \\\n\"");
        self.0.at(item.x) + l.arg("x); #error", 1.0) + l.arg("x); #error", 2.0) + l.arg("", 4.0)
    }
}

#[test]
fn names_and_comments_cannot_change_the_recorded_source() {
    check(&Hostile(Buffer::from(&[8.0][..]).named("float*/\n")), Range::new(1, 2), &[], |_, _| {
        15.0
    });
}

#[test]
#[should_panic(expected = "at index 1 of buffer `short`, which holds 1")]
fn serial_names_a_read_outside_a_buffer() {
    run(
        &Queue::new(Backend::Serial).unwrap(),
        &Hostile(Buffer::from(&[8.0][..]).named("short")),
        Range::new(2, 1),
    );
}
