//! `glessons probe`, run as a user would.

#[path = "../common/mod.rs"]
mod common;
mod fates;
mod lessons;
mod show;
mod values;

use std::process::Command;

use serde_json::Value;

use common::Output;

const ES100: &str = "precision highp float;\n";
const ES300: &str = "#version 300 es\nprecision highp float; out vec4 color;\n";

/// Files in a folder of their own.
struct Folder(tempfile::TempDir);

impl Folder {
    /// Holds `a.frag`.
    fn with(header: &str, shader: &str) -> Self {
        Self(tempfile::tempdir().unwrap()).and("a.frag", &format!("{header}{shader}"))
    }

    fn and(self, name: &str, text: &str) -> Self {
        std::fs::write(self.0.path().join(name), text).unwrap();
        self
    }

    fn command(&self, line: &str) -> Command {
        let mut command = common::command();
        command.current_dir(self.0.path()).args(line.split(' ')).args(["--size", "64x48"]);
        command
    }

    fn run(&self, line: &str) -> Output {
        Output::of(&mut self.command(line))
    }

    fn probe(&self, arguments: &str) -> Probe {
        Probe::of(&self.run(&format!("probe a.frag --json {arguments}")))
    }
}

struct Probe(Value);

fn numbers(list: &Value) -> Vec<f64> {
    let number = |item: &Value| item.as_f64().unwrap_or_else(|| item.as_str().unwrap().parse().unwrap());
    list.as_array().unwrap().iter().map(number).collect()
}

impl Probe {
    fn of(output: &Output) -> Self {
        assert_eq!(output.status, 0, "{output:?}");
        Self(output.json())
    }

    fn list(&self, field: &str) -> &[Value] {
        self.0[field].as_array().unwrap()
    }

    /// Each value that a name got, in order.
    fn all(&self, name: &str) -> Vec<Vec<f64>> {
        let named = self.list("values").iter().filter(|value| value["name"] == name);
        named.map(|value| numbers(&value["value"])).collect()
    }

    fn last(&self, name: &str) -> Vec<f64> {
        self.all(name).pop().unwrap_or_else(|| panic!("no `{name}` in {}", self.0["values"]))
    }

    /// `name=numbers` for each value after the inputs and uniforms.
    fn story(&self) -> String {
        let run =
            self.list("values").iter().filter(|value| value["kind"] != "input" && value["kind"] != "uniform");
        let tell = |value: &Value| {
            let numbers: Vec<String> = numbers(&value["value"]).iter().map(f64::to_string).collect();
            format!("{}={}", value["name"].as_str().unwrap(), numbers.join(","))
        };
        run.map(tell).collect::<Vec<_>>().join(" ")
    }

    /// Whether the instrumented shader's output, as bytes, is the pixel that the real one drew.
    fn output_is_the_pixel(&self) -> bool {
        let bytes = numbers(&self.0["output"]).into_iter().map(|channel| channel.clamp(0.0, 1.0) * 255.0);
        bytes.zip(numbers(&self.0["color"])).all(|(byte, drawn)| (byte - drawn).abs() <= 1.0)
    }
}

#[track_caller]
fn assert_near(found: &[f64], expected: &[f64]) {
    let near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= 1e-4 * b.abs().max(1.0));
    assert!(near && found.len() == expected.len(), "{found:?} is not {expected:?}");
}
