//! What `practice check` found in a pack.

use serde_json::json;

use crate::cli::{Common, Status};
use crate::practice::{Checked, readable};
use crate::terminal::{self, Layout};

pub fn report(checked: &[Checked], common: Common) -> Status {
    if common.json {
        let exercises = checked.iter().map(|one| {
            let diagnostics: Vec<_> = one.diagnostics.iter().map(|found| found.to_json(common.lang)).collect();
            json!({ "file": readable(&one.file), "passed": one.for_students.is_some(), "diagnostics": diagnostics })
        });
        terminal::print_json(&json!({ "exercises": exercises.collect::<Vec<_>>() }));
    } else {
        terminal::print(&terminal::practice::render_checked(checked, Layout::of_stdout(common.lang)));
    }
    Status::at_fault_if(checked.iter().any(|one| one.for_students.is_none()))
}
