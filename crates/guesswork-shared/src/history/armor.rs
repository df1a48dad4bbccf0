//! Bytes as text that survives being typed, read aloud or put in a link: scrambled, checksummed,
//! and spelled in Crockford's base 32.

use super::mix;

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The bytes as digits and capitals, of which a glance shows nothing. It is not encryption.
pub fn seal(bytes: &[u8]) -> String {
    let mut bytes = bytes.to_vec();
    // One pass each way, so that every byte depends on all the others.
    chain(bytes.iter_mut(), Direction::Hide);
    chain(bytes.iter_mut().rev(), Direction::Hide);
    bytes.extend(checksum(&bytes));
    regroup(&bytes, 8, 5)
        .into_iter()
        .map(|digit| char::from(ALPHABET[usize::from(digit)]))
        .collect()
}

/// The bytes that [`seal`] took; `None` if the text is damaged. Case, spaces and dashes do not
/// matter, and O, I and L are read as the digits that they resemble.
pub fn open(text: &str) -> Option<Vec<u8>> {
    // Messengers turn hyphens into dashes.
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
    let digits: Vec<u8> = text
        .chars()
        .filter(|&c| !is_filler(c))
        .map(digit)
        .collect::<Option<_>>()?;
    let mut bytes = regroup(&digits, 5, 8);
    bytes.truncate(digits.len() * 5 / 8);
    let (body, sum) = bytes.split_last_chunk()?;
    // Spelling the bytes again catches faults in the bits that only fill the last digit.
    if checksum(body) != *sum || regroup(&bytes, 8, 5) != digits {
        return None;
    }
    let mut bytes = body.to_vec();
    chain(bytes.iter_mut().rev(), Direction::Reveal);
    chain(bytes.iter_mut(), Direction::Reveal);
    Some(bytes)
}

fn digit(symbol: char) -> Option<u8> {
    let symbol = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET
        .iter()
        .position(|&known| char::from(known) == symbol)
        .map(|at| at as u8)
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Hide,
    Reveal,
}

/// Masks each byte with a hash of the plain bytes before it.
fn chain<'a>(bytes: impl Iterator<Item = &'a mut u8>, direction: Direction) {
    let mut state = mix(0);
    for byte in bytes {
        let masked = *byte ^ state as u8;
        let plain = if direction == Direction::Hide {
            *byte
        } else {
            masked
        };
        state = mix(state ^ u64::from(plain));
        *byte = masked;
    }
}

/// CRC-16/CCITT-FALSE. It catches every fault within three neighbouring digits.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    let shift = |crc: u16, _| crc << 1 ^ if crc & 0x8000 == 0 { 0 } else { 0x1021 };
    bytes
        .iter()
        .fold(0xffff, |crc, &byte| {
            (0..8).fold(crc ^ u16::from(byte) << 8, shift)
        })
        .to_be_bytes()
}

/// The same bits, highest first, in groups of another width. Zeros fill the last group.
fn regroup(groups: &[u8], from: usize, to: usize) -> Vec<u8> {
    let bit = |at: usize| {
        groups
            .get(at / from)
            .map_or(0, |group| group >> (from - 1 - at % from) & 1)
    };
    let group = |first: usize| (first..first + to).fold(0, |group, at| group << 1 | bit(at));
    (0..groups.len() * from).step_by(to).map(group).collect()
}
