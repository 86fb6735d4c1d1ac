//! `glessons about`.

use std::env::consts::{ARCH, OS};

use serde_json::{Map, Value, json};

use super::{Common, Status};
use crate::diagnostic::Error;
use crate::gl::constants::LIMITS;
use crate::gl::{Api, Canvas, Gl};
use crate::terminal;

/// Print the driver, versions and limits, for a bug report
#[derive(clap::Args)]
#[command(after_help = "Example:
  glessons about > driver.txt")]
pub struct Args {}

/// In English only, since it is written to be pasted into a report.
pub(super) fn execute(common: Common) -> Result<Status, Error> {
    let gl = Gl::headless(Canvas::new(Api::Gles3, 1, 1))
        .or_else(|_| Gl::headless(Canvas::new(Api::WebGl1, 1, 1)))?;
    let driver = gl.driver_info();
    let mediump = gl.get_shader_precision_format(glow::FRAGMENT_SHADER, glow::MEDIUM_FLOAT);
    let mut facts = vec![
        ("glessons", json!(env!("CARGO_PKG_VERSION"))),
        ("system", json!(format!("{OS} {ARCH}"))),
        ("vendor", json!(driver.vendor)),
        ("renderer", json!(driver.renderer)),
        ("version", json!(driver.version)),
        ("shading_language", json!(driver.shading_language)),
        ("newest_api", json!(gl.api())),
        ("mediump_bits", json!(mediump.map(|format| format.precision))),
    ];
    facts.extend(
        LIMITS.allowed(gl.api().feature()).map(|(limit, name)| (*name, json!(gl.get_parameter_i64(*limit)))),
    );
    if common.json {
        terminal::print_json(
            &facts.into_iter().map(|(name, value)| (name.to_owned(), value)).collect::<Map<_, _>>().into(),
        );
    } else {
        let line = |(name, value): &(&str, Value)| {
            format!("{name:34}{}\n", value.as_str().unwrap_or(&value.to_string()))
        };
        terminal::print(&facts.iter().map(line).collect::<String>());
    }
    Ok(Status::Fine)
}
