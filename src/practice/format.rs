//! Reads an exercise's Markdown file, which docs/practice.md describes.

use super::exercise::{Exercise, Form, Kind, Reference, is_chinese};
use super::image;
use super::rules::Rule;
use crate::diagnostic::{Lang, Text, fill};
use crate::gl::Setting;
use crate::language::Dialect;

pub const MAX_BYTES: usize = 1 << 20;
const MAX_NAME: usize = 60;
/// Each is drawn once more for every answer.
const MAX_VALUES: usize = 48;
const MAX_POINTS: f64 = 1000.0;

const BAD_NAME: Text = Text::new(
    "name it NAME.EXTENSION.md, where NAME is up to {most} letters, digits, spaces, `-` and `_`, and the extension one of {extensions}",
    "文件名应写成“名字.扩展名.md”：名字最多 {most} 个字，由文字、数字、空格、`-` 和 `_` 组成，扩展名是 {extensions} 之一",
);
const TOO_LONG: Text = Text::new("it is larger than the limit of 1 MiB", "大小超过了 1 MiB 的上限");
const NO_DIFF: Text = Text::new(
    "it has no `diff` block, which holds the starter and the solution",
    "缺少 `diff` 代码块，初始代码和答案都写在那里",
);
const NO_END: Text = Text::new("a code block has no end", "有个代码块没有结束标记");
const HEADINGS: Text = Text::new(
    "before the `diff` block it needs one `# Title`, or one in English and one in Chinese",
    "`diff` 代码块之前要有一个 `# 标题`，或者英文、中文标题各一个",
);
const UNEVEN_HINTS: Text =
    Text::new("the two languages have different numbers of hints", "两种语言的提示条数不一样");
const BAD_LINE: Text = Text::new("line {number}: {cause}", "第 {number} 行：{cause}");
const NOT_A_HEADER: Text = Text::new(
    "lines above the title are `kind:`, `dialect:`, `points:` or a uniform's values, such as `u_color: 1, 0.5, 0 | 0, 0, 1`",
    "标题上方只能写 `kind:`、`dialect:`、`points:`，或者 uniform 的取值，例如 `u_color: 1, 0.5, 0 | 0, 0, 1`",
);
const BAD_KIND: Text =
    Text::new("the kind is mend, black, match or port", "kind 只能是 mend、black、match 或 port");
const BAD_DIALECT: Text = Text::new("the dialect is 1.00 or 3.00", "dialect 只能是 1.00 或 3.00");
const BAD_POINTS: Text = Text::new("points are a number from 0 to {most}", "分值是 0 到 {most} 之间的数");
const TOO_MANY_VALUES: Text =
    Text::new("the uniforms may have {most} values in all", "所有 uniform 的取值加起来最多 {most} 组");

/// An exercise in one language.
struct Words<'a> {
    title: &'a str,
    sentences: Vec<&'a str>,
    hints: Vec<&'a str>,
}

impl<'a> Words<'a> {
    fn parse(section: &[&'a str]) -> Self {
        let lines = section[1..].iter().map(|line| line.trim_end()).filter(|line| !line.is_empty());
        let (hints, sentences): (Vec<_>, _) =
            lines.partition(|line| line.starts_with("- ") || line.starts_with("* "));
        Self {
            title: section[0][2..].trim(),
            sentences,
            hints: hints.into_iter().map(|hint| &hint[2..]).collect(),
        }
    }
}

struct Header {
    form: Form,
    rules: Vec<Rule>,
    kind: Kind,
    dialect: Option<Dialect>,
    points: f64,
    inputs: Vec<Vec<Setting>>,
}

impl Header {
    fn parse(lines: &[&str], form: Form) -> Result<Self, Text> {
        let (rules, inputs) = Default::default();
        let mut header = Self { form, rules, kind: Kind::Match, dialect: None, points: 1.0, inputs };
        for (line, number) in lines.iter().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            header.read(line).map_err(|cause| fill!(BAD_LINE, number = number, cause = cause))?;
        }
        Ok(header)
    }

    fn read(&mut self, line: &str) -> Result<(), Text> {
        let (key, value) = line.split_once([':', '：']).ok_or(NOT_A_HEADER)?;
        let (key, value) = (key.trim(), value.trim().to_lowercase());
        match key.to_lowercase().as_str() {
            "kind" => self.kind = Kind::ALL.into_iter().find(|kind| kind.name() == value).ok_or(BAD_KIND)?,
            "dialect" => {
                let named = [Dialect::Es100, Dialect::Es300].into_iter().find(|one| one.number() == value);
                match (named.ok_or(BAD_DIALECT)?, self.form) {
                    (named, Form::Script) => self.rules.push(Rule::Dialect(named)),
                    (named, _) => self.dialect = Some(named),
                }
            }
            "points" => self.points = points(&value)?,
            rule if self.form == Form::Script => self.rules.push(Rule::parse(rule, &value)?),
            _ => {
                let is_finite = |setting: &Setting| setting.values.iter().all(|number| number.is_finite());
                let setting = |value: &str| {
                    format!("{key}={}", value.replace('，', ",")).parse().ok().filter(is_finite)
                };
                self.inputs.push(value.split('|').map(setting).collect::<Option<_>>().ok_or(NOT_A_HEADER)?);
                if self.inputs.iter().map(Vec::len).sum::<usize>() > MAX_VALUES {
                    return Err(fill!(TOO_MANY_VALUES, most = MAX_VALUES));
                }
            }
        }
        Ok(())
    }
}

