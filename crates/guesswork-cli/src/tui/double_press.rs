//! A double press is one press: a control that has just appeared does not take a key or a click
//! that was meant for the one before it.

use std::time::{Duration, Instant};

use super::input::Input;

/// Longer than a double click or a bouncing finger, and shorter than reading a new screen.
const WINDOW: Duration = Duration::from_millis(300);

pub(super) struct Press {
    /// The key, or the place of the click.
    pub input: Input,
    /// For a click, what was drawn there.
    pub meaning: Option<Input>,
    pub time: Instant,
}

#[derive(Default)]
pub(super) struct DoublePress {
    /// The last press that counted, and whether it brought other controls.
    last: Option<(Press, bool)>,
}

impl DoublePress {
    pub(super) fn note(&mut self, press: Press, replaced_controls: bool) {
        self.last = Some((press, replaced_controls));
    }

    pub(super) fn is_echo(&mut self, press: &Press) -> bool {
        let Some((last, replaced_controls)) = &mut self.last else {
            return false;
        };
        let is_same = press.input == last.input;
        // The mouse may slip by a cell between two clicks.
        let are_clicks = matches!(
            (&press.input, &last.input),
            (Input::Click(_), Input::Click(_))
        );
        let is_echo = press.time.saturating_duration_since(last.time) < WINDOW
            && match replaced_controls {
                true => is_same || are_clicks,
                false => is_same && press.meaning != last.meaning,
            };
        if is_echo {
            // So a key that is held down counts once, too.
            last.time = press.time;
        }
        is_echo
    }
}
