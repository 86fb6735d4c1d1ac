//! The loopback server: it serves the root with the recorder added, and takes what the recorder sends.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use serde_json::Value;
use tiny_http::{Header, Method, Request, Response, ResponseBox};
use url::Url;

use super::html;
use super::recorder::Mode;
use super::root::{Refusal, Root, is_hidden};
use super::wire::LARGEST_BATCH;
use crate::diagnostic::{Error, Text, fill};
use crate::save;

const CANNOT_LISTEN: Text = Text::new(
    "cannot listen on port {port}: {cause}; choose another with `--port`",
    "无法监听端口 {port}：{cause}；请用 `--port` 另选一个",
);

const BATCHES: &str = "/__glessons/record";
/// In bytes. A page is read whole, to add the recorder.
const LARGEST_PAGE: u64 = 256 << 20;

/// Whoever the server works for. It is called from many threads.
pub trait Listener: Send + Sync + 'static {
    /// Takes a batch of one page's stream, and gives the object that the recorder gets in reply.
    fn batch(&self, stream: u32, batch: Vec<u8>) -> Value;

    /// A page asked for this file, which may not exist.
    fn file(&self, _path: &Path) {}

    /// How many saves there have been.
    fn saves(&self) -> u64 {
        0
    }
}

pub struct Options {
    pub root: Root,
    pub mode: Mode,
    /// 0 takes any that is free.
    pub port: u16,
    /// Other servers whose pages may send recordings, as a browser spells them in `Origin`.
    pub origins: Vec<String>,
}

/// Serves until it is dropped.
pub struct Server {
    http: Arc<tiny_http::Server>,
    port: u16,
}

impl Server {
    pub fn start(options: Options, listener: Arc<dyn Listener>) -> Result<Self, Error> {
        let listen = || {
            let socket = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))?;
            // Connections inherit this. Without it each reply's second half waits 40 ms.
            rustix::net::sockopt::set_tcp_nodelay(&socket, true)?;
            let mut token = [0; 16];
            getrandom::fill(&mut token).map_err(|cause| io::Error::other(cause.to_string()))?;
            let port = socket.local_addr()?.port();
            io::Result::Ok((
                tiny_http::Server::from_listener(socket, None).map_err(io::Error::other)?,
                port,
                token,
            ))
        };
        let (http, port, token) =
            listen().map_err(|cause| fill!(CANNOT_LISTEN, port = options.port, cause = cause))?;
        let (http, token) = (Arc::new(http), format!("{:032x}", u128::from_le_bytes(token)));
        let routes =
            Arc::new(Routes { options, port, token, listener, last_file: Mutex::new(Instant::now()) });
        let requests = http.clone();
        std::thread::spawn(move || {
            for mut request in requests.incoming_requests() {
                let routes = routes.clone();
                std::thread::spawn(move || {
                    let response = routes.respond(&mut request);
                    // The browser may have moved on.
                    let _ = request.respond(response);
                });
            }
        });
        Ok(Self { http, port })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    /// Such as `http://127.0.0.1:8000`.
    pub fn origin(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.http.unblock();
    }
}

struct Routes {
    options: Options,
    port: u16,
    token: String,
    listener: Arc<dyn Listener>,
    last_file: Mutex<Instant>,
}

impl Routes {
    fn respond(&self, request: &mut Request) -> ResponseBox {
        // Any other name was pointed at this machine by someone else's DNS.
        let Some(host) = header(request, "Host").filter(|host| self.is_own_host(host)) else {
            return status(403);
        };
        let own = format!("http://{host}");
        let target = request.url().starts_with('/').then(|| Url::parse(&format!("{own}{}", request.url())));
        let Some(Ok(url)) = target else { return status(400) };
        let origin = header(request, "Origin").map(str::to_owned);
        let guest = origin.as_ref().filter(|origin| self.options.origins.contains(origin));
        let is_from_elsewhere = origin.as_ref().is_some_and(|origin| *origin != own)
            || matches!(header(request, "Sec-Fetch-Site"), Some("cross-site" | "same-site"))
                && header(request, "Sec-Fetch-Dest") != Some("document");
        let is_welcome = !is_from_elsewhere || guest.is_some();
        let response = match (request.method(), url.path()) {
            (Method::Post, BATCHES) if is_welcome && origin.is_some() => self.take_batch(request, &url),
            (Method::Get, html::RECORDER) if is_welcome => {
                let address = format!("{own}{BATCHES}?token={}", self.token);
                text("text/javascript", self.options.mode.script(&address, self.listener.saves()))
            }
            (Method::Get | Method::Head, _) if !is_from_elsewhere => self.serve(request, &url),
            _ => status(403),
        };
        let sharing = match guest {
            Some(origin) => field("Access-Control-Allow-Origin", origin),
            None => field("Cross-Origin-Resource-Policy", "same-origin"),
        };
        response.with_header(sharing).with_header(field("Cache-Control", "no-cache"))
    }

