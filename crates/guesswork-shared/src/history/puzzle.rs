//! Puzzle codes: the rules and the secret in a few letters that do not show them.

use guesswork::{Game, Options, Rules, Session, Tries};

use super::settings;
use super::setup::own_list;
use super::{Fault, armor};

/// The first byte holds the game's row, this flag, and the secret's spelling in its two low bits.
const HAS_SETTINGS: u8 = 0b100;
const GAME_SHIFT: u8 = 3;
/// A secret in one of these alphabets is packed as a number; any other follows as UTF-8.
const ALPHABETS: [&str; 2] = ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789-"];
const GROUP: usize = 5;

/// The code of a round's puzzle; `None` while its secret is not settled. For a secret of the
/// person's choosing, pass a fresh [`Session::play`].
///
/// A code carries no word list: where the round had the user's own, or a secret that no built-in
/// word could lead to, any letters are allowed as guesses.
pub fn code(session: &Session) -> Option<String> {
    let secret = session.record().secret?;
    let mut options = session.rules().options().clone();
    let game = options.game;
    options.any_letters |= !secret.is_ascii()
        || settings::of(game).any(|(_, setting)| own_list(setting, &options).is_some());
    let mut usual = baseline(game, &secret).ok()?;
    usual.tries = usual_tries(&options)?;

    let (mut rows, mut values) = (0, Vec::new());
    for (row, setting) in settings::of(game) {
        let number = (setting.get)(&options);
        if number != (setting.get)(&usual) {
            rows |= 1 << row;
            // Zigzag, so that a small negative number is short too.
            write_number(&mut values, (number << 1 ^ number >> 63) as u64);
        }
    }
    let (spelling, packed) = pack(&secret);
    let mut bytes =
        vec![(Game::ALL.iter().position(|&known| known == game)? as u8) << GAME_SHIFT | spelling];
    if rows != 0 {
        bytes[0] |= HAS_SETTINGS;
        write_number(&mut bytes, rows);
    }
    let text = armor::seal(&[bytes, values, packed].concat());
    let groups = text.len().div_ceil(GROUP);
    let group = |at: usize| &text[text.len() * at / groups..text.len() * (at + 1) / groups];
    Some((0..groups).map(group).collect::<Vec<_>>().join("-"))
}

/// A fresh round of the puzzle in `code`, which may also be a link that ends in it.
pub fn session(code: &str) -> Result<Session, Fault> {
    // Copying from a message often takes a quotation mark or a full stop along.
    let code = code.trim_matches(|c: char| !c.is_alphanumeric());
    let code = code.rsplit(['#', '=', '/']).next().unwrap_or(code);
    let bytes = armor::open(code).ok_or_else(|| {
        Fault::new("That is not a puzzle code. Look for a mistyped or missing letter.")
    })?;
    read(&bytes).ok_or_else(|| {
        Fault::new("That puzzle code is damaged, or needs a newer release of Guesswork.")
    })
}

fn read(bytes: &[u8]) -> Option<Session> {
    let (&first, mut rest) = bytes.split_first()?;
    let game = *Game::ALL.get(usize::from(first >> GAME_SHIFT))?;
    let mut rows = if first & HAS_SETTINGS == 0 {
        0
    } else {
        read_number(&mut rest)?
    };
    let mut changes = Vec::new();
    for (row, setting) in settings::of(game) {
        if rows & 1 << row != 0 {
            rows ^= 1 << row;
            let zigzag = read_number(&mut rest)?;
            changes.push((setting, (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64)));
        }
    }
    let secret = unpack(first & (HAS_SETTINGS - 1), rest).filter(|_| rows == 0)?;
    let mut options = baseline(game, &secret).ok()?;
    for (setting, number) in changes {
        (setting.set)(&mut options, number)?;
    }
    Session::play(&Rules::new(options).ok()?, &secret).ok()
}

/// The options that a code need not spell out.
fn baseline(game: Game, secret: &str) -> Result<Options, guesswork::Error> {
    let mut options = Options::new(game);
    options.take_length_from(secret)?;
    Ok(options)
}

fn usual_tries(options: &Options) -> Option<Tries> {
    let mut options = options.clone();
    options.tries = Tries::Usual;
    Some(Rules::new(options).ok()?.options().tries)
}

/// The spelling, and the secret in it: a bijective numeral, so that its length needs no room.
fn pack(secret: &str) -> (u8, Vec<u8>) {
    for (spelling, alphabet) in (0..).zip(ALPHABETS) {
        let push = |number: u128, symbol| {
            number
                .checked_mul(alphabet.len() as u128)?
                .checked_add(alphabet.find(symbol)? as u128 + 1)
        };
        if let Some(number) = secret.chars().try_fold(0, push) {
            return (
                spelling,
                number
                    .to_be_bytes()
                    .into_iter()
                    .skip_while(|&byte| byte == 0)
                    .collect(),
            );
        }
    }
    (ALPHABETS.len() as u8, secret.into())
}

fn unpack(spelling: u8, bytes: &[u8]) -> Option<String> {
    if usize::from(spelling) == ALPHABETS.len() {
        return String::from_utf8(bytes.into()).ok();
    }
    let alphabet = ALPHABETS.get(usize::from(spelling))?.as_bytes();
    let mut number = bytes.iter().try_fold(0u128, |number, &byte| {
        Some(number.checked_mul(256)? | u128::from(byte))
    })?;
    let mut secret = String::new();
    while let Some(below) = number.checked_sub(1) {
        secret.insert(
            0,
            alphabet[(below % alphabet.len() as u128) as usize].into(),
        );
        number = below / alphabet.len() as u128;
    }
    Some(secret)
}

/// LEB128: seven bits a byte, lowest first.
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
