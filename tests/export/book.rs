//! The course as a site.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::browser::{FRAMES, text, without_our_own};
use crate::common::{chromium, glessons};

fn export(folder: &Path) {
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

const READER: &str = "
    const [first, ...lessons] = input, seen = {};
    let [window] = await open(first, [900, 900]);
    const one = selector => window.document.querySelector(selector);
    const colour = () => one('canvas').getContext('2d').getImageData(9, 9, 1, 1).data.join();
    const type = (field, value) => Object.assign(field, { value }).dispatchEvent(new Event('input'));
    one('.scene').scrollIntoView();
    await until(() => one('.scene.drawn'));
    seen.before = colour();
    one('.edit').click();
    type(one('textarea'), 'void main() { gl_FragColor = vec4(0, 1, 0, 1); }');
    await until(() => colour() != seen.before);
    seen.edited = colour();
    type(one('textarea'), 'void main() { oops; }');
    await until(() => one('.log').textContent);
    seen.log = one('.log').textContent;
    one('.reset').click();
    await until(() => colour() == seen.before && !one('.log').textContent);
    one('[value=gles3]').click();
    seen.gles3 = one('textarea').value.split('\\n')[0];
    one('#find').click();
    type(one('#search input'), '帧缓冲');
    await until(() => one('#search li'));
    seen.found = one('#search a').getAttribute('href');

    Object.assign(seen, { figures: 0, failing: [], mostContexts: 0, tooWide: [] });
    for (const [index, page] of lessons.entries()) {
        [window] = await open(page, [360, 640]);
        one(index % 2 ? '[value=gles3]' : '[value=webgl1]').click();
        const contexts = new Set(), { prototype } = window.HTMLCanvasElement, { getContext } = prototype;
        prototype.getContext = function (...args) {
            const context = getContext.apply(this, args);
            if (args[0] != '2d') contexts.add(context);
            seen.mostContexts = Math.max(seen.mostContexts, [...contexts].filter(gl => !gl.isContextLost()).length);
            return context;
        };
        for (const figure of window.document.querySelectorAll('.scene')) {
            if (figure.matches('.playing')) figure.querySelector('.play').click();
            figure.scrollIntoView();
            await until(() => figure.matches('.drawn') || figure.querySelector('.log').textContent);
            seen.figures++;
            if (!figure.matches('.drawn')) seen.failing.push(figure.querySelector('figcaption code').textContent);
        }
        if (window.document.documentElement.scrollWidth > 360) seen.tooWide.push(page);
        contexts.forEach(gl => gl.getExtension('WEBGL_lose_context')?.loseContext());
    }
    return seen;";

#[test]
#[ignore = "needs Chromium"]
fn a_reader_can_edit_switch_search_and_scroll_through_every_lesson_on_a_phone() {
    let folder = tempfile::tempdir().unwrap();
    export(folder.path());
    let is_lesson = |path: &PathBuf| text(path.file_name().unwrap().as_ref()).starts_with(char::is_numeric);
    let lessons = files(&folder.path().join("en"), "html").into_keys().filter(is_lesson);
    let pages: Vec<PathBuf> =
        [folder.path().join("zh/01-solid-color.html")].into_iter().chain(lessons).collect();
    let (seen, console) = chromium::evaluate_with_console("<body>", "", &format!("{FRAMES}{READER}"), &pages);

    assert_eq!(seen["edited"], "0,255,0,255");
    assert!(seen["log"].as_str().unwrap().contains("oops"));
    assert_eq!(seen["gles3"], "#version 300 es");
    assert!(seen["found"].as_str().unwrap().contains(".html#"), "{seen}");
    assert!(
        seen["figures"].as_u64().unwrap() > 120 && (1..=6).contains(&seen["mostContexts"].as_u64().unwrap())
    );
    assert_eq!(seen["tooWide"], json!([]));
    let failing = seen["failing"].as_array().unwrap();
    let is_broken = |command: &serde_json::Value| {
        let args: Vec<&str> = command.as_str().unwrap().split(' ').skip(2).collect();
        crate::common::draw(&args).0.is_none()
    };
    assert!(!failing.is_empty() && failing.iter().all(is_broken), "{failing:?}");
    // Some figures leave a call out on purpose, and WebGL says so.
    let console = without_our_own(console);
    let is_expected = |line: &String| {
        ["INVALID_OPERATION", "INVALID_VALUE", "too many errors", "willReadFrequently"]
            .iter()
            .any(|words| line.contains(words))
    };
    assert!(console.iter().all(is_expected), "{console:#?}");
}
