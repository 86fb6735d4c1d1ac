//! The options shared by the commands that draw a subject.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::course::StepId;
use crate::diagnostic::{Error, Text, fill};
use crate::gl::{Api, Canvas, Precision, Setting, Skip};
use crate::runner::Plan;
use crate::scene::Frame;
use crate::subject::{Subject, Target};

const BAD_SIZE: Text = Text::new(
    "`{size}` is not a size; write WIDTHxHEIGHT, such as 800x600",
    "`{size}` 不是尺寸；请写成 宽x高，例如 800x600",
);

#[derive(clap::Args)]
pub struct DrawArgs {
    /// A lesson (10 or colored-triangle), a step (10.2), or a .frag or .wgsl file
    pub subject: PathBuf,
    /// A vertex shader to go with the .frag file
    pub vertex: Option<PathBuf>,
    /// Whose rules to keep [default: webgl1 where the step has it; a file's own dialect]
    #[arg(long, ignore_case = true)]
    pub api: Option<Api>,
    /// In physical pixels [default: the step's own, else 800x600]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    pub size: Option<String>,
    /// Freeze time at this many seconds [default: running in a window, else 0]
    #[arg(long, value_name = "S", value_parser = finite, allow_negative_numbers = true)]
    pub time: Option<f32>,
    /// The pointer, in pixels from the bottom left
    #[arg(long, value_name = "X,Y", value_parser = point, allow_hyphen_values = true)]
    pub mouse: Option<[f32; 2]>,
    /// Give a uniform a value
    #[arg(long = "set", value_name = "NAME=V[,V…]")]
    pub settings: Vec<Setting>,
    /// A PNG or JPEG for a sampler
    #[arg(long = "texture", value_name = "[NAME=]FILE")]
    pub textures: Vec<String>,
    /// Leave out a call, or only its Kth use
    #[arg(long = "skip", value_name = "CALL[:K]")]
    pub skips: Vec<Skip>,
    /// Run a step from editable copies of its shaders in DIR, made if missing
    #[arg(long, value_name = "DIR")]
    pub edit: Option<PathBuf>,
    /// How mediump is computed [default: browser, unless the step is about precision]
    #[arg(long, ignore_case = true)]
    pub precision: Option<Precision>,
    /// Give up on a frame after this many seconds
    #[arg(long, value_name = "S", default_value = "10", value_parser = duration)]
    pub timeout: Duration,
}

impl DrawArgs {
    pub fn subject(&self) -> Result<Subject, Error> {
        let target = match StepId::find(&self.subject.to_string_lossy()) {
            Ok(id) => Target::Step { id, edit: self.edit.clone() },
            Err(_) if names_a_file(&self.subject) => {
                Target::Files { main: self.subject.clone(), vertex: self.vertex.clone() }
            }
            Err(unknown) => return Err(unknown),
        };
        Ok(Subject {
            api: self.api,
            precision: self.precision,
            skips: self.skips.clone(),
            ..Subject::new(target)
        })
    }

    pub fn size(&self) -> Result<Option<(u32, u32)>, Error> {
        let Some(size) = &self.size else { return Ok(None) };
        let sides = size.split_once(['x', 'X', '×']);
        let sides =
            sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
        let (width, height) = sides.ok_or_else(|| fill!(BAD_SIZE, size = size))?;
        Canvas::check_size(width, height, Canvas::MAX_SIDE)?;
        Ok(sides)
    }

    /// The first frame to draw.
    pub fn frame(&self, plan: &Plan) -> Result<Frame, Error> {
        let (width, height) = self.size()?.unwrap_or(plan.size);
        Ok(Frame {
            time: self.time.unwrap_or(0.0),
            mouse: self.mouse.unwrap_or_default(),
            settings: self.settings.clone(),
            ..Frame::new(width, height)
        })
    }
}

fn names_a_file(subject: &Path) -> bool {
    let has_letters =
        |extension: &std::ffi::OsStr| extension.to_string_lossy().starts_with(char::is_alphabetic);
    subject.exists() || subject.components().count() > 1 || subject.extension().is_some_and(has_letters)
}

fn finite(text: &str) -> Result<f32, &'static str> {
    text.trim().parse().ok().filter(|number: &f32| number.is_finite()).ok_or("write a number, such as 1.5")
}

pub fn point(text: &str) -> Result<[f32; 2], &'static str> {
    let (x, y) = text.split_once([',', '，']).ok_or("write X,Y, such as 400,300")?;
    Ok([finite(x)?, finite(y)?])
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    const A_YEAR: f32 = 3.2e7;
    let seconds = finite(text)?;
    if seconds > 0.0 {
        Ok(Duration::from_secs_f32(seconds.min(A_YEAR)))
    } else {
        Err("write a number above 0")
    }
}
