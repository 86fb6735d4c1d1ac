//! The run that a picture or a diagnosis in the text comes from.

use clap::ValueEnum;

use crate::course::StepId;
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::gl::{Api, Precision, Setting, Skip};
use crate::runner::Plan;
use crate::scene::Frame;

const BAD_OPTION: Text = Text::new(
    "cannot use `{option}`: a run takes api, size, time, mouse, set, skip and precision, as `glessons run` does",
    "无法使用 `{option}`：可用的选项有 api、size、time、mouse、set、skip 和 precision，写法同 `glessons run`",
);

/// A step and how to run it, written `10.1?time=1.5&skip=useProgram`.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub step: StepId,
    /// Set where the text insists on one.
    pub api: Option<Api>,
    pub size: Option<(u32, u32)>,
    pub time: Option<f32>,
    pub mouse: [f32; 2],
    pub settings: Vec<Setting>,
    pub skips: Vec<Skip>,
    pub precision: Option<Precision>,
    /// All of these, as a command line spells them.
    options: String,
}

impl Run {
    pub(super) fn parse(target: &str) -> Result<Self, Text> {
        let (step, query) = target.split_once('?').unwrap_or((target, ""));
        let mut run = Self {
            step: StepId::find(step).map_err(|Error(unknown)| unknown)?,
            api: None,
            size: None,
            time: None,
            mouse: [0.0; 2],
            settings: Vec::new(),
            skips: Vec::new(),
            precision: None,
            options: String::new(),
        };
        for option in query.split_terminator('&') {
            run.set(option).ok_or_else(|| fill!(BAD_OPTION, option = option))?;
        }
        Ok(run)
    }

    /// The run whose shaders a command such as `glessons run 1.1 --edit play` opens for editing.
    pub fn edited_by(command: &str) -> Option<Self> {
        let (run, _) = command.strip_prefix("glessons run ")?.split_once(" --edit ")?;
        Self::parse(&run.replacen(" --", "?", 1).replace(" --", "&").replace(' ', "=")).ok()
    }

    fn set(&mut self, option: &str) -> Option<()> {
        fn pair<T: std::str::FromStr>(text: &str, separator: char) -> Option<(T, T)> {
            let (first, second) = text.split_once(separator)?;
            first.parse().ok().zip(second.parse().ok())
        }
        let (name, value) = option.split_once('=')?;
        match name {
            "api" => self.api = Some(Api::from_str(value, true).ok()?),
            "size" => self.size = Some(pair(value, 'x')?),
            "time" => self.time = Some(value.parse().ok()?),
            "mouse" => self.mouse = pair(value, ',')?.into(),
            "set" => self.settings.push(value.parse().ok()?),
            "skip" => self.skips.push(value.parse().ok()?),
            "precision" => self.precision = Some(Precision::from_str(value, true).ok()?),
            _ => return None,
        }
        self.options += &format!(" --{name} {value}");
        Some(())
    }

    /// What to draw for a reader who follows the course under `chosen`.
    pub fn plan(&self, chosen: Api, lang: Lang) -> Result<(Plan, Frame), Error> {
        let plan = self.step.plan_in(self.api.or(self.step.offers(chosen)), lang)?;
        let (width, height) = self.size.unwrap_or(plan.size);
        let (time, settings) = (self.time.unwrap_or(0.0), self.settings.clone());
        let precision = self.precision.unwrap_or(plan.precision);
        Ok((
            Plan { skips: self.skips.clone(), precision, ..plan },
            Frame { time, mouse: self.mouse, settings, ..Frame::new(width, height) },
        ))
    }

    /// The command that repeats this run for that reader.
    pub fn command(&self, chosen: Api) -> String {
        let is_other = self.api.is_none() && self.step.apis().iter().skip(1).any(|api| *api == chosen);
        let api = if is_other { format!(" --api {}", chosen.name()) } else { String::new() };
        format!("glessons run {}{api}{}", self.step, self.options)
    }
}

impl StepId {
    pub(crate) fn offers(self, api: Api) -> Option<Api> {
        self.apis().contains(&api).then_some(api)
    }
}
