//! Paths within the repository, as a text writes them.

use crate::course::lessons;

/// The repository path and the `#fragment` of a target written in `page`.
pub(super) fn resolve<'a>(page: &str, target: &'a str) -> (String, Option<&'a str>) {
    let (relative, fragment) = target.split_once('#').map_or((target, None), |(a, b)| (a, Some(b)));
    if relative.is_empty() {
        return (page.to_owned(), fragment);
    }
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    (parts.join("/"), fragment)
}

/// The number of the lesson whose text this is.
pub(super) fn lesson_number(path: &str) -> Option<u8> {
    let folder = path.strip_prefix("lessons/")?;
    let folder = folder.strip_suffix("/en.md").or(folder.strip_suffix("/zh.md"))?;
    lessons().find(|lesson| lesson.folder == folder).map(|lesson| lesson.number)
}
