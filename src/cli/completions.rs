//! `glessons completions`.

use clap_complete::Shell;

use super::Status;
use crate::diagnostic::Error;
use crate::terminal;

/// Print the script that completes glessons commands in your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons completions bash > ~/.local/share/bash-completion/completions/glessons
  glessons completions fish > ~/.config/fish/completions/glessons.fish")]
pub struct Args {
    shell: Shell,
}

pub(super) fn execute(args: Args, mut command: clap::Command) -> Result<Status, Error> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, env!("CARGO_PKG_NAME"), &mut script);
    terminal::print(&String::from_utf8_lossy(&script));
    Ok(Status::Fine)
}
