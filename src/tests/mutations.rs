//! No sequence of calls crashes. Sound programs are spliced and bent, which reaches deeper than chance would.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;
use crate::gl::js::{JsCall, JsValue};
use crate::gl::{Call, Command, Object, ViewKind, constants};

/// Which change, to which call and argument, and with what.
type Mutation = (u8, [usize; 3]);

fn bent(call: &Call, place: usize, choice: usize, api: Api) -> Option<Call> {
    const NUMBERS: [f64; 14] =
        [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 8.0, 15.0, 64.0, 255.0, 1000.0, -1.0, -3.0, 2147483647.0];
    let mut arguments = call.js_arguments();
    let place = place.checked_rem(arguments.len())?;
    arguments[place] = match arguments[place].clone() {
        // A constant's neighbours are mostly of its own kind.
        JsValue::Number(number) if number > 255.0 && choice.is_multiple_of(2) => {
            let all: Vec<_> = constants::all().collect();
            let own = all.iter().position(|(value, _)| f64::from(*value) == number).unwrap_or(0);
            JsValue::Number(all[(own + all.len() + choice / 2 % 9 - 4) % all.len()].0.into())
        }
        JsValue::Object(object) if !choice.is_multiple_of(4) => {
            JsValue::Object(Object { id: (choice % 4) as u32, ..object })
        }
        JsValue::Object(_) => JsValue::Null,
        JsValue::View(_, bytes) => {
            JsValue::View(ViewKind::Raw, vec![choice as u8; choice % (2 * bytes.len() + 1)].into())
        }
        JsValue::Array(items) => JsValue::Array(items.iter().cycle().take(choice % 10).cloned().collect()),
        JsValue::String(text) => {
            JsValue::String(text[..text.floor_char_boundary(choice % (text.len() + 1))].into())
        }
        _ => JsValue::Number(NUMBERS[choice % NUMBERS.len()]),
    };
    let mut changed = JsCall::named(call.name())?.read(&arguments, api, call.site.clone()).ok()?;
    changed.command.set_made(call.command.made().map_or(0, |made| made.id));
    // Billions of vertices that read no buffer are legal, and only slow.
    changed.command.draw().is_none_or(|draw| draw.count.max(draw.instances) <= 1000).then_some(changed)
}

fn play(samples: &[(Canvas, Vec<Call>)], first: usize, is_script: bool, mutations: &[Mutation]) {
    let (canvas, mut calls) = samples[first % samples.len()].clone();
    for &(kind, [at, other, choice]) in mutations {
        let (at, length) = (at % calls.len(), calls.len());
        let donor = &samples[other % samples.len()].1;
        match kind {
            0 if length > 1 => _ = calls.remove(at),
            1 => calls.insert(at, calls[other % length].clone()),
            2 => _ = calls.splice(at..at, donor.iter().skip(choice % donor.len()).take(12).cloned()),
            3 => calls.extend(donor.iter().cloned()),
            4 => {
                let deleted = calls[other % length].command.created();
                calls.splice(
                    at..at,
                    deleted.map(|object| Call::new(Command::Delete { object }, crate::gl::Site::caller())),
                );
            }
            _ => calls[at] = bent(&calls[at], other, choice, canvas.api).unwrap_or_else(|| calls[at].clone()),
        }
    }
    let gl = if is_script { Gl::for_script(canvas, &[]) } else { Gl::headless(canvas) }.unwrap();
    for (index, call) in calls.into_iter().enumerate() {
        if index % 16 == 15 && mutations.len().is_multiple_of(2) {
            (0..12).for_each(|_| gl.begin_frame());
        }
        match call.command {
            // These two write into an array.
            Command::ReadPixels { .. } | Command::GetBufferSubData { .. } => {
                drop(gl.call_js(
                    JsCall::named(call.name()).unwrap(),
                    &call.js_arguments(),
                    call.site.clone(),
                ));
            }
            command => _ = gl.submit_at(command, call.site),
        }
    }
    let was_refused =
        gl.recording().calls.iter().any(|call| call.fault().is_some_and(|fault| fault.is_error()));
    assert!(!gl.diagnose().is_empty() || !was_refused);
}

#[test]
#[ignore = "the next test runs it, with freed memory overwritten"]
fn bent_programs_end_in_a_diagnosis() {
    let number = |name: &str, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (cases, rng_seed) =
        (number("MUTATION_CASES", 100) as u32, RngSeed::Fixed(number("MUTATION_SEED", 1)));
    let samples: Vec<_> = programs::all()
        .iter()
        .map(|sample| (sample.canvas, sample.ran().recording().calls.clone()))
        .collect();
    let inputs = (any::<u16>(), any::<bool>(), prop::collection::vec((0..12u8, any::<[u16; 3]>()), 1..12));
    let mut runner = TestRunner::new(Config {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    });
    let outcome = runner.run(&inputs, |(first, is_script, mutations)| {
        let mutations: Vec<Mutation> =
            mutations.into_iter().map(|(kind, numbers)| (kind, numbers.map(usize::from))).collect();
        play(&samples, first.into(), is_script, &mutations);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn no_sequence_of_calls_crashes_the_driver() {
    for (driver, seed) in [("es", "1"), ("desktop", "2")] {
        let variables = [("MALLOC_PERTURB_", "165"), ("GLESSONS_DRIVER", driver), ("MUTATION_SEED", seed)];
        again_with("tests::mutations::bent_programs", &variables);
    }
}
