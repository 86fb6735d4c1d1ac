//! Work done in a child process, because a GL call that never ends can be stopped in no other way.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::marker::PhantomData;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use crate::diagnostic::{Error, Text, fill};
use crate::exit::{self, Cleanup};

const CANNOT_START: Text = Text::new("cannot start a drawing process: {cause}", "无法启动绘图进程：{cause}");

/// Names the file that a reply's pixels travel in. Through a pipe they would cost more than drawing them.
const PIXEL_FILE: &str = "GLESSONS_PIXEL_FILE";

/// A message and its pixels.
pub type Parcel<T> = (T, Vec<u8>);

/// Why no reply came. Either way the process has gone, so start another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    TimedOut,
    Died,
}

/// This program again, as `glessons worker ROLE`. Dropping it kills the process.
pub struct Worker<Request, Reply> {
    child: Killer,
    requests: ChildStdin,
    replies: Receiver<Parcel<Reply>>,
    request: PhantomData<fn(Request)>,
    /// Of the pixel file, in case the child ends before it has removed it.
    _removal: Cleanup,
}

/// Kills a worker from any thread, so that its `call` returns at once.
#[derive(Clone)]
pub struct Killer(Arc<Mutex<Child>>);

impl Killer {
    pub fn kill(&self) {
        let mut child = self.0.lock().unwrap();
        // Both fail only when it has already gone.
        let _ = child.kill().and_then(|()| child.wait());
    }
}

impl<Request: Serialize, Reply: DeserializeOwned + Send + 'static> Worker<Request, Reply> {
    pub fn start(role: &str) -> Result<Self, Error> {
        let spawn = || {
            let ((pixels, path), removal) = Cleanup::of(|| {
                let (file, path) = NamedTempFile::with_prefix("glessons")?.into_parts();
                io::Result::Ok(((file, path.to_path_buf()), move || drop(path)))
            })?;
            let mut command = Command::new(std::env::current_exe()?);
            command.args(["worker", role]).env(PIXEL_FILE, path);
            io::Result::Ok((command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?, pixels, removal))
        };
        let (mut child, mut pixels, removal) = spawn().map_err(|cause| fill!(CANNOT_START, cause = cause))?;
        let (requests, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            let mut output = BufReader::new(output);
            while receive_parcel(&mut output, &mut pixels).is_ok_and(|reply| sender.send(reply).is_ok()) {}
        });
        Ok(Self {
            child: Killer(Arc::new(Mutex::new(child))),
            requests,
            replies,
            request: PhantomData,
            _removal: removal,
        })
    }

    pub fn killer(&self) -> Killer {
        self.child.clone()
    }

    pub fn call(&mut self, request: &Request, timeout: Duration) -> Result<Parcel<Reply>, Lost> {
        send(&mut self.requests, request).map_err(|_| Lost::Died)?;
        self.replies.recv_timeout(timeout).map_err(|cause| {
            self.child.kill();
            if cause == RecvTimeoutError::Timeout { Lost::TimedOut } else { Lost::Died }
        })
    }
}

impl<Request, Reply> Drop for Worker<Request, Reply> {
    fn drop(&mut self) {
        self.child.kill();
    }
}

/// The child's side. It ends when the parent does, even in the middle of a draw.
pub fn serve<Request: DeserializeOwned + Send + 'static, Reply: Serialize, Pixels: AsRef<[u8]>>(
    mut answer: impl FnMut(Request) -> (Reply, Pixels),
) {
    let Some(path) = std::env::var_os(PIXEL_FILE) else { return };
    let Ok(mut file) = File::options().write(true).open(&path) else { return };
    // Both ends have it open, so nothing is left behind however they end.
    let _ = fs::remove_file(path);
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        while receive(&mut io::stdin()).is_ok_and(|request| sender.send(request).is_ok()) {}
        exit::now(0)
    });
    for request in requests {
        let (reply, pixels) = answer(request);
        if send_parcel(&reply, pixels.as_ref(), &mut file).is_err() {
            return;
        }
    }
}

/// The file is not written again before the next request, which comes only once it has been read.
fn send_parcel(reply: &impl Serialize, pixels: &[u8], file: &mut File) -> io::Result<()> {
    file.rewind()?;
    file.write_all(pixels)?;
    send(&mut io::stdout().lock(), &(reply, pixels.len()))
}

fn receive_parcel<T: DeserializeOwned>(pipe: &mut impl Read, file: &mut File) -> io::Result<Parcel<T>> {
    let (reply, length): (T, usize) = receive(pipe)?;
    let mut pixels = Vec::with_capacity(length);
    file.rewind()?;
    file.take(length as u64).read_to_end(&mut pixels)?;
    Ok((reply, pixels))
}

fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_stdvec(message).map_err(io::Error::other)?;
    pipe.write_all(&[&(bytes.len() as u32).to_le_bytes(), &bytes[..]].concat())?;
    pipe.flush()
}

fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length)?;
    let mut bytes = vec![0; u32::from_le_bytes(length) as usize];
    pipe.read_exact(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(io::Error::other)
}
