//! The table of hints: a lane for each guess, and a row for each secret unless a [`Sieve`] serves.

use fearless_simd::{Level, Simd, dispatch};

use super::budget::{Budget, Stopped};
use super::kernels::{Block, Clues, LANES, Lane, Mask, Weights};
use super::position::{Position, Symbol, Word};
use super::scan::{Scan, Scanner};
use super::sieve::Sieve;
use crate::games::scoring::{Pattern, Row, Scoring};

/// A secret, by its row. Rows follow the order of words.
pub(super) type Secret = u32;

/// The guesses of one block that may be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Legal {
    pub block: u32,
    pub mask: Mask,
}

/// Hides the width of the table's lanes from the search.
pub(super) trait Hints: Send + Sync {
    /// Builds the rows that are still missing.
    fn fill(&mut self, position: &Position, budget: &Budget) -> Result<(), Stopped>;

    /// Appends the hint that each secret gives to `guess`.
    fn hints_for(
        &self,
        position: &Position,
        secrets: &[Secret],
        guess: Word,
        hints: &mut Vec<Pattern>,
    );

    /// The guesses of `legal` that a hard mode still allows after one more turn.
    fn narrow(
        &self,
        position: &Position,
        legal: &[Legal],
        guess: Word,
        hint: Pattern,
    ) -> Vec<Legal>;

    /// Every guess.
    fn all(&self) -> &[Legal];

    fn scanner<'a>(&'a self, position: &'a Position) -> Box<dyn Scan + 'a>;
}

/// A table that fits the memory, still without its rows.
pub(super) struct Fitted {
    pub table: Box<dyn Hints>,
    /// Its size when full.
    pub bytes: usize,
    /// Whether the first strategy from it is more than about a tenth of a second away.
    pub is_slow: bool,
}

/// The table with the narrowest lanes that suit, if `room` bytes hold it.
pub(super) fn within(position: &Position, room: usize) -> Option<Fitted> {
    fn of<T: Lane>(position: &Position, room: usize) -> Option<Fitted> {
        let lanes = (block_count(position.guess_count) * LANES) as u64;
        let layout = lanes * (position.length * size_of::<T>() + 2 * size_of::<Word>()) as u64;
        let rows = lanes * (position.secrets.len() * size_of::<T>()) as u64;
        let sieve = Sieve::<T>::bytes(position);
        let fits =
            |bytes: u64| (layout + bytes <= room as u64).then_some((layout + bytes) as usize);
        fits(sieve.unwrap_or(rows))?;
        let table = Table::<T>::new(position);
        let sieve = sieve.filter(|_| table.sieve.is_some());
        Some(Fitted {
            bytes: fits(sieve.unwrap_or(rows))?,
            is_slow: rows > if sieve.is_some() { 1 << 30 } else { 1 << 26 },
            table: Box::new(table),
        })
    }
    if Table::<u8>::suits(position) {
        of::<u8>(position, room)
    } else if Table::<u16>::suits(position) {
        of::<u16>(position, room)
    } else {
        of::<u32>(position, room)
    }
}

pub(super) struct Table<T> {
    pub level: Level,
    all: Vec<Legal>,
    /// The word in each lane.
    pub words: Vec<Word>,
    /// The lane of each listed word.
    pub lanes: Vec<u32>,
    /// The blocks in a row.
    pub blocks: usize,
    /// The guesses' symbols: all blocks of the first position, then of the second, and so on.
    pub columns: Vec<Block<T>>,
    pub sieve: Option<Sieve<T>>,
    /// The rows, unless there is a sieve.
    pub hints: Vec<Block<T>>,
}

impl<T: Lane> Table<T> {
    /// Whether lanes of this type hold the position's hints and symbols, with one symbol to spare.
    pub(super) fn suits(position: &Position) -> bool {
        position.winning() < T::MAX && position.symbol_count() < T::MAX as usize
    }

    /// A table without rows yet.
    pub(super) fn new(position: &Position) -> Self {
        let commonest = commonest(position);
        let words = arrange(position, &commonest);
        let blocks = block_count(words.len());
        let mut lanes = vec![0; words.len()];
        for (lane, &word) in words.iter().enumerate() {
            lanes[word as usize] = lane as u32;
        }
        let legal = |(block, words): (usize, &[Word])| Legal {
            block: block as u32,
            mask: Mask::MAX >> (LANES - words.len()),
        };
        Self {
            level: Level::new(),
            all: words.chunks(LANES).enumerate().map(legal).collect(),
            columns: columns(position, &words, blocks),
            sieve: Sieve::new(position, &words, &commonest),
            hints: Vec::new(),
            words,
            lanes,
            blocks,
        }
    }

    #[inline(always)]
    fn obeying<S: Simd>(&self, simd: S, clues: &Clues, legal: &[Legal]) -> Vec<Legal> {
        let mut kept = legal.to_vec();
        let mut count = 0;
        for &Legal { block, mask } in legal {
            let mask = mask & clues.allow(simd, &self.columns, self.blocks, block as usize);
            kept[count] = Legal { block, mask };
            count += usize::from(mask != 0);
        }
        kept.truncate(count);
        kept
    }
}

