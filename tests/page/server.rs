//! What the server gives and takes, asked with no browser.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::serve::Running;
use super::*;

struct Served {
    running: Running,
    host: String,
}

impl Served {
    fn new(site: &Site, args: &[&str]) -> Self {
        let running = Running::start(site.command(&[&["serve", "--port", "0"], args].concat()));
        Self {
            host: running.address().trim_start_matches("http://").trim_end_matches('/').to_owned(),
            running,
        }
    }

    /// The status, and the whole reply.
    fn ask(&self, request: &str, headers: &[&str], body: &[u8]) -> (u16, String) {
        let own_host = format!("Host: {}", self.host);
        let host = headers.iter().all(|header| !header.starts_with("Host")).then_some(&*own_host);
        let headers: String =
            headers.iter().copied().chain(host).map(|header| format!("{header}\r\n")).collect();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}Content-Length: {}\r\nConnection: close\r\n\r\n",
            body.len()
        );
        let mut socket = TcpStream::connect(&self.host).unwrap();
        socket.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut reply = String::new();
        socket.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply)
    }

    fn get(&self, path: &str, headers: &[&str]) -> (u16, String) {
        self.ask(&format!("GET {path}"), headers, b"")
    }

    /// The request that posts a batch.
    fn post(&self) -> String {
        let (_, recorder) = self.get("/__glessons/recorder.js", &[]);
        let token = recorder.split_once("token=").unwrap().1.split('"').next().unwrap();
        format!("POST /__glessons/record?stream=1&token={token}")
    }
}

#[test]
fn a_page_gets_the_recorder_and_other_files_come_as_they_are() {
    let site = Site::new(&[
        ("三角 形/index.html", "<!DOCTYPE html>\n<p>红"),
        ("a.mjs", "export {}"),
        ("<b>.html", ""),
    ]);
    let served = Served::new(&site, &[]);
    assert!(served.host.starts_with("127.0.0.1:"));
    let (_, page) = served.get("/%E4%B8%89%E8%A7%92%20%E5%BD%A2/?a=1", &[]);
    assert!(
        page.ends_with("<!DOCTYPE html><script src=\"/__glessons/recorder.js\"></script>\n<p>红"),
        "{page}"
    );
    let (_, module) = served.get("/a.mjs", &[]);
    assert!(module.contains("javascript") && module.ends_with("\r\n\r\nexport {}"), "{module}");
    assert!(served.get("/a.mjs", &["Range: bytes=7-"]).1.ends_with("\r\n\r\n{}"));
    let (_, listing) = served.get("/", &[]);
    assert!(listing.contains(">&lt;b&gt;.html<") && listing.contains("三角 形/"), "{listing}");
}

#[test]
fn nothing_outside_the_root_and_no_dotfile_is_served() {
    let site = Site::new(&[
        ("secret.txt", "hush"),
        ("site/.env", "hush"),
        ("site/.git/config", "hush"),
        ("site/a.txt", "open"),
    ]);
    #[cfg(unix)]
    for (link, target) in
        [("out.txt", "../secret.txt"), ("up", ".."), ("env.txt", ".env"), ("same.txt", "a.txt")]
    {
        std::os::unix::fs::symlink(target, site.path("site").join(link)).unwrap();
    }
    let served = Served::new(&site, &["site"]);
    let absolute = format!("/{}", site.path("secret.txt").display());
    let dots = [
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/..%2fsecret.txt",
        "/..%5csecret.txt",
        &absolute,
        "/a.txt%00",
    ];
    for path in dots.into_iter().chain([
        "/.env",
        "/%2eenv",
        "/.git/config",
        "/.git/",
        "/out.txt",
        "/up/secret.txt",
        "/up/",
        "/env.txt",
    ]) {
        let (status, reply) = served.get(path, &[]);
        assert!([403, 404].contains(&status) && !reply.contains("hush"), "{path}: {reply}");
    }
    assert!(served.get(if cfg!(unix) { "/same.txt" } else { "/a.txt" }, &[]).1.ends_with("open"));
}

#[test]
fn a_home_folder_is_served_only_when_it_is_named() {
    let site = Site::new(&[]);
    let output =
        Output::of(site.command(&["serve"]).env("HOME", site.path("")).env("USERPROFILE", site.path("")));
    assert!(output.status == 2 && output.stderr.contains("glessons serve ."), "{output:?}");
}

#[test]
fn other_hosts_and_sites_get_nothing() {
    let site = Site::new(&[]);
    let served = Served::new(&site, &["--origin", "http://localhost:5173/app"]);
    let rebound = format!("Host: other.test:{}", served.host.rsplit(':').next().unwrap());
    for path in ["/painter.js", "/__glessons/recorder.js"] {
        assert_eq!(served.get(path, &[]).0, 200);
        for header in [&*rebound, "Origin: http://other.test", "Origin: null", "Sec-Fetch-Site: cross-site"] {
            assert_eq!(served.get(path, &[header]).0, 403, "{path} with {header}");
        }
    }
    let guest = ["Origin: http://localhost:5173", "Sec-Fetch-Site: cross-site"];
    assert!(
        served
            .get("/__glessons/recorder.js", &guest)
            .1
            .contains("Access-Control-Allow-Origin: http://localhost:5173")
    );
    assert_eq!(served.get("/painter.js", &guest).0, 403);
}

#[test]
fn a_recording_needs_the_token_and_a_page_of_ours() {
    let site = Site::new(&[]);
    let served = Served::new(&site, &["--origin", "http://localhost:5173"]);
    let (post, own) = (served.post(), format!("Origin: http://{}", served.host));
    assert_ne!(post, Served::new(&site, &[]).post());
    assert_eq!(served.ask(&post, &[&own], b"").0, 200);
    assert_eq!(served.ask(&post, &["Origin: http://localhost:5173"], b"").0, 200);
    assert_eq!(served.ask(&post, &["Origin: http://localhost:5174"], b"").0, 403);
    assert_eq!(served.ask(&post, &[], b"").0, 403);
    assert_eq!(served.ask(&post[..post.len() - 1], &[&own], b"").0, 403);
}

#[test]
fn a_mangled_recording_stops_its_own_page_alone() {
    let site = Site::new(&[]);
    let served = Served::new(&site, &[]);
    let note = br#"{"kind":"page","url":"http://127.0.0.1/","isGuest":false}"#;
    let batch = [&[0, note.len() as u8], &note[..], &[1, 0xff]].concat();
    let (_, reply) = served.ask(&served.post(), &[&format!("Origin: http://{}", served.host)], &batch);
    assert!(reply.contains("stopped"), "{reply}");
    served.running.wait_to_say("not a recording");
    assert_eq!(served.get("/painter.js", &[]).0, 200);
}
