//! A saved recording as something that the runner can draw.

use std::path::Path;
use std::sync::Arc;

use super::{Saved, Step, read};
use crate::diagnostic::{Diagnostic, Error, Text};
use crate::gl::Gl;
use crate::picture::{Alpha, Picture};
use crate::runner::{Plan, Playback, Played};
use crate::save;

pub fn plan(path: &Path) -> Result<Plan, Error> {
    save::note_input(path);
    let file = std::fs::File::open(path).map_err(|error| Text::from_fn(|_| error.to_string()));
    let saved = file.and_then(read::read).map_err(|cause| save::cannot_read(path, cause))?;
    Ok(Plan { files: vec![path.to_owned()], ..saved.plan() })
}

impl Saved {
    pub(super) fn plan(self) -> Plan {
        let (canvas, is_script, texts) = (self.canvas, self.is_script, self.extras.files.clone());
        let (context, saved) = (Some((canvas, self.limits.clone())), Arc::new(self));
        let start = Arc::new(move || {
            Box::new(Playing { saved: saved.clone(), is_altered: None }) as Box<dyn Playback>
        });
        let plan = Plan::played(Played { context, is_script, start, texts });
        Plan { size: (canvas.width, canvas.height), precision: canvas.precision, ..plan }
    }
}

struct Playing {
    saved: Arc<Saved>,
    /// `None` until it has been played.
    is_altered: Option<bool>,
}

impl Playback for Playing {
    fn advance(&mut self, gl: &Gl, is_altered: bool, on_progress: &dyn Fn()) {
        if self.is_altered.is_some() {
            return;
        }
        self.is_altered = Some(is_altered);
        gl.spare_recorded_numbers();
        let mut is_in_checkpoint = false;
        for step in &self.saved.steps {
            match step {
                Step::Call(call) => gl.repeat(call.clone(), is_in_checkpoint),
                Step::Numbering(numbering) => gl.link_like(numbering.clone()),
                Step::Checkpoint(is_inside) => is_in_checkpoint = *is_inside,
                Step::UsedEarlier(objects) => gl.note_used_earlier(objects),
                Step::Frame => {
                    gl.begin_frame();
                    on_progress();
                }
            }
        }
    }

    fn browser_picture(&self) -> Option<&Picture> {
        self.saved.extras.browser_picture.as_ref().filter(|_| self.is_altered != Some(true))
    }

    fn present(&self, gl: &Gl, picture: &Picture, alpha: Alpha) -> Picture {
        let on_page = |backdrop| picture.on_page(backdrop, alpha, gl.state().canvas.premultiplied_alpha);
        self.saved.extras.backdrop.map_or_else(|| picture.clone(), on_page)
    }

    /// While the doctor finds what it found then, the report of then stands: it knew the page's own lines.
    fn diagnose(&self, gl: &Gl) -> Vec<Diagnostic> {
        let extras = &self.saved.extras;
        let is_altered = self.is_altered == Some(true);
        let none = super::Extras::default();
        let mut found = super::diagnose(gl, if is_altered { &none } else { extras });
        if !is_altered && found.iter().map(|finding| &finding.code).eq(&extras.codes) {
            return extras.findings.clone();
        }
        let text = |name: &str| extras.files.iter().find(|file| file.path() == name).map(|file| file.text());
        found.iter_mut().for_each(|finding| finding.quote(text));
        let of_page =
            extras.findings.iter().filter(|finding| !extras.codes.iter().any(|code| *code == finding.code));
        found.splice(0..0, of_page.cloned());
        found.sort_by_key(|finding| finding.severity);
        found
    }

    fn remarks(&self) -> Vec<Text> {
        Vec::new()
    }
}
