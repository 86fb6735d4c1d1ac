//! `serve`, with a browser of the user's own.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::{Arc, Mutex};

use super::*;

/// A command that runs until it is dropped.
pub struct Running {
    child: Child,
    /// Standard output, then standard error.
    printed: [Arc<Mutex<String>>; 2],
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let pipes: [Box<dyn Read + Send>; 2] =
            [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
        let printed = pipes.map(|pipe| {
            let text = Arc::new(Mutex::new(String::new()));
            let kept = text.clone();
            let keep = move |line: String| kept.lock().unwrap().push_str(&(line + "\n"));
            std::thread::spawn(move || BufReader::new(pipe).lines().map_while(Result::ok).for_each(keep));
            text
        });
        Self { child, printed }
    }

    pub fn address(&self) -> String {
        wait_for("the address", || self.printed[0].lock().unwrap().lines().next().map(str::to_owned))
    }

    /// Gives what it has said up to these words, and forgets that.
    pub fn wait_to_say(&self, words: &str) -> String {
        wait_for(words, || {
            let mut said = self.printed[1].lock().unwrap();
            let end = said.find(words)? + words.len();
            Some(said.drain(..end).collect())
        })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("It said: {}", self.printed[1].lock().unwrap());
        }
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::TERM,
        );
        #[cfg(not(unix))]
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn chromium(url: &str, profile: &Path) -> Command {
    let mut command = Command::new("chromium");
    command.args(common::chromium::flags()).arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    command.arg(format!("--user-data-dir={}", profile.display())).env("TMPDIR", profile).arg(url);
    command
}

/// Headless, it has no WebGL. With no DNS it reaches no other host.
fn firefox(url: &str, profile: &Path) -> Command {
    let preferences = [
        ("webgl.force-enabled", "true"),
        ("network.dns.disabled", "true"),
        ("network.captive-portal-service.enabled", "false"),
        ("network.connectivity-service.enabled", "false"),
        ("datareporting.policy.dataSubmissionEnabled", "false"),
        ("termsofuse.bypassNotification", "true"),
    ];
    fs::write(
        profile.join("user.js"),
        preferences.map(|(name, value)| format!("user_pref('{name}', {value});\n")).concat(),
    )
    .unwrap();
    let mut command = Command::new("xvfb-run");
    command.args(["-a", "firefox-esr", "--no-remote", "--profile"]).arg(profile).arg(url);
    command.env("HOME", profile).env("TMPDIR", profile).env_remove("WAYLAND_DISPLAY");
    command
}

/// Once the panel shows the `awaited` words, it does its `act`, as its user would.
const PAGE: &str = "<!doctype html><canvas width=40 height=30></canvas><script src=painter.js></script>
<script src=main.js></script>
<script>
const panel = () => document.querySelector('glessons-panel')?.shadowRoot;
const until = async (holds) => { while (!holds()) await new Promise((go) => setTimeout(go, 50)); };
until(() => panel()?.textContent.includes(window.awaited)).then(() => window.act?.());
</script>";

fn follows_a_page_through_saves_and_clicks(browser: fn(&str, &Path) -> Command) {
    let site = Site::new(&[
        ("index.html", PAGE),
        ("main.js", "paint(1, 2, 3);\nthrow new Error('<img src=x> first');"),
    ]);
    let server = Running::start(site.command(&["serve", "--port", "0", "--timeout", "120"]));
    let profile = tempfile::tempdir().unwrap();
    let _browser = Running::start(browser(&server.address(), profile.path()));
    server.wait_to_say("<img src=x> first");
    server.wait_to_say("main.js:2:");

    site.write(
        "main.js",
        "paint(1, 2, 3); awaited = '<img src=x>'; act = () => fetch(panel().querySelector('img') ? 'markup' : 'text');
        throw new Error('<img src=x> second');",
    );
    server.wait_to_say("`text` did not load");

    // The fault is legal WebGL, so only the button brings it out.
    site.write(
        "main.js",
        "requestAnimationFrame(function frame() { paint(1, 2, 3); requestAnimationFrame(frame); });
        awaited = 'no problems';
        act = () => {
          gl.disableVertexAttribArray(corner);
          panel().querySelectorAll('button')[1].click();
        };",
    );
    server.wait_to_say("index.html: no problems");
    let said = server.wait_to_say("attribute-not-enabled");
    assert!(!said.contains("replay-differs"), "{said}");
}

#[test]
#[ignore = "needs Chromium"]
fn in_chromium() {
    follows_a_page_through_saves_and_clicks(chromium);
}

#[test]
#[ignore = "needs Firefox and Xvfb"]
fn in_firefox() {
    follows_a_page_through_saves_and_clicks(firefox);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_of_another_server_needs_one_tag() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", listener.local_addr().unwrap());
    let site = Site::new(&[(
        "src/main.ts",
        "const count: number = 3;\n\n    gl.drawArrays(gl.TRIANGLES, 0, count);\n",
    )]);
    let server =
        Running::start(site.command(&["serve", "--port", "0", "--origin", &origin, "--timeout", "120"]));
    let said = server.wait_to_say("</script>");
    let page = format!(
        "{}<canvas id=c></canvas><script>gl = c.getContext('webgl')</script><script type=module src=/src/main.ts></script>",
        said.lines().last().unwrap()
    );
    let script = r#"gl.drawArrays(4,0,3)
//# sourceMappingURL=data:application/json,{"version":3,"sources":["main.ts"],"names":[],"mappings":"AAEI"}"#;
    let other = tiny_http::Server::from_listener(listener, None).unwrap();
    std::thread::spawn(move || {
        for request in other.incoming_requests() {
            let (kind, text) =
                if request.url() == "/" { ("text/html", &*page) } else { ("text/javascript", script) };
            let kind = tiny_http::Header::from_bytes("Content-Type", kind).unwrap();
            let _ = request.respond(tiny_http::Response::from_data(text).with_header(kind));
        }
    });
    let profile = tempfile::tempdir().unwrap();
    let _browser = Running::start(chromium(&origin, profile.path()));
    server.wait_to_say("src/main.ts:3:5");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Chromium and Xvfb"]
fn the_panel_opens_the_present_frame_in_the_window() {
    let main = "paint(1, 2, 3);
        awaited = 'no problems';
        act = () => {
          gl.disableVertexAttribArray(corner);
          paint(1, 2, 3);
          panel().querySelectorAll('button')[2].click();
        };";
    let site = Site::new(&[("index.html", PAGE), ("main.js", main)]);
    let ours = site.command(&["serve", "--port", "0", "--timeout", "120"]);
    let mut command = Command::new("xvfb-run");
    command.arg("-a").arg(ours.get_program()).args(ours.get_args()).args(["--lang", "en"]);
    command.current_dir(site.path("")).env("NO_COLOR", "1").env_remove("WAYLAND_DISPLAY");
    let server = Running::start(command);
    let profile = tempfile::tempdir().unwrap();
    let _browser = Running::start(chromium(&server.address(), profile.path()));
    // First the server says so, and then the window.
    server.wait_to_say("attribute-not-enabled");
    server.wait_to_say("attribute-not-enabled");
}
