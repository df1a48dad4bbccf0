//! One group of the player's statistics.

use guesswork_shared::captions;
use guesswork_shared::history::Group;
use guesswork_shared::phrases::{counted, grouped, percent};

use super::histogram;

pub(crate) fn lines(group: &Group) -> Vec<String> {
    let who = captions::guesser(group.seat);
    let heading = format!("{} ({}){who}", group.game.title(), group.rules);
    let mut details = vec![format!(
        "Played {}, won {} ({}). {}.",
        grouped(group.played.into()),
        grouped(group.won.into()),
        percent(group.won as f64 / group.played as f64),
        streaks(group),
    )];
    let par = group.par.map(captions::par);
    match (group.average(), group.best(), group.worst()) {
        (Some(average), Some(best), Some(worst)) => {
            let own = format!("Average {average:.2} guesses, best {best}, worst {worst}.");
            details.push(par.into_iter().fold(own, |own, par| own + " " + &par));
            let counts: Vec<u128> = group.histogram.iter().map(|&games| games.into()).collect();
            details.extend(histogram::lines(&counts, "Games"));
        }
        _ => details.extend(par),
    }
    [heading]
        .into_iter()
        .chain(details.iter().map(|line| format!("  {line}")))
        .collect()
}

pub(crate) fn streaks(group: &Group) -> String {
    let (one, many) = if group.daily {
        ("day", "days")
    } else {
        ("win", "wins")
    };
    format!(
        "Streak {}, best {}",
        counted(group.streak.into(), one, many),
        grouped(group.best_streak.into())
    )
}
