//! The lessons and their steps, and how users name them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Error, Text, fill, nearest};
use crate::scene::Step;

const NO_LESSON: Text = Text::new(
    "there is no lesson `{name}`; they run from 1 to {last}, and `glessons list` shows them",
    "没有 `{name}` 这一课；课程编号从 1 到 {last}，`glessons list` 可以列出全部",
);
const MISSPELT: Text = Text::new(
    "there is no lesson `{name}`; did you mean `{near}`?",
    "没有 `{name}` 这一课；你是想找 `{near}` 吗？",
);
const NO_STEP: Text = Text::new(
    "there is no step `{name}`; that lesson ends at {last}",
    "没有 `{name}` 这一步；这一课到 {last} 为止",
);

/// Each part's first lesson, and its title.
pub const PARTS: [(u8, Text); 7] = [
    (1, Text::new("I. Pixels", "第一部分：像素")),
    (9, Text::new("II. Vertices", "第二部分：顶点")),
    (14, Text::new("III. The language", "第三部分：着色语言")),
    (19, Text::new("IV. Gradients in WGSL", "第四部分：用 WGSL 画渐变")),
    (23, Text::new("V. Next steps", "第五部分：更进一步")),
    (30, Text::new("VI. Scenes in 3D", "第六部分：三维场景")),
    (41, Text::new("VII. On your own", "第七部分：独立上路")),
];

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub number: u8,
    /// Such as `colored-triangle`.
    pub name: &'static str,
    /// Such as `10-colored-triangle`, under `lessons/` and each folder of `glsl/`.
    pub folder: &'static str,
    steps: &'static [Step],
}

/// Every lesson, in order.
pub fn lessons() -> impl DoubleEndedIterator<Item = Lesson> + Clone {
    crate::lessons::ALL.iter().filter_map(|&(path, steps)| {
        let (folder, _) = path.split_once('/')?;
        let (number, name) = folder.split_once('-')?;
        Some(Lesson { number: number.parse().ok()?, name, folder, steps }).filter(|_| !steps.is_empty())
    })
}

impl Lesson {
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = StepId> + Clone + use<> {
        let lesson = self.number;
        (1..=self.steps.len() as u8).map(move |step| StepId { lesson, step })
    }
}

/// A step that exists, such as 10.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StepId {
    lesson: u8,
    step: u8,
}

impl StepId {
    /// Every step of the course, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        lessons().flat_map(|lesson| lesson.steps())
    }

    /// Takes `10.2`, or a lesson for its first step: `10`, `colored-triangle` or `10-colored-triangle`.
    pub fn find(name: &str) -> Result<Self, Error> {
        let (lesson_name, step_name) = name.split_once('.').unwrap_or((name, "1"));
        let is_named = |lesson: &Lesson| {
            lesson_name.parse() == Ok(lesson.number)
                || [lesson.name, lesson.folder].iter().any(|known| known.eq_ignore_ascii_case(lesson_name))
        };
        let Some(lesson) = lessons().find(is_named) else {
            let names = || lessons().map(|lesson| lesson.name);
            let containing = || names().find(|known| lesson_name.len() > 3 && known.contains(lesson_name));
            return Err(Error(match nearest(lesson_name, names()).or_else(containing) {
                Some(near) => fill!(MISSPELT, name = name, near = near),
                None => {
                    fill!(NO_LESSON, name = name, last = lessons().next_back().map_or(0, |last| last.number))
                }
            }));
        };
        let step = lesson.steps().find(|id| step_name.parse() == Ok(id.step) || id.step().name == step_name);
        let last = Self { lesson: lesson.number, step: lesson.steps.len() as u8 };
        step.ok_or_else(|| Error(fill!(NO_STEP, name = name, last = last)))
    }

    pub fn lesson(self) -> Lesson {
        lessons().find(|lesson| lesson.number == self.lesson).expect("ids are made only for steps that exist")
    }

    /// Its place in its lesson, from 1.
    pub fn number(self) -> u8 {
        self.step
    }

    pub fn step(self) -> &'static Step {
        &self.lesson().steps[usize::from(self.step) - 1]
    }
}

impl fmt::Display for StepId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{}.{}", self.lesson, self.step))
    }
}
