//! Numbers that look random, but are the same on every run.

/// A hash so long that it stands in for what was hashed.
pub(crate) type Key = u128;

/// A well-mixed key for a number (two rounds of SplitMix64).
pub(crate) fn scramble(number: u64) -> Key {
    let mix = |mut bits: u64| {
        bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        Key::from(bits ^ bits >> 31)
    };
    mix(number.wrapping_add(0x9E37_79B9_7F4A_7C15)) << 64 | mix(number ^ 0xD1B5_4A32_D192_ED03)
}
