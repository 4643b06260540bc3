//! The Duel in progress, and the best scores.

use crate::theory::duel::{Duel, Refused, Size};
use std::collections::BTreeMap;

/// A count of adjustments. The better record is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DuelRecord {
    /// Those beyond the least that the table needed.
    AbovePar(u32),
    /// Formats 1 to 3 counted them all, whatever the table.
    InAll(u32),
}

#[derive(Clone, Debug, Default)]
pub struct DuelTab {
    /// There is no Duel until the first table is served.
    duel: Option<Duel>,
    /// The size and seed of a served table. A table of the player's own sets no record.
    origin: Option<(Size, u64)>,
    best: BTreeMap<Size, DuelRecord>,
    /// Why the last press was refused.
    refusal: Option<Refused>,
}

impl DuelTab {
    pub fn restore(
        duel: Option<Duel>,
        origin: Option<(Size, u64)>,
        best: BTreeMap<Size, DuelRecord>,
    ) -> Self {
        Self { origin: duel.as_ref().and(origin), duel, best, refusal: None }
    }

    pub fn current(&self) -> Option<&Duel> {
        self.duel.as_ref()
    }

    pub fn origin(&self) -> Option<(Size, u64)> {
        self.origin
    }

    pub fn best(&self, size: Size) -> Option<DuelRecord> {
        self.best.get(&size).copied()
    }

    pub fn refusal(&self) -> Option<Refused> {
        self.refusal
    }

    pub fn serve(&mut self, size: Size, seed: u64) {
        self.take(Duel::served(size, seed));
        self.origin = Some((size, seed));
    }

    pub fn take(&mut self, duel: Duel) {
        self.duel = Some(duel);
        self.origin = None;
        self.refusal = None;
    }

    pub fn restart(&mut self) {
        self.duel = self.duel.as_ref().map(Duel::restarted);
        self.refusal = None;
    }

    pub fn adjust(&mut self, index: usize, add: bool) {
        let Some(duel) = &mut self.duel else { return };
        self.refusal = duel.adjust(index, add).err();
        self.record_best();
    }

    pub fn set_share(&mut self, index: usize, parts: u8) {
        let Some(duel) = &mut self.duel else { return };
        duel.set_share(index, parts);
        self.refusal = None;
        self.record_best();
    }

    /// Takes the better of each record.
    pub fn merge_best(&mut self, other: &Self) {
        other.best.iter().for_each(|(&size, &record)| self.note(size, record));
    }

    fn note(&mut self, size: Size, record: DuelRecord) {
        let best = self.best.entry(size).or_insert(record);
        *best = record.min(*best);
    }

    fn record_best(&mut self) {
        if let (Some(duel), Some((size, _))) = (&self.duel, self.origin)
            && duel.is_solved()
        {
            self.note(size, DuelRecord::AbovePar(duel.adjustments().saturating_sub(duel.par())));
        }
    }
}
