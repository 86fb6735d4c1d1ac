//! A probe in words, for the terminal and the window alike, and as JSON.

use serde_json::json;

use super::{Entry, Event, Fate, Landing, Mark, Probe, Role, Value, Visit, to_bytes};
use crate::diagnostic::wording::probe::*;
use crate::diagnostic::{Text, ToText, fill};
use crate::inspect::{number_json, number_text};

/// The most draws named in a summary, beside the one probed.
const OTHERS_NAMED: usize = 4;

impl Value {
    fn is_float(&self) -> bool {
        ["float", "vec", "mat"].iter().any(|prefix| self.ty.starts_with(prefix))
    }

    /// Such as `0.5`, `(0.1, 0.7)` or `[(1.0, 0.0), (0.0, 1.0)]`.
    pub fn text(&self) -> String {
        let number = |number: &f64| match () {
            () if self.is_float() => number_text(*number as f32),
            () if self.ty.starts_with('b') => (*number != 0.0).to_string(),
            () => number.to_string(),
        };
        let vector = |numbers: &[f64]| match numbers {
            [scalar] => number(scalar),
            _ => format!("({})", numbers.iter().map(number).collect::<Vec<_>>().join(", ")),
        };
        let vectors: Vec<String> = self.numbers.chunks(self.rows as usize).map(vector).collect();
        match &vectors[..] {
            [only] if self.whole && !self.ty.contains('[') => only.clone(),
            _ => format!("[{}{}]", vectors.join(", "), if self.whole { "" } else { ", …" }),
        }
    }

    fn to_json(&self) -> serde_json::Value {
        let number =
            |number: &f64| if self.is_float() { number_json(*number as f32) } else { json!(*number as i64) };
        self.numbers.iter().map(number).collect()
    }
}

impl Mark {
    pub fn describe(self) -> Text {
        match self {
            Self::FirstNan => FIRST_NAN,
            Self::FirstInfinity => FIRST_INFINITY,
        }
    }
}

impl Fate {
    fn describe(self) -> Text {
        match self {
            Self::Uncovered => UNCOVERED,
            Self::Drawn => DRAWN,
            Self::Discarded => DISCARDED,
            Self::Hidden => HIDDEN,
            Self::Masked => MASKED,
            Self::Cleared => CLEARED,
        }
    }
}

impl Entry {
    /// What stands beside its line.
    pub fn describe(&self) -> Text {
        match &self.event {
            Event::Value(value) => match value.role {
                Role::Tested => fill!(TESTED, value = value.text()),
                Role::Returned if value.name == "return" => fill!(RETURNS, value = value.text()),
                _ => format!("{} = {}", value.name, value.text()).to_text(),
            },
            Event::Call(name) => fill!(CALLED, name = name),
            Event::Turn { count: 0, .. } => NO_TURNS,
            Event::Turn { number, count } => fill!(TURN, number = number, count = count),
            Event::Skipped(1) => SKIPPED_TURN,
            Event::Skipped(count) => fill!(SKIPPED_TURNS, count = count),
            Event::Discard => DISCARDED_HERE,
            Event::Cut => CUT,
        }
    }

    fn to_json(&self) -> serde_json::Value {
        let place = self.place.as_ref();
        let mut object = match &self.event {
            Event::Value(value) => {
                json!({ "name": value.name, "type": value.ty, "value": value.to_json(), "kind": value.role })
            }
            Event::Call(name) => json!({ "kind": "call", "name": name }),
            Event::Turn { number, count } => json!({ "kind": "turn", "turn": number, "turns": count }),
            Event::Skipped(count) => json!({ "kind": "skipped", "turns": count }),
            Event::Discard => json!({ "kind": "discard" }),
            Event::Cut => json!({ "kind": "cut" }),
        };
        object["file"] = json!(place.map(|place| &place.file));
        object["line"] = json!(place.map(|place| place.line));
        object["depth"] = self.depth.into();
        object
    }
}

impl Visit {
    fn to_json(&self) -> serde_json::Value {
        json!({ "number": self.number, "file": self.place.file, "line": self.place.line, "fate": self.fate })
    }
}

impl Probe {
    fn about_the_pixel(&self) -> Vec<Text> {
        let color = format!("({})", self.color.map(|byte| byte.to_string()).join(", "));
        let mut lines = vec![fill!(
            if self.offscreen { OFFSCREEN } else { PIXEL },
            x = self.x,
            y = self.y,
            color = color
        )];
        if let Some(output) = self.output {
            lines.push(fill!(OUTPUT, color = format!("({})", output.map(number_text).join(", "))));
        }
        let is_near = |(channel, byte): (u8, u8)| channel.abs_diff(byte) <= 1;
        let agrees =
            self.output.is_none_or(|output| to_bytes(output).into_iter().zip(self.color).all(is_near));
        match self.fate {
            Fate::Uncovered => lines.push(NEVER_COVERED),
            Fate::Drawn if agrees || self.first_nan().is_some() => {}
            Fate::Drawn => lines.push(if self.mixed { MIXED } else { DIFFERS }),
            fate => lines.push(fill!(NOT_DRAWN, fate = fate.describe())),
        }
        lines
    }

    /// What became of the pixel or the vertex, a sentence at a time.
    pub fn summary(&self) -> Vec<Text> {
        let mut lines = self.vertex.as_ref().map_or_else(|| self.about_the_pixel(), Landing::summary);
        if let Some(draw) = self.draw.as_ref().filter(|_| self.draw_count > 1) {
            let Visit { number, place, .. } = draw;
            lines.push(fill!(
                WHICH_DRAW,
                number = number,
                count = self.draw_count,
                file = place.file,
                line = place.line
            ));
        }
        if !self.others.is_empty() {
            let other =
                |visit: &Visit| fill!(OTHER_DRAW, number = visit.number, fate = visit.fate.describe());
            let (unnamed, named) = self.others.split_at(self.others.len().saturating_sub(OTHERS_NAMED));
            let dots = unnamed.first().map(|_| "…".to_text());
            lines.push(fill!(
                OTHER_DRAWS,
                draws = Text::list(dots.into_iter().chain(named.iter().map(other)))
            ));
        }
        for (entry, wording) in [(self.first_infinity(), INFINITY_AT), (self.first_nan(), NAN_AT)] {
            let Some((value, place)) = entry.and_then(|entry| entry.value().zip(entry.place.as_ref())) else {
                continue;
            };
            lines.push(fill!(wording, name = value.name, file = place.file, line = place.line));
        }
        lines
    }

    /// The fields that `--json` prints.
    pub fn to_json(&self) -> serde_json::Value {
        let has_name = |entry: &&Entry| entry.value().is_some_and(|value| value.role != Role::Tested);
        let mut object = json!({
            "x": self.x,
            "y": self.y,
            "color": self.color,
            "output": self.output.map(|output| output.map(number_json)),
            "fate": self.fate,
            "mixed": self.mixed,
            "draw": self.draw.as_ref().map(Visit::to_json),
            "other_draws": self.others.iter().map(Visit::to_json).collect::<Vec<_>>(),
            "first_nan": self.first_nan().map(Entry::to_json),
            "first_infinity": self.first_infinity().map(Entry::to_json),
            "values": self.entries.iter().filter(has_name).map(Entry::to_json).collect::<Vec<_>>(),
            "events": self.entries.iter().map(Entry::to_json).collect::<Vec<_>>(),
        });
        if let Some(landing) = &self.vertex {
            ["x", "y", "color", "fate", "mixed"].into_iter().for_each(|key| object[key] = json!(null));
            object["vertex"] = landing.to_json();
        }
        object
    }
}
