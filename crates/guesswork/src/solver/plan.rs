//! Turning what the search found into a strategy.

use super::budget::{Budget, Stopped};
use super::cost::{Cost, UNKNOWN, floor_by_size, forced};
use super::node::Node;
use super::position::Word;
use super::rough::{Pending, Rough};
use super::scan::Wanted;
use super::tree::{Step, Tree};
use super::worker::Worker;
use crate::games::scoring::Pattern;

/// How the guesses of a strategy are picked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pick {
    /// Among the best, the winner of the tie. This searches, and never depends on the memo's state.
    Perfect,
    /// The best that the memo holds. This is quick, and ignores the budget.
    Remembered,
}

impl Worker<'_> {
    pub(super) fn plan(&mut self, opener: Word, pick: Pick) -> Result<Tree, Stopped> {
        let mut tree = Tree::default();
        let root = self.job.shared.root(self.job.position);
        self.extend(&mut tree, &root, (0, 0), opener, pick)?;
        Ok(tree)
    }

    /// Appends `guess`, made at `node` after so many guesses and such a hint, and all that follows.
    fn extend(
        &mut self,
        tree: &mut Tree,
        node: &Node,
        (depth, after): (u32, Pattern),
        guess: Word,
        pick: Pick,
    ) -> Result<(), Stopped> {
        let (position, shared) = (self.job.position, self.job.shared);
        let word = |secret: &u32| position.secrets[*secret as usize];
        self.split(node.secrets, guess);
        let members = self.splitter.sort(node.secrets);
        let mut parts = self.splitter.parts.clone();
        let count = parts.len();
        parts.retain(|part| part.hint != position.winning());
        tree.0.push(Step {
            depth,
            after,
            guess,
            wins: parts.len() < count,
        });
        if node.tries == 1 {
            return Ok(());
        }
        let symmetry = node
            .symmetry
            .and_then(|it| it.after(position.spelling(guess)));
        for part in parts {
            let (secrets, way) = (part.of(&members), (depth + 1, part.hint));
            if forced(part.size, node.tries - 1).is_some() {
                let child = Node {
                    secrets,
                    tries: node.tries - 1,
                    legal: (&[][..]).into(),
                    symmetry: None,
                    ..*node
                };
                self.extend(tree, &child, way, word(&secrets[0]), pick)?;
                continue;
            }
            let mut child = shared.child(position, node, guess, part.hint, secrets);
            child.symmetry = symmetry.as_ref();
            let next = match pick {
                Pick::Perfect => Some(self.winner(&mut child)?),
                Pick::Remembered => shared.memo.get(child.key).map(|known| known.guess),
            };
            if let Some(next) = next {
                self.extend(tree, &child, way, next, pick)?;
            } else {
                let secrets = secrets.iter().map(word).collect();
                let mut pending = vec![Pending {
                    secrets,
                    depth: depth + 1,
                    after: part.hint,
                }];
                let breadth = if self.job.budget.is_spent() { 1 } else { 32 };
                Rough::new(position, &Budget::default(), breadth).extend(
                    tree,
                    &mut pending,
                    None,
                )?;
            }
        }
        Ok(())
    }

    /// The best guess that is first in the order of ties.
    fn winner(&mut self, node: &mut Node) -> Result<Word, Stopped> {
        let position = self.job.position;
        let below = self.solve(node, UNKNOWN)? + 1;
        if let Some(known) = self.job.shared.memo.get(node.key) {
            node.parts = node.parts.min(known.parts);
        }
        let candidates = node
            .secrets
            .iter()
            .map(|&secret| position.secrets[secret as usize]);
        if let Some(guess) = self.first_under(node, candidates, below)? {
            return Ok(guess);
        }
        let wanted = Wanted::all_under(below);
        let choices = self
            .scanner
            .shortlist(node, wanted, self.job.budget)?
            .choices;
        let mut others: Vec<Word> = choices.iter().map(|choice| choice.guess).collect();
        others.sort_unstable();
        let winner = self.first_under(node, others.into_iter(), below)?;
        Ok(winner.expect("some guess has the node's cost"))
    }

    fn first_under(
        &mut self,
        node: &Node,
        guesses: impl Iterator<Item = Word>,
        below: Cost,
    ) -> Result<Option<Word>, Stopped> {
        for guess in guesses {
            if self.is_distinct(node, guess) && self.weigh(node, guess, below)? < below {
                return Ok(Some(guess));
            }
        }
        Ok(None)
    }

    /// A lower bound on an opener's cost from the memo alone, for when its search was cut short.
    pub(super) fn proven_so_far(&mut self, opener: Word) -> Cost {
        let (position, shared) = (self.job.position, self.job.shared);
        let root = shared.root(position);
        self.split(root.secrets, opener);
        let members = self.splitter.sort(root.secrets);
        let open = self
            .splitter
            .parts
            .iter()
            .filter(|part| part.hint != position.winning());
        let floors = open.map(|part| {
            forced(part.size, root.tries - 1).unwrap_or_else(|| {
                let child = shared.child(position, &root, opener, part.hint, part.of(&members));
                let lower = shared.memo.get(child.key).map_or(0, |known| known.lower);
                lower.max(floor_by_size(part.size, child.tries, root.parts))
            })
        });
        root.secrets.len() as Cost + floors.sum::<Cost>()
    }
}