    fn is_own_host(&self, host: &str) -> bool {
        let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port.parse() == Ok(self.port)
    }

    fn take_batch(&self, request: &mut Request, url: &Url) -> ResponseBox {
        let given = |name: &str| url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value);
        if given("token").is_none_or(|token| token != self.token) {
            return status(403);
        }
        let Some(stream) = given("stream").and_then(|stream| stream.parse().ok()) else { return status(400) };
        let Some(length) = request.body_length().filter(|length| *length <= LARGEST_BATCH) else {
            return status(413);
        };
        let mut batch = vec![0; length];
        if request.as_reader().read_exact(&mut batch).is_err() {
            return status(400);
        }
        let mut reply = self.listener.batch(stream, batch);
        reply["idle"] = (self.last_file.lock().unwrap().elapsed().as_millis() as u64).into();
        text("application/json", reply.to_string())
    }

    fn serve(&self, request: &Request, url: &Url) -> ResponseBox {
        let root = &self.options.root;
        let mut found = root.locate(url.path());
        if let Some(folder) = found.clone().ok().filter(|path| path.is_dir()) {
            if !url.path().ends_with('/') {
                return status(302).with_header(field("Location", &format!("{}/", root.address(&folder))));
            }
            found = root.locate(&format!("{}index.html", url.path()));
            if found.is_err() && matches!(self.options.mode, Mode::Serve(_)) {
                return listing(root, &folder);
            }
        }
        // The browser asks for this by itself.
        if url.path() != "/favicon.ico" {
            *self.last_file.lock().unwrap() = Instant::now();
            if let Ok(path) | Err(Refusal::Missing(path)) = &found {
                self.listener.file(path);
            }
        }
        match found {
            Ok(path) => self.file(request, &path).unwrap_or_else(|_| status(404)),
            Err(Refusal::Missing(_)) => status(404),
            Err(Refusal::Hidden | Refusal::Outside) => status(403),
        }
    }

    fn file(&self, request: &Request, path: &Path) -> io::Result<ResponseBox> {
        save::note_input(path);
        let mut file = File::open(path)?;
        let length = file.metadata()?.len();
        // Under `run` only the top page has our clock.
        let is_recorded = match header(request, "Sec-Fetch-Dest") {
            None | Some("document") => true,
            Some("iframe" | "frame") => matches!(self.options.mode, Mode::Serve(_)),
            Some(_) => false,
        };
        if super::is_page(path) && is_recorded && length <= LARGEST_PAGE {
            return Ok(text("text/html", html::with_recorder(&fs::read(path)?)));
        }
        let kind = mime_guess::from_path(path).first_raw().unwrap_or("text/plain");
        let mut fields = vec![field("Content-Type", kind), field("Accept-Ranges", "bytes")];
        // A video cannot loop or seek without these.
        let from = header(request, "Range")
            .and_then(|range| range.strip_prefix("bytes=")?.strip_suffix('-')?.parse().ok());
        let from = from.filter(|from| *from < length);
        fields.extend(
            from.map(|from| field("Content-Range", &format!("bytes {from}-{}/{length}", length - 1))),
        );
        let rest = length - file.seek(SeekFrom::Start(from.unwrap_or(0)))?;
        let code = if from.is_some() { 206 } else { 200 };
        let response = Response::new(code.into(), fields, file.take(rest), Some(rest as usize), None);
        Ok(response.with_chunked_threshold(usize::MAX).boxed())
    }
}

/// A folder's pages and folders, as links.
fn listing(root: &Root, folder: &Path) -> ResponseBox {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !is_hidden(Path::new(&entry.file_name())));
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| (path.is_dir() || super::is_page(path)) && root.locate(&root.address(path)).is_ok());
    paths.sort_by_key(|path| (path.is_dir(), path.clone()));
    let page = maud::html! {
        (maud::DOCTYPE)
        title { "glessons" }
        body style="font: 18px/1.7 system-ui; margin: 2em; color-scheme: light dark" {
            h1 { (root.name(folder)) "/" }
            ul {
                @for path in &paths {
                    @let slash = if path.is_dir() { "/" } else { "" };
                    li { a href={ (root.address(path)) (slash) } { (path.file_name().unwrap_or_default().display()) (slash) } }
                }
            }
        }
    };
    text("text/html", page.into_string())
}

fn header<'a>(request: &'a Request, name: &'static str) -> Option<&'a str> {
    request.headers().iter().find(|header| header.field.equiv(name)).map(|header| header.value.as_str())
}

fn field(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

fn status(code: u16) -> ResponseBox {
    let words = tiny_http::StatusCode(code).default_reason_phrase();
    Response::from_string(words).with_status_code(code).boxed()
}

fn text(kind: &str, body: String) -> ResponseBox {
    Response::from_data(body).with_header(field("Content-Type", &format!("{kind}; charset=utf-8"))).boxed()
}
