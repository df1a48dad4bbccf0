//! Text files that programs write: exports and strategies.

use std::borrow::Cow;
use std::fmt;

/// The bytes are not text, from this line on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    pub line: usize,
}

impl fmt::Display for NotText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line;
        write!(
            f,
            "Line {line}: It is not text in UTF-8. Save the file as UTF-8."
        )
    }
}

/// UTF-8, or the UTF-16 that Windows PowerShell makes of redirected output. A byte-order mark stays.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [b' '..=b'~', 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, b' '..=b'~', ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
                let before = bytes[..error.valid_up_to()].iter();
                NotText {
                    line: before.filter(|&&byte| byte == b'\n').count() + 1,
                }
            });
        }
    };
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    Ok(char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect())
}
