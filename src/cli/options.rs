//! The options shared by the commands that draw a subject.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::course::{StepId, model};
use crate::diagnostic::{Error, Lang, Text, fill};
use crate::gl::{Api, Canvas, Precision, Setting, Skip};
use crate::language::Stage;
use crate::language::files::{self, scan};
use crate::runner::Plan;
use crate::sandbox::TextureFile;
use crate::scene::{Drag, Frame, Step};
use crate::subject::{Subject, Target};
use crate::{glrec, page, script};

const BAD_SIZE: Text = Text::new(
    "`{size}` is not a size; write WIDTHxHEIGHT, such as 800x600",
    "`{size}` 不是尺寸；请写成 宽x高，例如 800x600",
);

const EDIT_A_FILE: Text = Text::new(
    "`--edit` copies a lesson's shaders; your own file is reloaded on save without it",
    "`--edit` 用来复制课程的着色器；你自己的文件不需要它，保存后就会重新加载",
);
const FILE_WITH_STEP: Text = Text::new(
    "a lesson has its own shaders, so {path} cannot be added; use `--edit DIR` to change them",
    "课程有自己的着色器，不能再加上 {path}；要修改它们请用 `--edit DIR`",
);
const TEXTURE_WITH_STEP: Text = Text::new(
    "a lesson makes its own textures; `--texture` is for your own shader file",
    "课程会自己生成纹理；`--texture` 只用于你自己的着色器文件",
);
const READING_A_STEP: Text = Text::new(
    "a lesson's shaders are read as a browser reads them; `--like`, `-D` and `-I` are for your own shader file",
    "课程的着色器一律按浏览器的规则读取；`--like`、`-D` 和 `-I` 只用于你自己的着色器文件",
);
const NOT_FOR_A_PAGE: Text = Text::new(
    "a page brings its own shaders, images and input, so `{option}` does not apply to it",
    "页面有自己的着色器、图片和输入，所以 `{option}` 对它不适用",
);
pub(super) const NOT_FOR_A_RECORDING: Text = Text::new(
    "a recording holds one moment of its program, so `{option}` does not apply to it",
    "录制文件保存的是程序的某一时刻，所以 `{option}` 对它不适用",
);
const NOT_FOR_A_SCRIPT: Text = Text::new(
    "a script brings its own shaders and images, and is reloaded on save, so `{option}` does not apply to it",
    "脚本有自己的着色器和图片，保存后也会重新加载，所以 `{option}` 对它不适用",
);
const NO_PAGES: Text = Text::new(
    "`{command}` takes a lesson, a shader or a script; for a page or a recording, use `glessons run {page}`",
    "`{command}` 只接受课程、着色器或脚本；页面或录制文件请用 `glessons run {page}`",
);
const BAD_PAIR: Text = Text::new(
    "name one fragment shader, with a vertex shader if you have one, or one .wgsl file alone",
    "请指定一个片元着色器（可以再加一个顶点着色器），或者单独一个 .wgsl 文件",
);

#[derive(clap::Args)]
// Clap leaves the group of a struct with a flattened part empty, and `export` asks whether it was given.
#[group(arg = "subject")]
pub struct DrawArgs {
    /// A lesson (10 or colored-triangle), a step (10.2), a .frag or .wgsl file, a Shadertoy folder or .json, a .js script, an .html page, a model, or a .glrec recording
    pub subject: PathBuf,
    /// A vertex shader to go with the .frag file, or a model for lesson 33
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
    /// An image for a sampler: PNG, JPEG, WebP, GIF or BMP
    #[arg(long = "texture", value_name = "[NAME=]FILE")]
    pub textures: Vec<String>,
    #[command(flatten)]
    pub reading: files::Reading,
    /// Leave out a call, or only its Kth use
    #[arg(long = "skip", value_name = "CALL[:K]")]
    pub skips: Vec<Skip>,
    /// Leave out the findings with this code
    #[arg(long = "allow", value_name = "CODE", value_delimiter = ',')]
    pub allowed: Vec<String>,
    /// Run a step from editable copies of its shaders and its script in DIR, made if missing
    #[arg(long, value_name = "DIR")]
    pub edit: Option<PathBuf>,
    /// How mediump is computed [default: browser, unless the step is about precision]
    #[arg(long, ignore_case = true)]
    pub precision: Option<Precision>,
    /// What a page or a script may load from [default: its own folder, or for a page the current one if that holds it]
    #[arg(long, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// Drop a page's requests to other hosts
    #[arg(long)]
    pub offline: bool,
    /// Give up on a frame after this many seconds
    #[arg(long, value_name = "S", default_value = "10", value_parser = duration)]
    pub timeout: Duration,
}

impl DrawArgs {
    pub fn ids() -> Vec<clap::Id> {
        let command = <Self as clap::Args>::augment_args(clap::Command::new(""));
        command.get_arguments().map(|argument| argument.get_id().clone()).collect()
    }

    pub fn subject(&self, lang: Lang) -> Result<Subject, Error> {
        let target = match StepId::find(&self.subject.to_string_lossy()) {
            Ok(id) => self.step(id)?,
            Err(_) if model::is_model(&self.subject) => self.step(model::usual_step())?,
            Err(_) if page::is_page(&self.subject) => self.page()?,
            Err(_) if script::is_script(&self.subject) => self.script()?,
            Err(_) if glrec::is_recording(&self.subject) => self.recording()?,
            Err(_) if names_a_file(&self.subject) => self.files()?,
            Err(unknown) => return Err(unknown),
        };
        Ok(Subject {
            api: self.api,
            precision: self.precision,
            skips: self.skips.clone(),
            allowed: self.allowed.clone(),
            textures: self.textures.iter().map(|argument| texture(argument)).collect(),
            reading: self.reading.clone(),
            model: [&self.subject]
                .into_iter()
                .chain(&self.vertex)
                .find(|path| model::is_model(path))
                .cloned(),
            lang,
            timeout: self.timeout,
            ..Subject::new(target)
        })
    }