pub fn points(text: &str) -> Result<f64, Text> {
    let number = text.trim().parse().ok().filter(|points| (0.0..=MAX_POINTS).contains(points));
    number.ok_or_else(|| fill!(BAD_POINTS, most = MAX_POINTS))
}

/// `file` is the name of the answer's file, such as `03a-any-size.frag`.
pub fn parse(file: &str, text: &str) -> Result<Exercise, Text> {
    let (name, form) = split_name(file).ok_or_else(|| {
        fill!(BAD_NAME, most = MAX_NAME, extensions = Text::list(Form::ALL.map(Form::extension)))
    })?;
    if text.len() > MAX_BYTES {
        return Err(TOO_LONG);
    }
    let lines: Vec<&str> = text.lines().collect();
    let (prose, diff, rest) = block(&lines, "diff")?.ok_or(NO_DIFF)?;
    let given =
        block(rest, "glsl")?.filter(|_| form != Form::Script).map(|(_, code, _)| code.join("\n") + "\n");
    let (header, sections) =
        prose.split_at(prose.iter().position(|line| line.starts_with("# ")).ok_or(HEADINGS)?);
    let Header { kind, dialect, points, inputs, rules, .. } = Header::parse(header, form)?;
    let sections: Vec<_> = sections.chunk_by(|_, next| !next.starts_with("# ")).map(Words::parse).collect();
    let is_zh = |words: &Words| words.sentences.iter().chain([&words.title]).any(|line| is_chinese(line));
    let (en, zh) = match &sections[..] {
        [only] => (only, only),
        [en, zh] if is_zh(zh) => (en, zh),
        [zh, en] if is_zh(zh) => (en, zh),
        _ => return Err(HEADINGS),
    };
    if en.hints.len() != zh.hints.len() {
        return Err(UNEVEN_HINTS);
    }
    let both =
        |part: &dyn Fn(&Words) -> String| Text::from_fn(|lang| part(if lang == Lang::En { en } else { zh }));

    let (code, solution) = (side(diff, '+'), side(diff, '-'));
    let unmarked: String = code.lines().flat_map(|line| [" ", line, "\n"]).collect();
    let given_block = given.as_ref().map_or(String::new(), |given| format!("```glsl\n{given}```\n"));
    let image = if form == Form::Script { image::FILE_NAME } else { image::SAMPLER };
    let has_image = given.iter().chain([&solution]).any(|code| code.contains(image));
    Ok(Exercise {
        name: name.to_owned(),
        short_name: name.to_owned(),
        is_in_course: false,
        title: both(&|words| words.title.to_owned()),
        sentences: both(&|words| words.sentences.join("\n")),
        hints: (0..en.hints.len()).map(|index| both(&|words| words.hints[index].to_owned())).collect(),
        has_image,
        public_text: format!("{}\n```diff\n{unmarked}```\n{given_block}", prose.join("\n")),
        reference: Reference::Solution(solution),
        kind,
        points,
        code,
        given,
        form,
        dialect,
        inputs,
        rules,
    })
}

/// The name becomes a path in a learner's folder, so it may hold nothing that leads elsewhere.
fn split_name(file: &str) -> Option<(&str, Form)> {
    let (name, extension) = file.split_once('.')?;
    let form = Form::ALL.into_iter().find(|form| form.extension().eq_ignore_ascii_case(extension))?;
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    (is_plain && name.starts_with(char::is_alphanumeric) && name.chars().count() <= MAX_NAME)
        .then_some((name, form))
}

type Lines<'a> = &'a [&'a str];

/// The lines before, inside and after the first code block in this language.
fn block<'a>(lines: Lines<'a>, language: &str) -> Result<Option<(Lines<'a>, Lines<'a>, Lines<'a>)>, Text> {
    let is_fence = |line: &str, word: &str| {
        line.strip_prefix("```").is_some_and(|rest| rest.trim().eq_ignore_ascii_case(word))
    };
    let Some(start) = lines.iter().position(|line| is_fence(line, language)) else { return Ok(None) };
    let rest = &lines[start + 1..];
    let end = rest.iter().position(|line| is_fence(line, "")).ok_or(NO_END)?;
    Ok(Some((&lines[..start], &rest[..end], &rest[end + 1..])))
}

/// One side of a diff: the lines that lack the other side's mark. A shared line may have lost its space.
fn side(diff: &[&str], other: char) -> String {
    let lines = diff.iter().filter(|line| !line.starts_with(other));
    lines.flat_map(|line| [line.strip_prefix([' ', '+', '-']).unwrap_or(line), "\n"]).collect()
}

pub const MAX_EXERCISES: usize = 500;

pub const TOO_MANY: Text = Text::new("a pack may hold {most} exercises", "一个题包最多有 {most} 道练习");
