//! Loading programs, and what is offered when they are refused.

use super::{Notice, Session};
use crate::calculator::{NoRoom, Shrinking};
use crate::instruction::{Programs, ReadError};
use crate::machine::Fault;

/// A way past a refusal, which the player may take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    programs: Programs,
    way: Way,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Way {
    KeepUnknown { success: String },
    PasteUnknown,
    Shrink { shrinking: Shrinking, success: String },
}

impl Offer {
    /// The SIZE that it would set. If none, it keeps unknown steps.
    pub fn size(&self) -> Option<usize> {
        if let Way::Shrink { shrinking, .. } = &self.way { Some(shrinking.fitting) } else { None }
    }
}

const UNLESS_KEPT: &str = "unless you keep unknown steps as calls by name";

impl Session {
    /// Loads programs, and passes their notices on to the player.
    pub fn load(&mut self, programs: &Programs) -> Result<(), NoRoom> {
        self.calculator.load(&programs.steps)?;
        self.pass_on("Loaded", &programs.notices);
        Ok(())
    }

    /// Tells the player of the success in these words, or else why not.
    pub(super) fn load_read(&mut self, read: Result<Programs, ReadError>, success: String) {
        match read {
            Ok(programs) => {
                self.inform(&success);
                match self.load(&programs) {
                    Ok(()) => {}
                    Err(NoRoom::AtThisSize(shrinking)) => self.offer(
                        format!("Not loaded: {shrinking}."),
                        Offer { programs, way: Way::Shrink { shrinking, success } },
                    ),
                    Err(cause) => self.warn(format!("Not loaded: {cause}.")),
                }
            }
            Err(ReadError::Unknown(unknown)) => self.offer(
                format!("Not loaded, {UNLESS_KEPT}: {}.", unknown.refusal),
                Offer { programs: unknown.kept, way: Way::KeepUnknown { success } },
            ),
            Err(cause) => self.warn(format!("Not loaded: {cause}.")),
        }
    }

    /// At the pointer.
    pub(super) fn paste_steps(&mut self, read: Result<Programs, ReadError>) {
        let cause = match read {
            Ok(Programs { mut steps, notices }) => {
                // A closing END would cut the current program in two.
                steps.pop_if(|step| step.is_end());
                match self.calculator.paste_steps(&steps) {
                    Ok(()) => return self.pass_on("Pasted", &notices),
                    Err(Fault::Private) => "SPIEL9 is private".into(),
                    Err(_) => "there is no room for the steps at this SIZE".into(),
                }
            }
            Err(ReadError::Unknown(unknown)) => {
                return self.offer(
                    format!("Not pasted, {UNLESS_KEPT}: {}.", unknown.refusal),
                    Offer { programs: unknown.kept, way: Way::PasteUnknown },
                );
            }
            Err(cause) => cause.to_string(),
        };
        self.warn(format!("Not pasted: {cause}."));
    }

    /// Takes the offer, and its notice, away.
    pub fn take_offer(&mut self) -> Option<Offer> {
        self.notice.take()?.offer.map(|offer| *offer)
    }

    pub fn accept(&mut self, Offer { programs, way }: Offer) {
        match way {
            Way::KeepUnknown { success } => self.load_read(Ok(programs), success),
            Way::PasteUnknown => self.paste_steps(Ok(programs)),
            Way::Shrink { shrinking, success } => {
                // If memory has changed since, more might be lost than was said, so it is said anew.
                if self.calculator.clone().load(&programs.steps)
                    == Err(NoRoom::AtThisSize(shrinking.clone()))
                {
                    self.calculator.set_size(shrinking.fitting).ok();
                }
                self.load_read(Ok(programs), success);
            }
        }
    }

    fn offer(&mut self, text: String, offer: Offer) {
        self.notice = Some(Notice { text, is_warning: true, offer: Some(Box::new(offer)) });
    }

    fn pass_on(&mut self, done: &str, notices: &[String]) {
        /// A note scrolls, but nobody reads more than these.
        const MOST_SHOWN: usize = 10;
        let (shown, rest) = notices.split_at(notices.len().min(MOST_SHOWN));
        match rest.len() {
            _ if shown.is_empty() => {}
            0 => self.warn(format!("{done}; {}.", shown.join("; "))),
            more => self.warn(format!("{done}; {}; and {more} more.", shown.join("; "))),
        }
    }
}
