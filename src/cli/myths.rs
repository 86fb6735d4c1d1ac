//! `glessons myths`.

use super::{Common, Status};
use crate::diagnostic::Error;
use crate::myths::Myth;
use crate::terminal::{self, Layout};

/// Try common claims about shaders on your own driver
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons myths
  glessons myths C21")]
pub struct Args {
    /// One claim, such as C21 [default: all of them]
    id: Option<String>,
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let myths = args.id.map_or_else(|| Ok(Myth::all()), |id| Myth::find(&id).map(|myth| vec![myth]))?;
    let (lang, mut objects) = (common.lang, Vec::new());
    for myth in myths {
        let observed = myth.observe()?;
        if common.json {
            objects.push(serde_json::json!({
                "id": myth.id,
                "claim": myth.claim.get(lang),
                "verdict": myth.verdict,
                "observed": observed.text.get(lang),
                "holds_here": observed.holds_here,
                "rule": myth.rule.get(lang),
                "lesson": myth.lesson,
            }));
        } else {
            terminal::print(&terminal::myths::render(myth, &observed, Layout::of_stdout(lang)));
        }
    }
    if common.json {
        terminal::print_json(&serde_json::json!({ "myths": objects }));
    }
    Ok(Status::Fine)
}
