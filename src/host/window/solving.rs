//! Runs the Solver tab's long jobs away from the window.

use super::Message;
use crate::app::Event;
use crate::session::solver_tab::Job;
use crate::theory::solver::Unsolved;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

pub struct Solving {
    messages: Sender<Message>,
    /// A job goes on while this is the one that it was started with.
    wanted: Arc<()>,
}

impl Solving {
    pub fn new(messages: Sender<Message>) -> Self {
        Self { messages, wanted: Arc::default() }
    }

    /// Cancels any earlier job.
    pub fn replace(&mut self, job: Option<Box<Job>>) {
        self.wanted = Arc::default();
        let Some(job) = job else { return };
        let (messages, wanted) = (self.messages.clone(), Arc::downgrade(&self.wanted));
        thread::spawn(move || {
            let mut last_report = Instant::now();
            let finished = job.run(&mut |progress| {
                wanted.upgrade().ok_or(Unsolved::Cancelled)?;
                if last_report.elapsed() > BETWEEN_REPORTS {
                    messages.send(Message::App(Event::Progress(progress))).ok();
                    last_report = Instant::now();
                }
                Ok(())
            });
            messages.send(Message::App(Event::Solved(Box::new(finished)))).ok();
        });
    }
}
