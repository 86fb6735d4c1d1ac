//! The command line: a file for each command.

mod about;
mod check;
mod compare;
mod completions;
mod convert;
mod export;
mod list;
mod myths;
mod new;
mod options;
mod oracle;
mod practice;
mod probe;
mod read;
mod run;
mod run_up;
mod serve;
mod watchdog;
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::diagnostic::{Error, Lang};
use crate::{context, terminal};

/// Windows gives the main thread 1 MiB, too little for the compilers, and GL must stay on that thread.
const STACK_BYTES: usize = 64 << 20;

/// Learn raw OpenGL ES and GLSL, and find out why the screen is black.
#[derive(Parser)]
#[command(
    version,
    after_help = "With no command, it opens the course in a window.

Examples:
  glessons read 1
  glessons run 10 --trace
  glessons run 10 --skip enableVertexAttribArray:2
  glessons run page.html
  glessons probe 4.1 --at 400,300"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of lessons and messages [default: from the locale]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
    /// Print one JSON object on standard output, and nothing else there
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    List(list::Args),
    Read(read::Args),
    Run(run::Args),
    Serve(serve::Args),
    Compare(compare::Args),
    Check(check::Args),
    Convert(convert::Args),
    Probe(probe::Args),
    Myths(myths::Args),
    Practice(practice::Args),
    Export(export::Args),
    New(new::Args),
    About(about::Args),
    Completions(completions::Args),
    #[command(hide = true)]
    Oracle(oracle::Args),
    /// The child process that draws for the window, grades for `practice`, replays a page or keeps a browser
    #[command(hide = true)]
    Worker {
        role: Role,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Role {
    Window,
    Grader,
    Page,
    Browser,
}

/// The options that every command takes.
#[derive(Clone, Copy)]
struct Common {
    lang: Lang,
    json: bool,
}

/// How a command ended when it could do its job. An [`Error`] is exit status 2.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Fine = 0,
    /// The shader, drawing or answer is at fault.
    AtFault = 1,
    /// Some of many inputs could not be read. The rest were reported.
    Unreadable = 2,
}

impl Status {
    fn at_fault_if(faulty: bool) -> Self {
        if faulty { Self::AtFault } else { Self::Fine }
    }
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    context::keep_to_this_thread();
    let cli = Cli::parse();
    let common = Common { lang: cli.lang.unwrap_or_else(locale_lang), json: cli.json };
    match stacker::grow(STACK_BYTES, || execute(cli.command, common)) {
        Ok(status) => ExitCode::from(status as u8),
        Err(Error(message)) => {
            terminal::eprint(&terminal::diagnostics::render_error(&message, common.lang));
            if common.json {
                terminal::print_json(&serde_json::json!({ "error": message.get(common.lang) }));
            }
            ExitCode::from(2)
        }
    }
}

fn execute(command: Option<Command>, common: Common) -> Result<Status, Error> {
    let Some(command) = command else {
        let has_window = window::has_display() && !common.json;
        return if has_window { window::open_course(common) } else { list::execute(list::Args {}, common) };
    };
    match command {
        Command::List(args) => list::execute(args, common),
        Command::Read(args) => read::execute(args, common),
        Command::Run(args) => run::execute(args, common),
        Command::Serve(args) => serve::execute(args, common),
        Command::Oracle(args) => oracle::execute(args, common),
        Command::Compare(args) => compare::execute(args, common),
        Command::Check(args) => check::execute(args, common),
        Command::Convert(args) => convert::execute(args, common),
        Command::Probe(args) => probe::execute(args, common),
        Command::Myths(args) => myths::execute(args, common),
        Command::Practice(args) => practice::execute(args, common),
        Command::Export(args) => export::execute(args, common),
        Command::New(args) => new::execute(args, common),
        Command::About(_) => about::execute(common),
        Command::Completions(args) => completions::execute(args, Cli::command()),
        Command::Worker { role } => {
            match role {
                Role::Window => window::serve(),
                Role::Grader => practice::serve(),
                Role::Page => crate::page::live::serve(),
                Role::Browser => crate::page::keep_browser(),
            }
            Ok(Status::Fine)
        }
    }
}

fn locale_lang() -> Lang {
    match sys_locale::get_locale() {
        Some(locale) if locale.starts_with("zh") => Lang::Zh,
        _ => Lang::En,
    }
}
