//! Links that name a deal, such as `?mode=NAME&seed=41&level=5`.

use super::{Session, Tab};
use crate::game::{Mode, Score, Setup, Unfinished};
use crate::text::quoted;
use jiff::civil::Date;

impl Session {
    /// Gives the link to the game on the pad, if this is a browser.
    pub fn link(&self) -> Option<String> {
        let site = self.site.as_ref()?;
        let notes = self.calculator.module().notes()?;
        let Score { mode, seed, first_level, fair, .. } = notes.score;
        // A deal of a run depends on the tries before it, so its link starts at the beginning.
        let level = match notes.page {
            Some(page) if !mode.facts().is_one_run => page.level,
            _ => first_level,
        };
        let level =
            if mode.facts().takes_level { format!("&level={level}") } else { String::new() };
        let name = mode.name();
        let fair = if fair { "&fair=1" } else { "" };
        match notes.score.date() {
            Some(date) => self.link_to_day(mode, date),
            None => Some(format!("{site}?mode={name}&seed={seed}{level}{fair}")),
        }
    }

    pub fn link_to_day(&self, mode: Mode, date: Date) -> Option<String> {
        Some(format!("{}?mode={}&date={date}", self.site.as_ref()?, mode.name()))
    }

    /// Tells what the link to the game on the pad starts, if that is not the deal in view.
    pub fn link_caveat(&self) -> Option<String> {
        let score = self.calculator.module().notes()?.score;
        let facts = score.mode.facts();
        if score.tries <= 1 || facts.has_calendar {
            None
        } else if facts.is_one_run {
            Some(format!(
                "It starts this game from its first deal, at level {}.",
                score.first_level
            ))
        } else {
            (!facts.takes_level).then(|| "It starts this game from its first deal.".into())
        }
    }

    /// Starts the game that a link asks for, or goes on with it. This does nothing and returns false
    /// if that would end another game of its mode.
    pub fn follow_link(&mut self, setup: Setup) -> bool {
        self.settings.tab = Tab::Game;
        if let Some(due) = self.records().day_due(setup.mode, self.calculator.now()) {
            let open = self.calculator.module().unfinished(setup.mode, setup.day.or(Some(due)));
            if !open.is_some_and(|game| game.is_live) {
                self.start_game(setup);
            }
            return true;
        }
        match self.game_to_replace(setup.mode) {
            None => self.start_game(setup),
            Some(game) if names(setup, game) => self.go_on(setup.mode, None),
            Some(_) => return false,
        }
        true
    }
}

/// Whether this game is the one that a link asks for.
fn names(link: Setup, Unfinished { score, level, .. }: Unfinished) -> bool {
    let is_at_level = match link.seed {
        _ if !link.mode.facts().takes_level => true,
        None => level == link.level,
        Some(_) if link.mode.facts().is_one_run => score.first_level == link.level,
        Some(_) => score.first_level == link.level || level == link.level,
    };
    is_at_level && link.fair == score.fair && link.seed.is_none_or(|seed| seed == score.seed)
}

/// Reads a link's parameters. They may ask for no game.
pub fn read_link(
    parameters: &[(String, String)],
    session: &Session,
) -> Result<Option<Setup>, String> {
    const OURS: [&str; 5] = ["mode", "seed", "level", "fair", "date"];
    // Sites add parameters of their own to the links that are posted on them.
    let is_ours = |name: &str| OURS.iter().any(|ours| ours.eq_ignore_ascii_case(name));
    let parameters: Vec<_> = parameters.iter().filter(|(name, _)| is_ours(name)).collect();
    let wrong = |name: &str, value: &str, rule: &str| {
        format!("its {name} is {}, but {rule}", quoted(value))
    };
    let mut setup = Setup::default();
    if let Some((name, value)) = parameters.iter().find(|(name, _)| name == "mode") {
        let mode = Mode::ALL.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(value));
        let all = Mode::ALL.map(Mode::name).join(", ");
        setup.mode = mode.ok_or_else(|| wrong(name, value, &format!("the modes are {all}")))?;
    }
    let (facts, today) = (setup.mode.facts(), session.calculator.now().date());
    let mut level = None;
    for (index, (name, value)) in parameters.iter().enumerate() {
        let wrong = |rule: &str| wrong(name, value, rule);
        match name.as_str() {
            _ if parameters[..index].iter().any(|(earlier, _)| earlier == name) => {
                return Err(format!("it has {} twice", quoted(name)));
            }
            "mode" => {}
            "seed" if !facts.has_calendar => {
                let seed = value.parse().ok().filter(|&seed| facts.takes_seed(seed));
                setup.seed = Some(seed.ok_or_else(|| {
                    wrong(&format!(
                        "a seed is a whole number of up to {} digits",
                        facts.seed_digits
                    ))
                })?);
            }
            "level" if facts.takes_level => {
                let number =
                    value.parse().ok().filter(|number| (1..=facts.levels).contains(number));
                level = Some(number.ok_or_else(|| {
                    wrong(&format!("{} has the levels 1 to {}", facts.title, facts.levels))
                })?);
            }
            "fair" if facts.has_fair_deals => {
                setup.fair = match value.as_str() {
                    "1" => true,
                    "0" => false,
                    _ => return Err(wrong("it must be 1 or 0")),
                };
            }
            "date" if facts.has_calendar => {
                let date = value.parse::<Date>().ok().filter(|date| date.year() > 0);
                let date = date.ok_or_else(|| wrong("a date looks like 2026-12-25"))?;
                if date > today {
                    return Err(wrong("that day has not begun here"));
                }
                setup.day = (date != today).then_some(date);
            }
            _ => return Err(format!("{} takes no {}", facts.title, quoted(name))),
        }
    }
    let reached =
        if setup.seed.is_none() { session.records().level_reached(setup.mode) } else { None };
    setup.level = level.or(reached).unwrap_or(1);
    Ok((!parameters.is_empty()).then_some(setup))
}
