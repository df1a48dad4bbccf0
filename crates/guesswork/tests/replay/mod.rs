//! A solution's whole tree, played against every secret without the help of the solver or `verify`.

use std::collections::HashMap;

use guesswork::{Hint, Rules, Session, Solution};

/// Where a game stands: at its start, or after an earlier decision and its hint.
type Way = Option<(usize, Hint)>;

/// Checks that the lines make one legal strategy, that it has the figures claimed for it, and that
/// its file holds the same lines.
pub(crate) fn check_whole_tree(rules: &Rules, solution: &Solution) {
    let mut decisions = HashMap::new();
    let (mut histogram, mut total, mut winning_lines) = (Vec::new(), 0, Vec::new());
    for secret in (0..).map_while(|index| rules.secret(index)) {
        let line = solution.line(&secret).unwrap();
        assert_eq!(line[0], solution.opener);
        check_line(rules, &secret, &line, &mut decisions);
        total += line.len() as u128;
        if line.last() == Some(&secret) {
            histogram.resize(histogram.len().max(line.len()), 0);
            histogram[line.len() - 1] += 1;
            winning_lines.push((secret, line));
        } else {
            assert_eq!(
                Some(line.len() as u32),
                rules.tries(),
                "it gave up on {secret}"
            );
        }
    }
    let figures = (winning_lines.len() as u128, total, &histogram);
    assert_eq!(
        figures,
        (solution.found, solution.total, &solution.histogram)
    );

    let file = solution.strategy().unwrap();
    let mut written: Vec<&str> = file.lines().collect();
    let mut played: Vec<String> = winning_lines
        .iter()
        .map(|(_, line)| line.join(","))
        .collect();
    written.sort_unstable();
    played.sort_unstable();
    assert_eq!(written, played);

    let verified = rules.verify(&file).unwrap();
    assert_eq!(
        figures,
        (verified.found, verified.total, &verified.histogram)
    );
    for (secret, line) in winning_lines {
        assert_eq!(verified.line(&secret).unwrap(), line);
    }
}

/// Each guess must follow from the hints alone, and be one that a round accepts.
fn check_line(
    rules: &Rules,
    secret: &str,
    line: &[String],
    decisions: &mut HashMap<Way, (usize, String)>,
) {
    let mut record = Session::play(rules, secret).unwrap().record();
    let mut way = None;
    for guess in line {
        let count = decisions.len();
        let (decision, made) = decisions.entry(way).or_insert_with(|| {
            let accepted = Session::replay(&record).unwrap().guess(guess);
            assert!(accepted.is_ok(), "{guess} in {line:?}: {accepted:?}");
            (count, guess.clone())
        });
        assert_eq!(made, guess, "{line:?} depends on more than the hints");
        way = Some((*decision, rules.hint(secret, guess).unwrap()));
        record.turns.push((guess.clone(), None));
    }
}
