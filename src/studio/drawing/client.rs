//! The window's end of the pipe. It never waits, and has at most one request under way.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::{Reply, Request};
use crate::diagnostic::Error;
use crate::studio::platform::Waker;
use crate::worker::{Killer, Lost, Parcel, Worker};

pub type Answer = Result<Parcel<Reply>, Lost>;

/// Dropping it kills the process, whatever that is doing.
pub struct Client {
    requests: Sender<Request>,
    answers: Receiver<Answer>,
    killer: Killer,
    busy_since: Option<Instant>,
}

impl Client {
    pub fn start(timeout: Duration, waker: Waker) -> Result<Self, Error> {
        let mut worker = Worker::<Request, Reply>::start("window")?;
        let killer = worker.killer();
        let ((requests, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            while asked.recv().is_ok_and(|request| answered.send(worker.call(&request, timeout)).is_ok()) {
                waker.wake();
            }
        });
        Ok(Self { requests, answers, killer, busy_since: None })
    }

    /// When the request under way was made.
    pub fn busy_since(&self) -> Option<Instant> {
        self.busy_since
    }

    pub fn ask(&mut self, request: Request) {
        self.busy_since = Some(Instant::now());
        self.requests.send(request).expect("the thread lives as long as the client");
    }

    /// After an `Err` the process has gone, so start another client.
    pub fn answer(&mut self) -> Option<Answer> {
        self.answers.try_recv().ok().inspect(|_| self.busy_since = None)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.killer.kill();
    }
}
