//! `practice` in a terminal. Keys are read a line at a time, so no mode is left to restore on Ctrl-C.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::time::Duration;

use crate::cli::Status;
use crate::diagnostic::{Error, Lang, Text};
use crate::practice::{Action, Folder, LiveGrader, View};
use crate::terminal::diagnostics::render_error;
use crate::terminal::practice::{Page, render_list, render_view};
use crate::terminal::{self, Layout};

const CHOOSE: Text = Text::new(
    "Type a name, such as 3a, to open that exercise. Enter alone goes back.",
    "输入名字（例如 3a）可以打开那道练习；直接回车则返回。",
);

/// Moves to the top left, and erases the screen.
const CLEAR: &str = "\x1b[H\x1b[2J";

enum Event {
    Shown(Result<Box<View>, Error>),
    Typed(String),
}

pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn run(folder: Folder, timeout: Duration, lang: Lang) -> Result<Status, Error> {
    let (sender, events) = mpsc::channel();
    let (views, pack) = (sender.clone(), folder.pack());
    let grader =
        LiveGrader::start(folder, timeout, move |view| drop(views.send(Event::Shown(view.map(Box::new)))));
    let Ok(Event::Shown(first)) = events.recv() else { unreachable!("keys are not read yet") };
    let mut view = first?;
    std::thread::spawn(move || {
        let lines = io::BufRead::split(io::stdin().lock(), b'\n').map_while(Result::ok);
        let typed = lines.map(|line| String::from_utf8_lossy(&line).trim().to_lowercase());
        // In a terminal the end of input is Ctrl-D. A script may simply have nothing to say.
        let end = has_terminal().then(|| "q".to_owned());
        typed.chain(end).try_for_each(|line| sender.send(Event::Typed(line)))
    });

    let show = |view: &View, page| {
        clear();
        let page = if io::stdout().is_terminal() { page } else { Page::Whole };
        terminal::print(&render_view(view, page, Layout::of_stdout(lang)));
    };
    let complain = |Error(message)| terminal::eprint(&render_error(&message, lang));
    show(&view, Page::Fitted);
    for event in events {
        match event {
            Event::Shown(Ok(new)) => {
                view = new;
                show(&view, Page::Fitted);
            }
            Event::Shown(Err(error)) => complain(error),
            Event::Typed(line) => match line.as_str() {
                "" => show(&view, Page::Fitted),
                "v" => show(&view, Page::Whole),
                "h" | "hint" => grader.act(Action::Hint),
                "n" | "next" => grader.act(Action::Next),
                "r" | "reset" => grader.act(Action::Reset(lang)),
                "l" | "list" => {
                    clear();
                    let list = render_list(view.exercises, &view.standings, Layout::of_stdout(lang));
                    terminal::print(&format!("{list}\n{}\n", CHOOSE.get(lang)));
                }
                "q" | "quit" => break,
                name => match pack.position(name) {
                    Ok(index) => grader.act(Action::Open(index)),
                    Err(error) => complain(error),
                },
            },
        }
    }
    Ok(Status::Fine)
}

/// `terminal::print` would take this for colour, and drop it under `NO_COLOR`.
fn clear() {
    let can_clear = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let _ = io::Write::write_all(&mut io::stdout(), if can_clear { CLEAR } else { "\n" }.as_bytes());
}