impl<T: Lane> Hints for Table<T> {
    fn fill(&mut self, position: &Position, budget: &Budget) -> Result<(), Stopped> {
        if self.sieve.is_some() {
            return Ok(());
        }
        let missing = position.secrets.len() * self.blocks - self.hints.len();
        self.hints.try_reserve_exact(missing).map_err(|_| Stopped)?;
        for &secret in &position.secrets[self.hints.len() / self.blocks..] {
            budget.check()?;
            let start = self.hints.len();
            self.hints.resize(start + self.blocks, Block::default());
            score_row(
                self.level,
                position,
                secret,
                &self.columns,
                &mut self.hints[start..],
            );
        }
        Ok(())
    }

    fn hints_for(
        &self,
        position: &Position,
        secrets: &[Secret],
        guess: Word,
        hints: &mut Vec<Pattern>,
    ) {
        if let Some(sieve) = &self.sieve {
            return sieve.hints_for(secrets, position.spelling(guess), hints);
        }
        let secrets = secrets.iter().map(|&secret| secret as usize);
        match self.lanes.get(guess as usize) {
            Some(&lane) => {
                let (column, lane) = (&self.hints[lane as usize / LANES..], lane as usize % LANES);
                hints.extend(secrets.map(|secret| column[secret * self.blocks].0[lane].into()));
            }
            None => {
                hints.extend(secrets.map(|secret| position.score(position.secrets[secret], guess)))
            }
        }
    }

    fn narrow(
        &self,
        position: &Position,
        legal: &[Legal],
        guess: Word,
        hint: Pattern,
    ) -> Vec<Legal> {
        // A symbol that came with an unlisted guess may not fit a lane; the spare one stands in.
        let spelling = position
            .spelling(guess)
            .iter()
            .map(|&symbol| symbol.min(T::MAX));
        let spelling: Row<Symbol> = spelling.collect();
        let clues = Clues::new(position.mode, position.scoring, &spelling, hint);
        dispatch!(self.level, simd => self.obeying(simd, &clues, legal))
    }

    fn all(&self) -> &[Legal] {
        &self.all
    }

    fn scanner<'a>(&'a self, position: &'a Position) -> Box<dyn Scan + 'a> {
        Box::new(Scanner::new(position, self))
    }
}

/// Rows of an odd number of blocks do not compete for the same places in the cache.
fn block_count(guesses: usize) -> usize {
    guesses.div_ceil(LANES) | 1
}

/// The symbols of `words`, laid out for the kernels.
pub(super) fn columns<T: Lane>(
    position: &Position,
    words: &[Word],
    blocks: usize,
) -> Vec<Block<T>> {
    let mut columns = vec![Block::default(); position.length * blocks];
    for (lane, &word) in words.iter().enumerate() {
        for (at, &symbol) in position.spelling(word).iter().enumerate() {
            columns[at * blocks + lane / LANES].0[lane % LANES] = T::wrap(symbol);
        }
    }
    columns
}

pub(super) fn score_row<T: Lane>(
    level: Level,
    position: &Position,
    secret: Word,
    columns: &[Block<T>],
    hints: &mut [Block<T>],
) {
    let weights = Weights::new(position.scoring, position.length);
    dispatch!(level, simd => weights.score(simd, position.spelling(secret), columns, hints));
}

/// The symbols, from the one that the guesses use most.
fn commonest(position: &Position) -> Vec<usize> {
    let words = 0..position.guess_count as Word;
    let mut uses = vec![0u32; position.symbol_count()];
    for &symbol in words.flat_map(|word| position.spelling(word)) {
        uses[symbol as usize] += 1;
    }
    let mut commonest: Vec<usize> = (0..uses.len()).collect();
    commonest.sort_by_key(|&symbol| std::cmp::Reverse(uses[symbol]));
    commonest
}

/// Orders the guesses so that a block's words share their commonest letters, with the words
/// that repeat a letter last. Whole blocks are then illegal, or hopeless, together.
fn arrange(position: &Position, commonest: &[usize]) -> Vec<Word> {
    let words = 0..position.guess_count as Word;
    if position.scoring == Scoring::Pegs {
        return words.collect();
    }
    let mut bits = vec![0u32; commonest.len()];
    for (rank, &symbol) in commonest.iter().take(31).enumerate() {
        bits[symbol] = 1 << (31 - rank);
    }
    let keyed = |word: Word| {
        let letters =
            (position.spelling(word).iter()).fold(0, |set, &symbol| set | bits[symbol as usize]);
        let repeats = position.length as u64 - u64::from(letters.count_ones());
        repeats.min(1) << 63 | u64::from(letters) << 31 | u64::from(word)
    };
    let mut keys: Vec<u64> = words.map(keyed).collect();
    keys.sort_unstable();
    keys.into_iter()
        .map(|key| key as Word & Word::MAX >> 1)
        .collect()
}
