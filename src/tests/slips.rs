//! Makes a learner's slips in recordings of other people's pages, and counts how many the doctor names.
//!
//! A slip changes one line, so it applies to every call that the line makes. `GLESSONS_SLIPS` names a folder of
//! `.glrec` files, and `GLESSONS_SLIPS_EACH` how many slips to try on each (default 20).

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use glow::*;
use rustc_hash::FxBuildHasher;

use crate::diagnostic::{Diagnostic, Place, Severity};
use crate::gl::js::{JsCall, JsValue};
use crate::gl::{Call, Command, Gl, Outcome, Recording, ViewKind};
use crate::picture::Picture;
use crate::runner::Session;

/// Constants that are taken for one another.
const CONFUSED: &[(u32, u32)] = &[
    (ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER),
    (FLOAT, UNSIGNED_BYTE),
    (UNSIGNED_SHORT, UNSIGNED_BYTE),
    (TRIANGLES, TRIANGLE_STRIP),
    (RGBA, RGB),
    (DEPTH_TEST, CULL_FACE),
    (TEXTURE_MIN_FILTER, TEXTURE_MAG_FILTER),
    (LINEAR, LINEAR_MIPMAP_LINEAR),
    (CLAMP_TO_EDGE, REPEAT),
    (TEXTURE0, TEXTURE1),
    (SRC_ALPHA, ONE_MINUS_SRC_ALPHA),
    (LEQUAL, GEQUAL),
];

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Dropped,
    /// To just after the next draw.
    Moved,
    Swapped,
    Misspelt,
    Constant,
    Unit,
    Array,
}

/// A kind, and the argument that it is made in.
#[derive(Clone, Copy, Debug, Hash)]
struct Slip(Kind, usize);

impl Slip {
    /// The call's arguments with the slip in them, where it can be made.
    fn arguments(self, call: &Call) -> Option<Vec<JsValue>> {
        let (Self(kind, at), mut values) = (self, call.js_arguments());
        let is_constant = matches!(call.command.arguments().get(at)?, crate::gl::Value::Constant(..));
        values[at] = match (kind, &values[at]) {
            (Kind::Dropped | Kind::Moved, value) if at == 0 => value.clone(),
            (Kind::Swapped, value) => {
                let (value, next) =
                    (value.clone(), values.get(at + 1).filter(|next| *next != value)?.clone());
                values[at + 1] = value;
                next
            }
            (Kind::Misspelt, _) => JsValue::Undefined,
            (Kind::Constant, JsValue::Number(number)) if is_constant => {
                let mut pairs = CONFUSED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                JsValue::Number(pairs.find(|(typed, _)| f64::from(*typed) == *number)?.1.into())
            }
            (Kind::Unit, value) => other_unit(&call.command, at, value)?,
            (Kind::Array, value @ JsValue::View(kind, bytes))
                if matches!(call.command, Command::BufferData { .. }) =>
            {
                match kind {
                    ViewKind::Float32 => JsValue::Array(value.items()?.into_owned()),
                    _ => JsValue::View(
                        ViewKind::Float32,
                        kind.numbers(bytes)?.flat_map(|number| (number as f32).to_ne_bytes()).collect(),
                    ),
                }
            }
            _ => return None,
        };
        Some(values)
    }
}

/// Numbers for bytes or vertices, bytes for fractions, and rows for columns.
fn other_unit(command: &Command, at: usize, value: &JsValue) -> Option<JsValue> {
    let times =
        |factor: f64| Some(JsValue::Number(value.to_number() * factor)).filter(|scaled| scaled != value);
    match (command, at) {
        (Command::VertexAttribPointer { size, stride: 0, .. }, 4) => Some(JsValue::Number((*size).into())),
        (Command::VertexAttribPointer { .. }, 4 | 5) => times(0.25),
        (Command::DrawArrays { .. }, 2) => times(3.0),
        (Command::DrawElements { .. }, 1) => times(2.0),
        (Command::ClearColor { .. }, 0) => times(255.0),
        (Command::Uniform { .. }, 2) => {
            let cells = value.items()?;
            let side = [3, 4].into_iter().find(|side| side * side == cells.len())?;
            Some(JsValue::Array(
                (0..cells.len()).map(|cell| cells[cell % side * side + cell / side].clone()).collect(),
            ))
        }
        _ => None,
    }
}

fn same_line(one: &Place, other: &Place) -> bool {
    (&one.file, one.line) == (&other.file, other.line)
}

