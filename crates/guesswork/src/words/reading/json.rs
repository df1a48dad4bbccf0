//! A JSON array of strings.

use serde_json::{Deserializer, Value};

use super::collector::Collector;
use super::faulty;
use crate::error::Result;

/// A heading such as `[animals]` is not JSON.
pub(super) fn is_json(text: &str) -> bool {
    let Some(inside) = after_remarks(text).strip_prefix(['[', '{']) else {
        return false;
    };
    let inside = inside.trim_start();
    inside.starts_with(['"', '[', ']', '{', '}'])
        || !inside.starts_with(char::is_alphabetic) && text.trim_end().ends_with(']')
        || inside.starts_with("null")
}

/// Skips comments, and the fence of an array that was copied out of Markdown.
fn after_remarks(text: &str) -> &str {
    let mut rest = text.trim_start();
    while ["#", "//", "```"].iter().any(|mark| rest.starts_with(mark)) {
        rest = rest
            .trim_start_matches(|c| c != '\n' && c != '\r')
            .trim_start();
    }
    rest
}

/// Takes the elements one by one, so that a huge array needs no tree in memory.
pub(super) fn read(text: &str, collector: &mut Collector) -> Result<()> {
    let fault_at = |rest: &str| {
        let line = 1 + text[..text.len() - rest.len()].matches('\n').count();
        faulty(format!(
            "The list starts like JSON, but at line {line} it is not an array of strings. \
             Write it as [\"apple\", \"berry\"], or with one word a line."
        ))
    };
    let start = after_remarks(text);
    let mut rest = start.strip_prefix('[').ok_or_else(|| fault_at(start))?;
    loop {
        rest = rest.trim_start();
        if let Some(after) = rest.strip_prefix(']') {
            let after = after_remarks(after);
            return match after {
                "" => Ok(()),
                _ => Err(fault_at(after)),
            };
        }
        if rest.starts_with(['[', '{']) {
            return Err(fault_at(rest));
        }
        let mut values = Deserializer::from_str(rest).into_iter();
        match values.next() {
            Some(Ok(Value::String(entry))) => collector.add(&entry),
            Some(Ok(Value::Number(number))) => collector.add(&number.to_string()),
            Some(Ok(other)) => collector.add_non_word(&other.to_string()),
            _ => return Err(fault_at(rest)),
        }
        rest = rest[values.byte_offset()..].trim_start();
        if !rest.starts_with(']') {
            rest = rest.strip_prefix(',').ok_or_else(|| fault_at(rest))?;
        }
    }
}
