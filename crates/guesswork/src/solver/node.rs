//! A position within the search, and what all threads share.

use std::borrow::Cow;
use std::sync::atomic::AtomicU64;

use super::cost::binding;
use super::memo::{Key, Memo, scramble};
use super::position::{Position, Word};
use super::symmetry::Symmetry;
use super::table::{Hints, Legal, Secret};
use crate::games::mode::Mode;
use crate::games::scoring::Pattern;

#[derive(Clone)]
pub(super) struct Node<'a> {
    /// In ascending order, so the first wins ties.
    pub secrets: &'a [Secret],
    /// As [`binding`] gives them.
    pub tries: u32,
    pub legal: Cow<'a, [Legal]>,
    /// No guess makes more parts.
    pub parts: u32,
    pub symmetry: Option<&'a Symmetry>,
    pub key: Key,
}

pub(super) struct Shared {
    pub table: Box<dyn Hints>,
    pub memo: Memo,
    /// How many guesses have been weighed: the measure of a search's work.
    pub nodes: AtomicU64,
    secrets: Vec<Secret>,
    /// A set's key is the sum of its secrets' keys.
    keys: Vec<Key>,
    symmetry: Option<Symmetry>,
}

/// Keep the numbers that are hashed for tries and for legal guesses apart from those of secrets.
const TRIES_TAG: u64 = 1 << 62;
const LEGAL_TAG: u64 = 1 << 63;

impl Shared {
    pub(super) fn new(position: &Position, table: Box<dyn Hints>, memo: Memo) -> Self {
        let secrets: Vec<Secret> = (0..position.secrets.len() as Secret).collect();
        Self {
            table,
            memo,
            nodes: AtomicU64::new(0),
            keys: secrets
                .iter()
                .map(|&secret| scramble(secret.into()))
                .collect(),
            secrets,
            symmetry: Symmetry::of(position),
        }
    }

    pub(super) fn root(&self, position: &Position) -> Node<'_> {
        Node {
            secrets: &self.secrets,
            // Not only useful guesses are asked about here, so any limit may bind.
            tries: position.tries,
            legal: Cow::Borrowed(self.table.all()),
            parts: position.most_parts(),
            symmetry: self.symmetry.as_ref(),
            key: 0,
        }
    }

    /// The position after `guess` got `hint` from `secrets`, still without its symmetry.
    pub(super) fn child<'a>(
        &self,
        position: &Position,
        parent: &'a Node,
        guess: Word,
        hint: Pattern,
        secrets: &'a [Secret],
    ) -> Node<'a> {
        let tries = binding(parent.tries - 1, secrets.len());
        let mut key = self
            .key_of(secrets)
            .wrapping_add(scramble(TRIES_TAG | u64::from(tries)));
        let legal = if position.mode == Mode::Normal {
            Cow::Borrowed(&*parent.legal)
        } else {
            let legal = self.table.narrow(position, &parent.legal, guess, hint);
            for Legal { block, mask } in &legal {
                key = key.wrapping_add(scramble(
                    LEGAL_TAG | u64::from(*block) << 32 | u64::from(*mask),
                ));
            }
            Cow::Owned(legal)
        };
        Node {
            secrets,
            tries,
            legal,
            parts: parent.parts,
            symmetry: None,
            key,
        }
    }

    pub(super) fn key_of(&self, secrets: &[Secret]) -> Key {
        (secrets.iter()).fold(0, |key: Key, &secret| {
            key.wrapping_add(self.keys[secret as usize])
        })
    }
}
