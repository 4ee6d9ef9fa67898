//! The open list for ranks that never fall, but may rise too far for a ring of buckets.
//!
//! It is a radix heap. A rank is read as digits of six bits, and a cell waits in the bucket named by
//! the highest digit in which its rank differs from the one popped last. When a bucket's turn
//! comes, its cells are dealt out again by their lower digits. Of equal ranks, the newest is first.

use super::{Key, OpenList, OutOfMemory, Ticks};

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
/// Enough for any rank, and a power of two so that an index needs no check.
const PLACES: usize = 16;
/// Entry 0 is a dummy, so that zeroes are empty buckets.
const NONE: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Entry {
    rank: u64,
    key: Key,
    next: u32,
}

pub(crate) struct Radix {
    /// The newest entry of each bucket, by the place of the digit and then by its value.
    firsts: [[u32; BASE]; PLACES],
    /// For each place, a bit for each of its buckets that is not empty.
    occupied: [u64; PLACES],
    entries: Vec<Entry>,
    /// The first of the entries that can be used again.
    spare: u32,
    /// The rank popped last.
    last: u64,
}

impl Default for Radix {
    fn default() -> Self {
        let (firsts, entries) = ([[NONE; BASE]; PLACES], vec![Entry::default()]);
        Self { firsts, occupied: [0; PLACES], entries, spare: NONE, last: 0 }
    }
}

impl Radix {
    /// Puts an entry on top of its bucket, and gives the one that was there.
    #[inline(always)]
    fn file(&mut self, entry: u32, rank: u64) -> u32 {
        let place = ((rank ^ self.last) | 1).ilog2() / DIGIT_BITS;
        let (digit, place) =
            ((rank >> (place * DIGIT_BITS)) as usize % BASE, place as usize % PLACES);
        self.occupied[place] |= 1 << digit;
        std::mem::replace(&mut self.firsts[place][digit], entry)
    }

    /// Empties the lowest bucket, which is not of the last digit. It gives the first of its entries,
    /// and deals out the others.
    #[inline(always)]
    fn deal(&mut self) -> Option<u32> {
        let place = self.occupied.iter().position(|&bits| bits != 0)?;
        let digit = self.occupied[place].trailing_zeros() as usize % BASE;
        self.occupied[place] &= self.occupied[place] - 1;
        // Dealing from the oldest keeps the newest on top, so the chain is first turned round.
        let (mut newer, mut at) = (NONE, std::mem::take(&mut self.firsts[place][digit]));
        if let Entry { rank, next: NONE, .. } = self.entries[at as usize] {
            self.last = rank;
            return Some(at);
        }
        let mut best = (u64::MAX, NONE);
        while at != NONE {
            let entry = &mut self.entries[at as usize];
            best = std::hint::select_unpredictable(entry.rank < best.0, (entry.rank, at), best);
            (newer, at) = (at, std::mem::replace(&mut entry.next, newer));
        }
        (self.last, at) = (best.0, newer);
        while at != NONE {
            let Entry { rank, next, .. } = self.entries[at as usize];
            if at != best.1 {
                self.entries[at as usize].next = self.file(at, rank);
            }
            at = next;
        }
        Some(best.1)
    }

    /// Takes the top entry of the lowest bucket of the last digit, in which all ranks are equal.
    #[inline(always)]
    fn take(&mut self) -> u32 {
        let digit = self.occupied[0].trailing_zeros() as usize % BASE;
        let first = self.firsts[0][digit];
        let next = self.entries[first as usize].next;
        self.firsts[0][digit] = next;
        self.occupied[0] &= !(u64::from(next == NONE) << digit);
        first
    }
}

impl OpenList<Ticks> for Radix {
    fn clear(&mut self) {
        for (bits, firsts) in self.occupied.iter_mut().zip(&mut self.firsts) {
            if std::mem::take(bits) != 0 {
                firsts.fill(NONE);
            }
        }
        self.entries.truncate(1);
        (self.spare, self.last) = (NONE, 0);
    }

    fn reserve(&mut self, entries: usize) -> Result<(), OutOfMemory> {
        Ok(self.entries.try_reserve(entries)?)
    }

    #[inline(always)]
    fn push(&mut self, Ticks(rank): Ticks, _h: Ticks, key: Key) {
        if self.spare == NONE {
            self.spare = self.entries.len() as u32;
            self.entries.push(Entry::default());
        }
        let (new, next) = (self.spare, self.file(self.spare, rank));
        self.spare =
            std::mem::replace(&mut self.entries[new as usize], Entry { rank, key, next }).next;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Key> {
        let first = if self.occupied[0] != 0 { self.take() } else { self.deal()? };
        let entry = &mut self.entries[first as usize];
        entry.next = std::mem::replace(&mut self.spare, first);
        Some(entry.key)
    }
}
