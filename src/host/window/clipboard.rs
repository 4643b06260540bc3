//! The clipboard, on a thread of its own: a frozen owner can block a paste for many seconds.

use super::Message;
use crate::app::Event;
use crate::ui::{ClipboardRequest, Input};
use std::sync::mpsc::{Sender, channel};
use std::thread;

pub struct Clipboard {
    messages: Sender<Message>,
    /// Started at first use.
    worker: Option<Sender<ClipboardRequest>>,
}

impl Clipboard {
    pub fn new(messages: Sender<Message>) -> Self {
        Self { messages, worker: None }
    }

    pub fn ask(&mut self, request: ClipboardRequest) {
        self.worker.get_or_insert_with(|| start_worker(self.messages.clone())).send(request).ok();
    }
}

fn start_worker(messages: Sender<Message>) -> Sender<ClipboardRequest> {
    let (requests, waiting) = channel();
    thread::spawn(move || {
        // On X11 copied text lasts only as long as this does.
        let mut clipboard = arboard::Clipboard::new();
        for request in waiting {
            let reply = match (&mut clipboard, request) {
                (Err(error), _) => {
                    Some(Event::ClipboardFailed(format!("There is no clipboard: {error}")))
                }
                (Ok(clipboard), ClipboardRequest::Copy(text)) => clipboard
                    .set_text(text)
                    .err()
                    .map(|error| Event::ClipboardFailed(format!("Nothing was copied: {error}"))),
                (Ok(clipboard), ClipboardRequest::Paste(destination)) => {
                    Some(match clipboard.get_text() {
                        Ok(text) if !text.is_empty() => {
                            Event::Input(Input::Pasted(destination, text))
                        }
                        _ => Event::ClipboardFailed("The clipboard holds no text.".into()),
                    })
                }
            };
            if let Some(reply) = reply {
                messages.send(Message::App(reply)).ok();
            }
        }
    });
    requests
}
