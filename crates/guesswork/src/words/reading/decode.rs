//! From bytes to text, whatever program saved them.

use std::borrow::Cow;

use super::faulty;
use crate::error::{Error, Result};

/// How files that are mistaken for lists begin.
const FOREIGN: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "an office document or a zip archive"),
    (b"\xd0\xcf\x11\xe0", "an old office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF", "a PDF document"),
    (b"{\\rtf", "a rich text document"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "an XML document"),
];

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    for (magic, what) in FOREIGN {
        let start = bytes.trim_ascii_start().get(..magic.len());
        if start.is_some_and(|start| start.eq_ignore_ascii_case(magic)) {
            return Err(not_text(what));
        }
    }
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8_or_legacy(rest),
        _ if bytes.contains(&0) => unmarked_utf16(bytes).ok_or_else(binary)?.into(),
        _ => utf8_or_legacy(bytes),
    };
    // A stray control character spoils one entry. Only many of them mean that this is not text.
    let controls = text.chars().filter(|&c| is_binary(c)).count();
    if text.contains('\0') || controls > 8 && controls > text.len() / 20 {
        return Err(binary());
    }
    Ok(text)
}

fn not_text(what: &str) -> Error {
    faulty(format!(
        "The list is {what}, not plain text. Save the words as plain text or CSV, in UTF-8."
    ))
}

fn binary() -> Error {
    not_text("binary data")
}

fn is_binary(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}

/// Spaces, line ends and Latin letters have a zero byte, whose place gives the byte order.
fn unmarked_utf16(bytes: &[u8]) -> Option<String> {
    let zeros = |at: usize| bytes.chunks_exact(2).filter(|unit| unit[at] == 0).count();
    let (big, little) = (zeros(0), zeros(1));
    let order = if big > little {
        u16::from_be_bytes
    } else {
        u16::from_le_bytes
    };
    // Nearly any bytes decode to Chinese letters, but then with hardly a separator among them.
    let has_separators = big.max(little) > (bytes.len() / 50).max(1);
    let is_faulty = |c| is_binary(c) || c == char::REPLACEMENT_CHARACTER;
    has_separators
        .then(|| utf16(bytes, order))
        .filter(|text| !text.contains(is_faulty))
}

/// UTF-8, Windows-1252, or a UTF-8 file to which some lines in Windows-1252 were added.
fn utf8_or_legacy(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let accented = || lines().filter(|line| !line.is_ascii());
    let in_utf8 = accented().filter(|line| str::from_utf8(line).is_ok());
    if in_utf8.count() * 2 < accented().count() {
        return windows_1252(bytes);
    }
    let decode = |line| str::from_utf8(line).map_or_else(|_| windows_1252(line), Cow::Borrowed);
    Cow::Owned(lines().map(decode).collect())
}

/// A crate for this would add its tables for every other encoding to the page's download.
fn windows_1252(bytes: &[u8]) -> Cow<'_, str> {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let decode = |&byte: &u8| {
        let special = byte
            .checked_sub(0x80)
            .and_then(|at| FROM_0X80.chars().nth(at.into()));
        special.unwrap_or(byte.into())
    };
    Cow::Owned(bytes.iter().map(decode).collect())
}