    pub fn subject_but_a_page(&self, command: &str, lang: Lang) -> Result<Subject, Error> {
        if page::is_page(&self.subject) || glrec::is_recording(&self.subject) {
            return Err(fill!(NO_PAGES, command = command, page = self.subject.display()).into());
        }
        self.subject(lang)
    }

    fn step(&self, id: StepId) -> Result<Target, Error> {
        let is_its_model =
            |path: &Path| id.takes_a_model() && model::is_model(path) && !model::is_model(&self.subject);
        match self.vertex.as_ref().filter(|path| !is_its_model(path)) {
            Some(path) => Err(Error(fill!(FILE_WITH_STEP, path = path.display()))),
            None if !self.textures.is_empty() => Err(Error(TEXTURE_WITH_STEP)),
            None if self.reading.like.is_some()
                || self.edit.is_none() && self.reading != files::Reading::default() =>
            {
                Err(Error(READING_A_STEP))
            }
            None => Ok(Target::Step { id, edit: self.edit.clone() }),
        }
    }

    /// The first option given that a program with shaders and input of its own has no use for.
    fn unfit_option(&self) -> Option<&'static str> {
        let unfit = [
            ("[VERTEX]", self.vertex.is_some()),
            ("--api", self.api.is_some()),
            ("--mouse", self.mouse.is_some()),
            ("--texture", !self.textures.is_empty()),
            ("--edit", self.edit.is_some()),
            ("--like`, `-D` or `-I", self.reading != files::Reading::default()),
        ];
        unfit.into_iter().find_map(|(option, is_given)| is_given.then_some(option))
    }

    fn recording(&self) -> Result<Target, Error> {
        match self.unfit_option().or(self.size.as_ref().and(Some("--size"))).or(self.time.and(Some("--time")))
        {
            Some(option) => Err(fill!(NOT_FOR_A_RECORDING, option = option).into()),
            None => Ok(Target::Recording(self.subject.clone())),
        }
    }

    fn script(&self) -> Result<Target, Error> {
        let unfit = [
            ("[VERTEX]", self.vertex.is_some()),
            ("--texture", !self.textures.is_empty()),
            ("--edit", self.edit.is_some()),
            ("--like`, `-D` or `-I", self.reading != files::Reading::default()),
        ];
        match unfit.into_iter().find(|(_, is_given)| *is_given) {
            Some((option, _)) => Err(fill!(NOT_FOR_A_SCRIPT, option = option).into()),
            None => Ok(Target::Script { path: self.subject.clone(), root: self.root.clone() }),
        }
    }

    fn page(&self) -> Result<Target, Error> {
        if let Some(option) = self.unfit_option() {
            return Err(fill!(NOT_FOR_A_PAGE, option = option).into());
        }
        Ok(Target::Page(page::Request {
            path: self.subject.clone(),
            root: page::Root::of_page(&self.subject, self.root.as_deref())?,
            size: self.size()?.unwrap_or(Step::DEFAULT_SIZE),
            time: self.time.unwrap_or(0.0),
            frames: 1,
            fps: 60.0,
            is_offline: self.offline,
            timeout: self.timeout,
        }))
    }

    /// The two may come in either order.
    fn files(&self) -> Result<Target, Error> {
        if self.edit.is_some() {
            return Err(Error(EDIT_A_FILE));
        }
        if self.subject.is_dir() && self.vertex.is_none() {
            return Ok(Target::Files { main: files::project::image_in(&self.subject)?, vertex: None });
        }
        let (first, second) = (&self.subject, self.vertex.as_ref());
        let is_wgsl = second.is_some_and(|second| files::is_wgsl(first) || files::is_wgsl(second));
        let (main, vertex) =
            match (files::stage_of_file(first), second.map(|path| (path, files::stage_of_file(path)))) {
                _ if is_wgsl => return Err(Error(BAD_PAIR)),
                (Some(Stage::Vertex), None) => return Err(Error(BAD_PAIR)),
                (Some(one), Some((_, Some(other)))) if one == other => return Err(Error(BAD_PAIR)),
                (Some(Stage::Vertex), Some((second, _))) | (_, Some((second, Some(Stage::Fragment)))) => {
                    (second, Some(first))
                }
                _ => (first, second),
            };
        Ok(Target::Files { main: main.clone(), vertex: vertex.cloned() })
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
        self.frame_of(plan.size)
    }

    /// The same, with no plan but its size.
    pub fn frame_of(&self, size: (u32, u32)) -> Result<Frame, Error> {
        let (width, height) = self.size()?.unwrap_or(size);
        Ok(Frame {
            time: self.time.unwrap_or(0.0),
            mouse: self.mouse.unwrap_or_default(),
            drag: self.mouse.map(Drag::resting_at),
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

/// `NAME=FILE`, unless a file has that whole name.
fn texture(argument: &str) -> TextureFile {
    match argument.split_once('=') {
        Some((name, path)) if name.chars().all(scan::is_word_character) && !Path::new(argument).exists() => {
            (Some(name.to_owned()), path.into())
        }
        _ => (None, argument.into()),
    }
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
