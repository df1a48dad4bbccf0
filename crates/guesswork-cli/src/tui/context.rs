//! What the application lends to a screen, and what a screen may ask of it.

use guesswork::internal::Preset;

use super::search::Searcher;
use super::theme::Theme;
use crate::plan::Plan;
use crate::store::Store;

pub(super) struct Context {
    pub store: Store,
    pub searcher: Searcher,
    pub theme: Theme,
}

pub(super) enum Action {
    Stay,
    Home,
    Statistics,
    Help,
    Play(Box<Plan>),
    /// The same game, at another level if one is given.
    PlayAgain(Option<&'static Preset>),
    /// The unfinished round at this place in their list.
    Resume(usize),
    Discard(usize),
    Copy(String),
    Quit,
}
