//! Bytes as text that survives being typed, read aloud or put in a link: scrambled, checksummed,
//! and spelled in Crockford's base 32.

use std::sync::LazyLock;

use crc::{CRC_16_IBM_3740, Crc, NoTable};
use data_encoding::{Encoding, Specification};

use super::mix::mix;

/// It reads small letters too, and O, I and L as the digits that they resemble.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut crockford = Specification::new();
    crockford.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    crockford.translate.from = "abcdefghjkmnpqrstvwxyzOoIiLl".into();
    crockford.translate.to = "ABCDEFGHJKMNPQRSTVWXYZ001111".into();
    crockford.encoding().expect("the alphabet is sound")
});

/// Also known as CRC-16/CCITT-FALSE. It catches every fault within three neighbouring digits.
const CHECKSUM: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);

/// The bytes as digits and capitals, of which a glance shows nothing. It is not encryption.
pub fn seal(bytes: &[u8]) -> String {
    let mut bytes = bytes.to_vec();
    // One pass each way, so that every byte depends on all the others.
    chain(bytes.iter_mut(), Direction::Hide);
    chain(bytes.iter_mut().rev(), Direction::Hide);
    bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
    BASE_32.encode(&bytes)
}

/// The bytes that [`seal`] took; `None` if the text is damaged. Case, spaces and dashes do not
/// matter, and O, I and L are read as the digits that they resemble.
pub fn open(text: &str) -> Option<Vec<u8>> {
    // Messengers turn hyphens into dashes.
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
    let bytes = BASE_32
        .decode(text.replace(is_filler, "").as_bytes())
        .ok()?;
    let (body, sum) = bytes.split_last_chunk()?;
    if CHECKSUM.checksum(body).to_be_bytes() != *sum {
        return None;
    }
    let mut bytes = body.to_vec();
    chain(bytes.iter_mut().rev(), Direction::Reveal);
    chain(bytes.iter_mut(), Direction::Reveal);
    Some(bytes)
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
