//! A Windows console reports keys going up as well as down, and sends pasted text as keys.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind};

use crate::tui::input::Input;

/// No typist sends this many keys at one instant.
const SHORTEST_PASTE: usize = 3;

#[derive(Default)]
pub(super) struct Console {
    down: Vec<KeyCode>,
}

impl Console {
    /// Turns events that arrived together into what another terminal would have sent.
    pub(super) fn translate(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let events: Vec<Event> = burst.into_iter().filter_map(|it| self.press(it)).collect();
        let sign = |event: &Event| match Input::of(event.clone())? {
            Input::Char(sign) => Some(sign),
            Input::Enter => Some('\n'),
            Input::Tab => Some('\t'),
            _ => None,
        };
        match events.iter().map(sign).collect::<Option<String>>() {
            Some(text) if events.len() >= SHORTEST_PASTE => vec![Event::Paste(text)],
            _ => events,
        }
    }

    fn press(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else {
            return Some(event);
        };
        let held = self.down.iter().position(|code| *code == key.code);
        if key.kind != KeyEventKind::Release {
            self.down.extend(held.is_none().then_some(key.code));
            return Some(event);
        }
        // Shift may have gone up first, and the key then goes up as another letter.
        if let Some(at) = held.or(self.down.len().checked_sub(1)) {
            self.down.remove(at);
            return None;
        }
        // A letter entered by its Alt code, or pasted from outside the layout, only goes up.
        let is_alt_code = key.code.as_char().is_some_and(|sign| !sign.is_ascii());
        is_alt_code.then(|| Event::Key(KeyEvent::from(key.code)))
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyModifiers;

    use super::*;

    fn key(code: KeyCode, kind: KeyEventKind) -> Event {
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    }

    fn strokes(text: &str) -> Vec<Event> {
        let stroke = |sign| {
            let code = match sign {
                '\n' => KeyCode::Enter,
                _ => KeyCode::Char(sign),
            };
            [KeyEventKind::Press, KeyEventKind::Release].map(|kind| key(code, kind))
        };
        text.chars().flat_map(stroke).collect()
    }

    fn inputs(burst: Vec<Event>) -> Vec<Input> {
        let events = Console::default().translate(burst);
        events.into_iter().filter_map(Input::of).collect()
    }

    #[test]
    fn keys_that_arrive_together_are_a_paste_whose_line_end_sends_nothing() {
        assert_eq!(inputs(strokes("crane\n")), [Input::Paste("crane\n".into())]);
        assert_eq!(inputs(strokes("é\n")), [Input::Char('é'), Input::Enter]);
    }

    #[test]
    fn an_alt_code_is_typed_but_the_key_that_started_the_program_is_not() {
        let up = |code| key(code, KeyEventKind::Release);
        assert_eq!(
            inputs(vec![up(KeyCode::Enter), up(KeyCode::Char('ö'))]),
            [Input::Char('ö')]
        );
    }
}
