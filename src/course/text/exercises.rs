//! The section that leads from the end of a lesson to its exercises.

use crate::course::{Lesson, files};
use crate::diagnostic::{Lang, Text};

const HEADING: Text = Text::new("Exercises", "练习");
const HOW: Text = Text::new(
    "The first command writes these files into a folder. The second opens them, and grades each save.",
    "第一条命令把这些文件写进一个文件夹；第二条命令打开它们，每次保存都会评分。",
);

/// As Markdown. It is empty for a lesson that has none.
pub fn section(lesson: &Lesson, lang: Lang) -> String {
    let (folder, number) = (format!("lessons/{}/exercises", lesson.folder), lesson.number);
    let item = |name: &str| {
        let text = files::text(&format!("{folder}/{name}"))?;
        let mut titles = text.lines().filter_map(|line| line.strip_prefix("# "));
        let title = titles.nth(usize::from(lang == Lang::Zh))?;
        Some(format!("- `{number:02}{}` {title}\n", name.strip_suffix(".md")?))
    };
    let items: String = files::names(&folder).filter_map(item).collect();
    if items.is_empty() {
        return items;
    }
    let commands =
        format!("glessons practice init mine --only {number}\nglessons practice mine --from {number}");
    format!("\n## {}\n\n{items}\n{}\n\n```sh\n{commands}\n```\n", HEADING.get(lang), HOW.get(lang))
}
