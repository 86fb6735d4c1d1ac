//! The pictures and diagnoses in the text, made one at a time as they come into view.

use std::collections::HashMap;

use egui::{Context, TextureHandle, TextureOptions};

use crate::course::text::Run;
use crate::diagnostic::{Error, Lang, Text};
use crate::gl::Api;
use crate::picture::Picture;
use crate::runner::Report;
use crate::studio::drawing::{Answer, Client, Load, Reply, Request};
use crate::studio::player::Player;
use crate::studio::widgets::upload;
use crate::subject::Subject;

const UNFINISHED: Text = Text::new("the driver did not finish drawing this", "驱动没有画完这幅图");

#[derive(Default)]
pub struct Figure {
    pub texture: Option<TextureHandle>,
    /// `None` until the figure is complete.
    pub report: Option<Result<Report, Error>>,
}

#[derive(Default)]
pub struct Figures {
    /// By the command that repeats each.
    made: HashMap<String, Figure>,
    lesson: u8,
    /// That of the comments in the lines which their reports quote.
    lang: Lang,
    /// The first that was in view and missing, in the last frame.
    wanted: Option<(Run, Api)>,
    under_way: Option<String>,
    client: Option<Client>,
}

impl Figures {
    pub fn keep_only(&mut self, lesson: u8, lang: Lang) {
        if (self.lesson, self.lang) != (lesson, lang) {
            (self.lesson, self.lang) = (lesson, lang);
            self.made.clear();
        }
    }

    /// One that is missing is asked for, if it is in view.
    pub fn get(&mut self, run: &Run, api: Api, is_in_view: bool) -> Option<&Figure> {
        let figure = self.made.get(&run.command(api));
        if figure.is_none() && is_in_view {
            self.wanted.get_or_insert_with(|| (run.clone(), api));
        }
        figure
    }

    /// Says whether there is something new to show.
    pub fn update(&mut self, player: &Player, context: &Context) -> bool {
        let wanted = self.wanted.take();
        if let Some(answer) = self.client.as_mut().and_then(Client::answer) {
            self.take(answer, context);
            return true;
        }
        let Some((run, api)) = wanted.filter(|_| self.under_way.is_none()) else { return false };
        let report = self.ask(&run, api, player).err().map(Err);
        let has_failed = report.is_some();
        self.made.insert(run.command(api), Figure { texture: None, report });
        has_failed
    }

    fn ask(&mut self, run: &Run, api: Api, player: &Player) -> Result<(), Error> {
        let (plan, frame) = run.plan(api, self.lang)?;
        let (precision, skips) = (run.precision, run.skips.clone());
        let subjects = vec![Subject {
            api: Some(plan.api),
            precision,
            skips,
            lang: self.lang,
            ..Subject::step(run.step)
        }];
        let client = self.client.take().map_or_else(|| player.another_client(), Ok)?;
        let load = Some(Load { subjects, is_edit: false, checks_skips: false, run_up: None });
        self.client.insert(client).ask(Request::Draw { load, frame });
        self.under_way = Some(run.command(api));
        Ok(())
    }

    fn take(&mut self, answer: Answer, context: &Context) {
        if answer.is_err() {
            self.client = None;
        }
        let Some(name) = self.under_way.take() else { return };
        let Some(figure) = self.made.get_mut(&name) else { return };
        figure.report = Some(match (answer, &mut self.client) {
            (Ok((Reply::Drawn(drawn), pixels)), Some(client)) => {
                figure.texture = drawn.size.map(|(width, height)| {
                    upload(context, &Picture::new(width, height, pixels), TextureOptions::LINEAR)
                });
                client.ask(Request::Diagnose);
                self.under_way = Some(name);
                return;
            }
            (Ok((Reply::Diagnosed(report), _)), _) => Ok(report),
            (Ok((Reply::Failed(error), _)), _) => Err(error),
            _ => Err(Error(UNFINISHED)),
        });
    }
}
