//! From bytes to text, whatever program saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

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
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        None if bytes.contains(&0) => unmarked_utf16(bytes).unwrap_or(Cow::Borrowed("\0")),
        None => str::from_utf8(bytes).map_or_else(|_| legacy(bytes), Cow::Borrowed),
    };
    // A stray control character spoils one entry. Only many of them mean that this is not text.
    let controls = text.chars().filter(|&c| is_binary(c)).count();
    if text.contains('\0') || controls > 8 && controls > text.len() / 20 {
        return Err(not_text("binary data"));
    }
    Ok(text)
}

fn not_text(what: &str) -> Error {
    faulty(format!(
        "The list is {what}, not plain text. Save the words as plain text or CSV, in UTF-8."
    ))
}

fn is_binary(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

/// Spaces, line ends and Latin letters have a zero byte, whose place gives the byte order.
fn unmarked_utf16(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let zeros = |at: usize| bytes.chunks_exact(2).filter(|unit| unit[at] == 0).count();
    let (big, little) = (zeros(0), zeros(1));
    let encoding = if big > little { UTF_16BE } else { UTF_16LE };
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    // Nearly any bytes decode to Chinese letters, but then with hardly a separator among them.
    let is_plausible = big.max(little) * 25 >= bytes.len() / 2 && big.max(little) > 1;
    (is_plausible && !text.contains(is_binary)).then_some(text)
}

/// Windows-1252, or a UTF-8 file to which some lines in Windows-1252 were added.
fn legacy(bytes: &[u8]) -> Cow<'_, str> {
    let windows = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let accented = || lines().filter(|line| !line.is_ascii());
    let in_utf8 = accented().filter(|line| str::from_utf8(line).is_ok());
    if in_utf8.count() * 2 < accented().count() {
        return windows(bytes);
    }
    let decode = |line| str::from_utf8(line).map_or_else(|_| windows(line), Cow::Borrowed);
    Cow::Owned(lines().map(decode).collect())
}
