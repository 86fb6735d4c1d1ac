//! `glessons serve`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::options::duration;
use super::{Common, Status, window};
use crate::diagnostic::layout::{FIX, Part, SEEN};
use crate::diagnostic::wording::report::title;
use crate::diagnostic::{Diagnostic, Error, Lang, Severity, Text, fill};
use crate::exit::Cleanup;
use crate::page::live::{self, Diagnosis, Live};
use crate::page::{Listener, MOST_WATCHED, Mode, Options, RECORDER, Root, Server};
use crate::terminal::{self, diagnostics};
use crate::watch::Watch;

type SharedLive = Arc<Mutex<Live>>;

const SERVING: Text = Text::new(
    "Serving {folder}. Open that address in your browser; Ctrl-C stops.",
    "正在提供 {folder} 中的文件。请用浏览器打开上面的地址；按 Ctrl-C 停止。",
);
const ADD_TAG: Text = Text::new(
    "In a page of {origins}, put this before every other script:",
    "请在 {origins} 的页面里，把这一行放在所有其他脚本之前：",
);
const CANNOT_KEEP: Text = Text::new("cannot make a temporary folder: {cause}", "无法创建临时文件夹：{cause}");
const CANNOT_OPEN: Text = Text::new("cannot open the window: {cause}", "无法打开窗口：{cause}");
const NO_DISPLAY: Text =
    Text::new("`glessons serve` is running with no display", "运行 `glessons serve` 的地方没有显示器");
const FORGOTTEN: Text = Text::new(
    "This page is no longer followed, since others were opened after it. Reload it to go on.",
    "之后又打开了别的页面，所以不再跟踪这个页面。重新加载即可继续。",
);
const FINE: Text = Text::new("no problems", "没有问题");
const ONE_PROBLEM: Text = Text::new("1 problem", "1 个问题");
const PROBLEMS: Text = Text::new("{count} problems", "{count} 个问题");
const PANEL: [(&str, Text); 4] = [
    ("again", Text::new("Diagnose this frame", "诊断当前帧")),
    ("window", Text::new("Open in the window", "在窗口中打开")),
    ("stopped", Text::new("stopped", "已停止")),
    (
        "gone",
        Text::new(
            "`glessons serve` has ended. Start it again, and reload.",
            "`glessons serve` 已退出。请重新启动它，再重新加载页面。",
        ),
    ),
];

const USUAL_PORT: u16 = 8130;
/// Each has a process and its contexts. The one that was opened first goes first.
const MOST_PAGES: usize = 6;

/// Serve your pages to your own browser, reload them on save, and diagnose them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  glessons serve
  glessons serve my-site --port 8000
  glessons serve --origin http://localhost:5173")]
pub struct Args {
    /// The folder to serve [default: the current one]
    folder: Option<PathBuf>,
    /// 0 takes any that is free [default: 8130, or else a free one]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Also take recordings from pages of this other server, such as Vite's
    #[arg(long = "origin", value_name = "URL", value_parser = origin)]
    origins: Vec<String>,
    /// Stop following a page when replaying or diagnosing takes this many seconds at a stretch
    #[arg(long, value_name = "S", default_value = "30", value_parser = duration)]
    timeout: Duration,
}

fn origin(text: &str) -> Result<String, &'static str> {
    let url = url::Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    Ok(url.ok_or("write an address, such as http://localhost:5173")?.origin().ascii_serialization())
}

pub(super) fn execute(args: Args, common: Common) -> Result<Status, Error> {
    let (root, lang) = (Root::of_folder(args.folder.as_deref())?, common.lang);
    let pages = Arc::new(Pages::new(root.clone(), args.timeout, lang)?);
    let start = |port| {
        let words = PANEL.iter().map(|(key, words)| ((*key).to_owned(), words.get(lang).into())).collect();
        let options =
            Options { root: root.clone(), mode: Mode::Serve(words), port, origins: args.origins.clone() };
        Server::start(options, pages.clone())
    };
    let server = args.port.map_or_else(|| start(USUAL_PORT).or_else(|_| start(0)), start)?;
    let address = format!("{}/", server.origin());
    let tag = format!("<script src=\"{}{RECORDER}\" crossorigin></script>", server.origin());
    if common.json {
        terminal::print_json(&json!({ "address": address, "tag": tag }));
    } else {
        terminal::print(&format!("{address}\n"));
    }
    terminal::eprint(&format!("{}\n", fill!(SERVING, folder = root.folder().display()).get(lang)));
    if !args.origins.is_empty() {
        terminal::eprint(&format!(
            "{}\n  {tag}\n",
            fill!(ADD_TAG, origins = Text::list(&args.origins)).get(lang)
        ));
    }
    loop {
        std::thread::park();
    }
}

/// The pages that are open, and the files that they use.
struct Pages {
    root: Root,
    timeout: Duration,
    lang: Lang,
    /// By stream, with when each was opened.
    open: Mutex<BTreeMap<u32, (Instant, SharedLive)>>,
    /// What was last printed about each page.
    printed: Mutex<BTreeMap<String, String>>,
    files: Mutex<BTreeSet<PathBuf>>,
    watch: Watch,
    saves: Arc<AtomicU64>,
    /// What the window opens.
    recording: PathBuf,
    window: Mutex<Option<Cleanup>>,
    _folder: Cleanup,
}

