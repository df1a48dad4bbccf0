//! What the player does, whether by key, mouse or paste.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::theme::Shade;

/// Longer pastes are cut: no guess or hint comes near this.
const MAX_PASTED: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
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
            // Windows reports AltGr, which types accented letters, as both.
            KeyCode::Char(letter) if control == alt => Self::Char(letter),
            KeyCode::Char('h') if control => Self::Backspace,
            KeyCode::Char('j') if control => Self::Enter,
            KeyCode::Char(letter) if control => Self::Ctrl(letter.to_ascii_lowercase()),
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

    /// The same input, with a letter in lower case: commands ignore Caps Lock.
    pub(super) fn folded(&self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_ascii_lowercase()),
            other => other.clone(),
        }
    }
}

/// `index` moved by `step` among `count` things, round the ends.
pub(super) fn cycled(index: usize, step: isize, count: usize) -> usize {
    (index as isize + step).rem_euclid(count.max(1) as isize) as usize
}

/// Picks the terminal's answer to [`Self::QUESTION`] out of the keys, as which it arrives. Reading
/// it this way means that a terminal which never answers delays nothing.
#[derive(Default)]
pub(super) struct BackgroundReply {
    text: Option<String>,
}

pub(super) enum Heard {
    SomethingElse,
    Part,
    Whole(Shade),
}

impl BackgroundReply {
    pub(super) const QUESTION: &str = "\x1b]11;?\x1b\\";

    pub(super) fn hear(&mut self, event: &Event) -> Heard {
        const START: &str = "11;rgb";
        let Event::Key(KeyEvent {
            code: KeyCode::Char(sign),
            modifiers,
            ..
        }) = *event
        else {
            return Heard::SomethingElse;
        };
        match (self.text.take(), sign, modifiers) {
            (_, ']', KeyModifiers::ALT) => self.text = Some(String::new()),
            (Some(text), '\\', KeyModifiers::ALT) | (Some(text), 'g', KeyModifiers::CONTROL) => {
                return Heard::Whole(shade(&text).unwrap_or(Shade::Unknown));
            }
            (Some(mut text), ..) if text.len() < 32 => {
                text.push(sign);
                if !START.starts_with(&text) && !text.starts_with(START) {
                    return Heard::SomethingElse;
                }
                self.text = Some(text);
            }
            _ => return Heard::SomethingElse,
        }
        Heard::Part
    }
}

/// Reads `11;rgb:1e1e/1e1e/2e2e`.
fn shade(reply: &str) -> Option<Shade> {
    let mut channels = reply.split_once(':')?.1.split('/');
    let mut channel = || Some(u32::from_str_radix(channels.next()?.get(..1)?, 16).ok()? * 17);
    let brightness = (3 * channel()? + 6 * channel()? + channel()?) / 10;
    Some(if brightness < 128 {
        Shade::Dark
    } else {
        Shade::Light
    })
}
