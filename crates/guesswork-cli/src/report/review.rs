//! A review: a table of turns, remarks on them, and one closing sentence.

use guesswork_app::screens::review::ReviewScreen;
use guesswork_app::wording::phrases::capitalized;

use super::table;

pub(crate) fn lines(review: &ReviewScreen) -> Vec<String> {
    let luck = capitalized(&review.luck_label);
    let mut rows = vec![table::header(&[
        "Turn", "Guess", "Hint", "Before", "After", "Best", "Cost", &luck, "",
    ])];
    let mut remarks = Vec::new();
    for (grade, number) in review.grades.iter().cloned().zip(1..) {
        rows.push(vec![
            format!("#{number}"),
            grade.guess,
            grade.hint,
            grade.before,
            grade.after,
            grade.best,
            grade.cost.text,
            grade.luck.text,
            if grade.proven { "" } else { "estimate" }.into(),
        ]);
        if !grade.remarks.is_empty() {
            remarks.push(format!("Turn {number}: {}", grade.remarks.join(" ")));
        }
    }
    let mut lines = table::lines("<<<>><>><", &rows);
    lines.push(String::new());
    lines.extend(remarks);
    lines.push(review.verdict.clone());
    lines
}
