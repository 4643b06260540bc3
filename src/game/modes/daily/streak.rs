//! The streak: the days in a row on which the set was finished. It forgives one missed day a week.

use jiff::civil::Date;

/// A missed day is not bridged if one of this many days before it was.
const DAYS_AFTER_A_BRIDGE: i32 = 6;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub days: usize,
    pub longest: usize,
    /// The missed days that have broken no streak, the oldest first.
    pub bridged: Vec<Date>,
    last_counted: Option<Date>,
}

impl Streak {
    /// Works out how the streak stands on a date that may still come to count. The days that count
    /// must come in order, and none after that date.
    pub(super) fn on(date: Date, counting: impl Iterator<Item = Date>) -> Self {
        let mut streak = Self::default();
        for day in counting {
            streak.reach(day);
            streak.days += 1;
            streak.longest = streak.longest.max(streak.days);
            streak.last_counted = Some(day);
        }
        streak.reach(date);
        streak
    }

    /// Passes the days between the last that counted and this one.
    fn reach(&mut self, date: Date) {
        let missed = self.last_counted.and_then(|last| last.tomorrow().ok());
        let Some(missed) = missed.filter(|&missed| missed < date) else { return };
        let is_single = missed.tomorrow().is_ok_and(|next| next == date);
        let is_long_ago = |&bridge: &Date| (missed - bridge).get_days() > DAYS_AFTER_A_BRIDGE;
        if is_single && self.bridged.last().is_none_or(is_long_ago) {
            self.bridged.push(missed);
        } else {
            self.days = 0;
        }
    }
}
