//! The course as a site.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::browser::text;
use crate::common::glessons;

pub fn export(folder: &Path) {
    let output = glessons(&["export", "--book", "--json", "--out", text(folder)]);
    assert_eq!(output.json()["file"], text(&folder.join("index.html")), "{output:?}");
}

/// The text of each file with this extension, by its whole path.
fn files(folder: &Path, extension: &str) -> BTreeMap<PathBuf, String> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    wanted.map(|path| (path.canonicalize().unwrap(), fs::read_to_string(path).unwrap())).collect()
}

/// What follows each `opening`, up to a quotation mark.
fn values<'a>(html: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    html.split(opening).skip(1).filter_map(|rest| rest.split('"').next())
}

#[test]
#[ignore = "draws the whole course, twice"]
fn every_link_leads_somewhere_and_nothing_else_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let (notes, front) = (folder.path().join("notes.txt"), folder.path().join("index.html"));
    fs::write(&notes, "mine").unwrap();
    export(folder.path());
    let pages = files(folder.path(), "html");
    let leads_somewhere = |from: &Path, address: &str| {
        let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
        let target = if file.is_empty() { from.to_owned() } else { from.with_file_name(file) };
        target
            .canonicalize()
            .is_ok_and(|path| anchor.is_empty() || pages[&path].contains(&format!(" id=\"{anchor}\"")))
    };
    let mut dead = Vec::new();
    for (path, html) in &pages {
        let links =
            values(html, " href=\"").filter(|address| *address != "data:," && !address.contains("://"));
        let addresses = links.chain(values(html, " src=\"")).chain(values(html, " data-index=\""));
        dead.extend(
            addresses.filter(|address| !leads_somewhere(path, address)).map(|address| (path, address)),
        );
        assert!(values(html, "<link ").chain(values(html, " src=\"")).all(|loaded| !loaded.contains("//")));
    }
    assert!(dead.is_empty(), "{dead:#?}");
    for lang in ["en", "zh"] {
        let index = fs::read_to_string(folder.path().join(format!("assets/index-{lang}.js"))).unwrap();
        let from = folder.path().join(lang).join("index.html");
        assert!(values(&index, "\"address\":\"").all(|address| leads_somewhere(&from, address)));
        assert!(
            from.with_file_name("29-fluid.html").exists()
                && from.with_file_name("docs-builtins.html").exists()
        );
    }
    let code = files(folder.path(), "css")
        .into_values()
        .chain(files(&folder.path().join("scenes"), "js").into_values());
    assert!(code.into_iter().all(|code| !code.contains("://") && !code.contains("@import")));

    let lesson = folder.path().join("en/05-time.html");
    fs::remove_file(&lesson).unwrap();
    fs::write(&front, "my own front page").unwrap();
    assert_eq!(glessons(&["export", "--book", "--out", text(folder.path())]).status, 2);
    assert_eq!([front, notes].map(|path| fs::read_to_string(path).unwrap()), ["my own front page", "mine"]);
    assert!(!lesson.exists(), "nothing is written");
}
