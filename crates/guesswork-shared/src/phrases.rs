//! Numbers in English.

/// A count with commas between thousands.
pub fn grouped(count: u128) -> String {
    let digits = count.to_string();
    let mut text = String::new();
    for (at, digit) in digits.char_indices() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 word" or "1,200 words".
pub fn counted(count: u128, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

pub fn tries(count: u128) -> String {
    counted(count, "try", "tries")
}

pub fn guesses(count: u128) -> String {
    counted(count, "guess", "guesses")
}

/// A chance from 0 to 1. It never rounds to certain or to impossible.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        share if share > 0.0 && share < 0.1 => "under 0.1%".into(),
        share if share > 99.9 && share < 100.0 => "over 99.9%".into(),
        share => format!("{}%", format!("{share:.1}").trim_end_matches(".0")),
    }
}

/// Two decimals and a sign, which a zero goes without.
pub fn signed(amount: f64) -> String {
    if amount.abs() < 0.005 {
        "0.00".into()
    } else {
        format!("{amount:+.2}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_well() {
        assert_eq!(
            [0, 999, 1000, 1234567].map(grouped),
            ["0", "999", "1,000", "1,234,567"]
        );
        assert_eq!(
            [0.0, 0.0001, 0.5, 0.875, 0.9999, 1.0].map(percent),
            ["0%", "under 0.1%", "50%", "87.5%", "over 99.9%", "100%"]
        );
        assert_eq!([-0.001, 0.5, -1.0].map(signed), ["0.00", "+0.50", "-1.00"]);
    }
}