impl Listener for Pages {
    fn batch(&self, stream: u32, batch: Vec<u8>) -> Value {
        let mut reply = self.take(stream, batch).unwrap_or_else(|Error(why)| {
            if self.open.lock().unwrap().remove(&stream).is_some() {
                terminal::eprint(&diagnostics::render_error(&why, self.lang));
            }
            json!({ "stopped": why.get(self.lang) })
        });
        reply["saves"] = self.saves().into();
        reply
    }

    fn file(&self, path: &Path) {
        let mut files = self.files.lock().unwrap();
        if files.len() < MOST_WATCHED && files.insert(path.to_owned()) {
            self.watch.set_files(files.iter().cloned());
        }
    }

    fn saves(&self) -> u64 {
        self.saves.load(Ordering::Relaxed)
    }
}

impl Pages {
    fn new(root: Root, timeout: Duration, lang: Lang) -> Result<Self, Error> {
        let make = || {
            let folder = tempfile::Builder::new().prefix("glessons").tempdir()?;
            std::io::Result::Ok((folder.path().join("page.glrec"), move || drop(folder)))
        };
        let (recording, _folder) = Cleanup::of(make).map_err(|cause| fill!(CANNOT_KEEP, cause = cause))?;
        let saves = Arc::new(AtomicU64::new(0));
        let counter = saves.clone();
        let watch = Watch::new(move || _ = counter.fetch_add(1, Ordering::Relaxed));
        let (open, printed, files, window) = Default::default();
        Ok(Self { root, timeout, lang, open, printed, files, watch, saves, recording, window, _folder })
    }

    fn take(&self, stream: u32, batch: Vec<u8>) -> Result<Value, Error> {
        let mut open = self.open.lock().unwrap();
        if live::closes(&batch) {
            open.remove(&stream);
        } else if live::opens(&batch) {
            let first = open.iter().min_by_key(|(_, (opened, _))| *opened).map(|(stream, _)| *stream);
            first.filter(|_| open.len() >= MOST_PAGES).and_then(|first| open.remove(&first));
            let page = Live::start(self.root.clone(), self.recording.clone(), self.timeout)?;
            open.insert(stream, (Instant::now(), Arc::new(Mutex::new(page))));
        }
        if batch.is_empty() {
            return Ok(json!({}));
        }
        let page = open.get(&stream).ok_or(FORGOTTEN)?.1.clone();
        drop(open);
        let reply = page.lock().unwrap().take(batch)?;
        Ok(reply.diagnosis.map_or(json!({ "hasNews": reply.has_news }), |diagnosis| self.tell(diagnosis)))
    }

    /// Prints the findings if they are news, and gives them as the panel takes them.
    fn tell(&self, Diagnosis { page, findings, is_asked, window }: Diagnosis) -> Value {
        let lang = self.lang;
        let summary = match findings.iter().filter(|finding| finding.severity != Severity::Note).count() {
            0 => FINE,
            1 => ONE_PROBLEM,
            count => fill!(PROBLEMS, count = count),
        };
        let text = format!("== {page}: {}\n{}", summary.get(lang), diagnostics::render(&findings, lang));
        let mut printed = self.printed.lock().unwrap();
        if printed.len() >= MOST_WATCHED {
            printed.clear();
        }
        if printed.insert(page, text.clone()).as_ref() != Some(&text) || is_asked {
            terminal::eprint(&text);
        }
        let failure = window.and_then(|saved| saved.and_then(|()| self.open_window()).err());
        failure.iter().for_each(|Error(why)| terminal::eprint(&diagnostics::render_error(why, lang)));
        json!({
            "title": summary.get(lang),
            "findings": findings.iter().map(|finding| for_panel(finding, lang)).collect::<Vec<_>>(),
            "failure": failure.as_ref().map(|Error(why)| why.get(lang)),
        })
    }

    /// Closes the last one first.
    fn open_window(&self) -> Result<(), Error> {
        if !window::has_display() {
            return Err(fill!(CANNOT_OPEN, cause = NO_DISPLAY).into());
        }
        let mut window = self.window.lock().unwrap();
        *window = None;
        let spawn = || {
            let mut command = Command::new(std::env::current_exe()?);
            command.arg("run").arg(&self.recording).args(["--lang", self.lang.code()]);
            let mut child = command.stdin(Stdio::null()).stdout(Stdio::null()).spawn()?;
            std::io::Result::Ok(((), move || drop(child.kill().and_then(|()| child.wait()))))
        };
        *window = Some(Cleanup::of(spawn).map_err(|cause| fill!(CANNOT_OPEN, cause = cause))?.1);
        Ok(())
    }
}

fn for_panel(finding: &Diagnostic, lang: Lang) -> Value {
    let mut object = finding.to_json(lang);
    let labelled = |label: Text, words: &Text| json!({ "label": label.get(lang), "words": words.get(lang) });
    let part = |part| match part {
        Part::Line(place, role) => {
            let code = format!("{}:{}\n{}", place.file, place.line, place.line_text.trim());
            json!({ "code": code.trim_end(), "words": role.map(|role| role.get(lang)) })
        }
        Part::Seen(seen) => labelled(SEEN, seen),
        Part::Fix(help) => labelled(FIX, help),
        Part::Lesson(number) => json!({ "code": format!("glessons read {number} --lang {}", lang.code()) }),
    };
    object["title"] = title(finding.severity).get(lang).into();
    object["parts"] = finding.parts().map(part).collect();
    object["printed"] =
        diagnostics::render_diagnostics(std::slice::from_ref(finding), lang).trim_end().into();
    object
}
