//! What the player does, whether by key, mouse or paste.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use guesswork_app::round::Intent;
use ratatui::layout::Position;

/// Longer pastes are cut: no guess or hint comes near this.
const MAX_PASTED: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Input {
    Char(char),
    Ctrl(char),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    /// By this many lines; upwards is negative.
    Scroll(isize),
    Paste(String),
    /// Becomes the input that was drawn at this place.
    Click(Position),
    /// A click on a row of a list.
    Row(usize),
    /// A click on one of several things side by side.
    Column(usize),
    /// A click on a part of a round.
    Intent(Box<Intent>),
}

impl Input {
    pub(super) fn of(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::of_key(key),
            Event::Paste(text) => Some(Self::Paste(text.chars().take(MAX_PASTED).collect())),
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Self::Scroll(-1)),
                MouseEventKind::ScrollDown => Some(Self::Scroll(1)),
                _ => None,
            },
            _ => None,
        }
    }

    fn of_key(key: KeyEvent) -> Option<Self> {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        let alt = key.modifiers.contains(KeyModifiers::ALT);
        Some(match key.code {
            // Windows reports AltGr as both, and gives a key's plain letter where it types nothing.
            KeyCode::Char(sign) if control && alt && !sign.is_ascii_alphanumeric() => {
                Self::Char(sign)
            }
            KeyCode::Char(_) if alt => return None,
            KeyCode::Char(letter) if !control => Self::Char(letter),
            KeyCode::Char('h') => Self::Backspace,
            KeyCode::Char('j') => Self::Enter,
            KeyCode::Char(letter) => Self::Ctrl(letter.to_ascii_lowercase()),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace | KeyCode::Delete => Self::Backspace,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::PageUp => Self::Scroll(-5),
            KeyCode::PageDown => Self::Scroll(5),
            KeyCode::F(1) => Self::Char('?'),
            _ => return None,
        })
    }

    /// The tab that this input moves to from `index`.
    pub(super) fn sideways(&self, index: usize, count: usize) -> Option<usize> {
        match *self {
            Self::Left | Self::BackTab => Some(cycled(index, -1, count)),
            Self::Right | Self::Tab => Some(cycled(index, 1, count)),
            Self::Column(column) if column < count => Some(column),
            _ => None,
        }
    }

    /// The same input, with a letter in lower case: commands ignore Caps Lock.
    pub(super) fn folded(&self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            other => other.clone(),
        }
    }
}

impl From<Intent> for Input {
    fn from(intent: Intent) -> Self {
        Self::Intent(Box::new(intent))
    }
}

/// `index` moved by `step` among `count` things, round the ends.
pub(super) fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_gr_types_its_letter_and_alt_types_nothing() {
        let typed = |sign, held| Input::of(Event::Key(KeyEvent::new(KeyCode::Char(sign), held)));
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(typed('ł', alt_gr), Some(Input::Char('ł')));
        assert_eq!(typed('c', alt_gr), None);
        assert_eq!(typed('c', KeyModifiers::ALT), None);
    }
}
