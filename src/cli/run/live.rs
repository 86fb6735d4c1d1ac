//! `--watch`: draws again on every save, with no window.

use std::sync::mpsc;

use crate::cli::{Common, Status};
use crate::diagnostic::{Error, Text};
use crate::runner::Plan;
use crate::subject::Subject;
use crate::terminal;
use crate::watch::Watch;

const NOTHING_TO_WATCH: Text = Text::new(
    "a lesson's own shaders never change; add `--edit DIR` to work on copies",
    "课程自带的着色器不会改变；加上 `--edit DIR` 就可以修改它们的副本",
);
const WAITING: Text = Text::new("Waiting for a save. Ctrl-C stops.", "等待保存。按 Ctrl-C 停止。");

/// Ends only when the first drawing cannot be done at all.
pub fn repeat(
    subject: &Subject,
    common: Common,
    draw: impl Fn(&Plan) -> Result<Status, Error>,
) -> Result<Status, Error> {
    let (sender, saves) = mpsc::channel();
    let watch = Watch::new(move || {
        let _ = sender.send(());
    });
    let first = subject.plan()?;
    if first.files.is_empty() {
        return Err(Error(NOTHING_TO_WATCH));
    }
    watch.set_files(first.files.clone());
    draw(&first)?;
    let mut shown = Some(first);
    loop {
        terminal::eprint(&format!("{}\n", WAITING.get(common.lang)));
        let plan = loop {
            saves.recv().expect("the watch lives as long as this loop");
            saves.try_iter().for_each(drop);
            let plan = subject.plan();
            let is_same = |new: &Plan, old: &Plan| new.shaders == old.shaders && new.findings == old.findings;
            match (&plan, &shown) {
                (Ok(new), Some(old))
                    if subject.textures.is_empty()
                        && !subject.is_page()
                        && !new.program.is_script()
                        && !old.program.is_script()
                        && is_same(new, old) => {}
                _ => break plan,
            }
        };
        let drawn = plan.as_ref().map_err(Error::clone).and_then(|plan| {
            watch.set_files(plan.files.clone());
            draw(plan)
        });
        if let Err(Error(message)) = drawn {
            terminal::eprint(&terminal::diagnostics::render_error(&message, common.lang));
        }
        shown = plan.ok();
    }
}
