//! The secrets that are still possible.

use std::collections::BTreeMap;

use super::interval::Interval;
use super::scoring::Pattern;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Possible {
    /// Numbers are never listed, so that any range is instant.
    Numbers(Interval),
    /// Words or codes, sorted.
    Listed(Vec<String>),
}

impl Possible {
    pub(crate) fn count(&self) -> u128 {
        match self {
            Possible::Numbers(interval) => interval.count(),
            Possible::Listed(secrets) => secrets.len() as u128,
        }
    }

    /// The first secrets, `limit` at most.
    pub(crate) fn first(&self, limit: usize) -> Vec<String> {
        match self {
            Possible::Numbers(interval) => interval
                .numbers()
                .take(limit)
                .map(|n| n.to_string())
                .collect(),
            Possible::Listed(secrets) => secrets.iter().take(limit).cloned().collect(),
        }
    }

    /// How many secrets would give each hint to `guess`, which `score` holds against a secret.
    /// No part is empty.
    pub(crate) fn split(
        &self,
        guess: &str,
        score: impl Fn(&str) -> Pattern,
    ) -> BTreeMap<Pattern, u128> {
        match self {
            Possible::Numbers(interval) => interval.split(guess),
            Possible::Listed(secrets) => {
                let mut parts = BTreeMap::new();
                for secret in secrets {
                    *parts.entry(score(secret)).or_default() += 1;
                }
                parts
            }
        }
    }
}
