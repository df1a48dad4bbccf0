//! Weights as whole numbers, so that the search stays exact.

/// What the weights of one position may add up to. Costs then fit their integer.
const MOST: f64 = 1e7;

/// Positive weights as whole numbers from 1 in the same proportions; none if they are all equal.
/// Where no power of ten makes them whole within [`MOST`], they are rounded.
pub(crate) fn whole(weights: &[f64]) -> Vec<u32> {
    if weights.iter().all(|&weight| weight == weights[0]) {
        return Vec::new();
    }
    // Shares of the heaviest, since the sum itself might overflow.
    let heaviest = weights.iter().copied().fold(0.0, f64::max);
    let shares: f64 = weights.iter().map(|weight| weight / heaviest).sum();
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-9 * number;
    let exact = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0))
        .take_while(|scale| scale * heaviest * shares <= MOST)
        .find(|scale| weights.iter().all(|weight| is_whole(weight * scale)));
    let top = exact.map_or(MOST / shares, |scale| heaviest * scale);
    let scaled = |weight: &f64| ((weight / heaviest * top).round() as u32).max(1);
    weights.iter().map(scaled).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn proportions_are_kept_exactly_where_they_fit() {
        assert_eq!(whole(&[620.0, 1.0]), [620, 1]);
        assert_eq!(whole(&[0.82, 0.016, 0.001]), [820, 16, 1]);
        assert_eq!(whole(&[0.3; 4]), [0u32; 0]);
    }

    #[test]
    fn the_rest_are_rounded_and_none_is_lost() {
        assert_eq!(whole(&[3e10, 1e10, 2.0]), [7_500_000, 2_500_000, 1]);
        assert_eq!(whole(&[f64::MAX, f64::MAX, 1.0]), [5_000_000, 5_000_000, 1]);
        assert_eq!(whole(&[5e-324, 15e-324]), [2_500_000, 7_500_000]);
    }
}
