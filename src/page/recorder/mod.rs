//! The script that is added to a page. Its parts share one scope, and differ with the mode.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::wire::MOST_BACKLOG;

macro_rules! parts {
    ($($name:literal),*) => { concat!($(include_str!(concat!($name, ".js"))),*) };
}

const COMMON: &str = parts!("wire", "sites", "values", "pixels", "contexts", "troubles", "loads");

pub enum Mode {
    Run(Schedule),
    /// With the panel's words.
    Serve(Map<String, Value>),
    /// Also sends what the browser made of each call.
    Check,
}

/// The moments to picture, on our clock. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Schedule {
    pub start: f64,
    pub interval: f64,
    pub count: u32,
    /// How much real time may be spent waiting for loads.
    pub patience: f64,
}

impl Mode {
    /// `address` takes the batches, and `saves` counts the saves so far.
    pub fn script(&self, address: &str, saves: u64) -> String {
        let (mut settings, own) = match self {
            Self::Run(schedule) => (json!(schedule), parts!("time", "clock", "run")),
            Self::Serve(words) => {
                (json!({ "words": words, "saves": saves }), parts!("frames", "panel", "serve"))
            }
            Self::Check => (json!({}), parts!("frames", "check")),
        };
        settings["address"] = address.into();
        settings["backlog"] = MOST_BACKLOG.into();
        // A page that we serve may also have the tag that a page of another server needs.
        format!(
            "(() => {{ 'use strict'; const mark = Symbol.for('glessons'); if (window[mark]) return; \
             window[mark] = true; const SETTINGS = {settings};\n{COMMON}{own}}})();\n"
        )
    }
}