/// `None` when the slip throws, which any browser reports at its line.
fn play(recording: &Recording, slip: Option<(&Call, Slip)>) -> Option<Gl> {
    let gl = Gl::for_script(recording.first_canvas, &recording.limits.listed()).unwrap();
    gl.spare_recorded_numbers();
    let (mut starts, mut waiting) = (recording.frame_starts.iter().peekable(), Vec::new());
    for (index, call) in recording.calls.iter().enumerate() {
        while starts.next_if(|start| **start == index).is_some() {
            gl.begin_frame();
        }
        if let Outcome::Linked(linked) = &call.outcome {
            gl.link_like(linked.interface.numbering());
        }
        let is_slipped =
            |(line, _): &(&Call, Slip)| line.name() == call.name() && same_line(&line.place(), &call.place());
        match slip.filter(is_slipped).and_then(|(_, slip)| Some((slip.0, slip.arguments(call)?))) {
            Some((Kind::Dropped, _)) => {}
            Some((Kind::Moved, _)) => waiting.push(call),
            Some((_, values)) => {
                drop(gl.call_js(JsCall::named(call.name())?, &values, call.site.clone()).ok()?)
            }
            None => gl.repeat(call.clone(), false),
        }
        if call.command.draw().is_some() {
            waiting.drain(..).for_each(|call| gl.repeat(call.clone(), false));
        }
    }
    Some(gl)
}

fn alarms(gl: &Gl, picture: &Picture) -> Vec<Diagnostic> {
    let recording = gl.recording();
    let mut found = crate::doctor::diagnose(&recording, recording.builds().then_some(picture), &[]);
    found.retain(|finding| finding.severity != Severity::Note);
    found
}

/// The finding points at the line or, for a line that is gone or has moved, names its call.
fn names(finding: &Diagnostic, line: &Call, kind: Kind) -> bool {
    let mut places = finding.place.iter().chain(finding.related.iter().map(|(place, _)| place));
    let is_its_call = finding
        .call
        .as_deref()
        .is_some_and(|call| call.trim_end_matches('v') == line.name().trim_end_matches('v'));
    places.any(|place| same_line(place, &line.place())) || is_its_call && kind <= Kind::Moved
}

#[test]
#[ignore = "needs a folder of recordings in GLESSONS_SLIPS"]
fn most_slips_that_spoil_a_picture_are_named() {
    let folder = std::env::var("GLESSONS_SLIPS").expect("GLESSONS_SLIPS names no folder");
    let each = std::env::var("GLESSONS_SLIPS_EACH").map_or(20, |each| each.parse().unwrap());
    // Tried, spoiling, warned about, named.
    let mut counts: BTreeMap<Kind, [usize; 4]> = BTreeMap::new();
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for path in paths.iter().filter(|path| crate::glrec::is_recording(path)) {
        let plan = crate::glrec::plan(path).unwrap();
        let mut session = Session::start(&plan, &plan.first_frame()).unwrap();
        session.draw(&plan.first_frame());
        let recording = session.gl().recording().clone();
        drop(session);
        let sound = play(&recording, None).unwrap();
        let picture = sound.picture();
        let (page, before) = (path.file_stem().unwrap().to_string_lossy(), alarms(&sound, &picture));
        drop(sound);
        if let Some(alarm) = before.first() {
            println!("unsound {page}: {}", alarm.code);
            continue;
        }
        // Only the page's own WebGL lines: not those of a library, nor those that make or ask for something.
        let mut lines = BTreeMap::new();
        for call in
            recording.calls.iter().filter(|call| call.command.made().is_none() && !call.command.is_query())
        {
            let place = call.place();
            if place.line_text.contains(&format!(".{}(", call.name())) {
                lines.entry((place.file, place.line)).or_insert(call);
            }
        }
        let kinds = [
            Kind::Dropped,
            Kind::Moved,
            Kind::Swapped,
            Kind::Misspelt,
            Kind::Constant,
            Kind::Unit,
            Kind::Array,
        ];
        let all = kinds.into_iter().flat_map(|kind| (0..9).map(move |at| Slip(kind, at)));
        let mut slips: Vec<_> = all.flat_map(|slip| lines.values().map(move |line| (*line, slip))).collect();
        slips.sort_by_cached_key(|(line, slip)| FxBuildHasher.hash_one((slip, line.place().line, &page)));
        for (line, slip) in slips.into_iter().filter(|(line, slip)| slip.arguments(line).is_some()).take(each)
        {
            let count = counts.entry(slip.0).or_default();
            count[0] += 1;
            let Some(gl) = play(&recording, Some((line, slip))) else { continue };
            let spoilt = gl.picture();
            if spoilt.distances(&picture).filter(|distance| *distance > 16).count() * 100
                < picture.pixels().len()
            {
                continue;
            }
            let first = alarms(&gl, &spoilt).into_iter().next();
            let is_named = first.as_ref().is_some_and(|first| names(first, line, slip.0));
            for (count, is_so) in count[1..].iter_mut().zip([true, first.is_some(), is_named]) {
                *count += usize::from(is_so);
            }
            if !is_named {
                let said = first.map(|first| (first.code, first.place.map(|place| place.line)));
                println!(
                    "missed {page}:{} {slip:?} `{}`: {said:?}",
                    line.place().line,
                    line.place().line_text.trim()
                );
            }
        }
        println!("after {page}: {counts:?}");
    }
    let [tried, spoiling, warned, named] =
        [0, 1, 2, 3].map(|column| counts.values().map(|count| count[column]).sum::<usize>());
    println!("{tried} slips, {spoiling} spoil the picture, {warned} get a warning, {named} are named");
    assert!(named * 2 > spoiling);
}
