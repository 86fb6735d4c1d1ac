//! The sections of the five articles, by the tables in `docs/sources.md`.

use super::StepId;
use crate::diagnostic::{Error, Text, fill};

const TABLES: &str = include_str!("../../docs/sources.md");

const NO_SECTION: Text = Text::new(
    "article {article} has no section `{name}`; its sections are {known}",
    "文章 {article} 里没有 `{name}` 这一节；它的各节是 {known}",
);

/// Each section's article, its number or else its title, and the first step or lesson that teaches it.
fn sections() -> impl Iterator<Item = (char, &'static str, &'static str)> {
    TABLES.split("\n## ").skip(1).flat_map(|table| {
        table.lines().filter_map(|row| {
            let [_, section, _, places, _] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
                return None;
            };
            let is_numbered = section.starts_with(|first: char| first.is_ascii_digit());
            let name = if is_numbered { section.split([' ', ',']).next()? } else { section };
            let place = places.split([' ', ',', ';']).find(|word| StepId::find(word).is_ok())?;
            Some((table.chars().next()?, name, place))
        })
    })
}

/// Takes `C3.2`, `c3` for its first part, or `D向量类型`. `None` when the name is of no article.
pub fn find(name: &str) -> Option<Result<&'static str, Error>> {
    let article = name.chars().next()?.to_ascii_uppercase();
    let wanted =
        name.get(1..).filter(|_| ('A'..='E').contains(&article))?.trim_start_matches([' ', '.', '-']);
    let own = || sections().filter(|(of, ..)| *of == article);
    let is_meant = |section: &str| {
        section.eq_ignore_ascii_case(wanted)
            || section.strip_prefix(wanted).is_some_and(|rest| rest.starts_with('.') || !wanted.is_ascii())
    };
    match own().find(|(_, section, _)| wanted.is_empty() || is_meant(section)) {
        Some((.., place)) => Some(Ok(place)),
        None if wanted.starts_with(|first: char| first.is_ascii_alphabetic()) => None,
        None => {
            let mut known: Vec<&str> = own().map(|(_, section, _)| section).collect();
            known.dedup();
            Some(Err(fill!(
                NO_SECTION,
                article = article.to_string(),
                name = wanted,
                known = Text::list(known)
            )
            .into()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_leads_to_a_step_and_a_lessons_name_is_no_section() {
        let rows = TABLES.lines().filter(|line| line.starts_with("| ") && !line.starts_with("| Section"));
        assert_eq!(sections().count(), rows.count());
        for (name, place) in
            [("C3.2", "10.1"), ("a 4.2", "5.1"), ("B3", "11.1"), ("D向量", "14"), ("E6", "20")]
        {
            assert_eq!(find(name).unwrap().unwrap(), place);
        }
        assert!(find("C9.9").unwrap().is_err() && find("circle").is_none() && find("10").is_none());
    }
}
