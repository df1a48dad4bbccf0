//! `history`: listing, exporting and importing stored games.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use guesswork_app::history::{History, MAX_IMPORT_BYTES};
use guesswork_app::named::Named;
use jiff::tz::TimeZone;

use crate::args::{GlobalFlags, HistoryAction, HistoryArgs};
use crate::report::table;
use crate::store::{Numbered, Store, clock};
use crate::{failure, output};

pub(crate) fn run(args: &HistoryArgs, global: &GlobalFlags) -> Result<()> {
    match &args.action {
        None => Ok(output::say_lines(listing(&Store::with(
            global,
            Store::games,
        )?))?),
        Some(HistoryAction::Export) => export(global),
        Some(HistoryAction::Import { file }) => import(file, global),
    }
}

fn listing(games: &[Numbered]) -> Vec<String> {
    if games.is_empty() {
        return vec!["No games yet. Try: guesswork play word --daily".into()];
    }
    let zone = TimeZone::system();
    let mut summaries = HashMap::new();
    let mut rows = vec![table::header(&[
        "Id", "Played", "Seat", "Game", "Result", "Guesses", "Secret", "Rules",
    ])];
    for (number, entry) in games {
        let setup = &entry.setup;
        let summary = summaries
            .entry((setup.game, setup.json()))
            .or_insert_with(|| setup.summary());
        let daily = entry
            .daily
            .map(|day| format!(", daily {day}"))
            .unwrap_or_default();
        let advice = if entry.advised { ", with advice" } else { "" };
        let secret = entry.secret.as_deref().filter(|_| entry.is_finished());
        rows.push(vec![
            number.to_string(),
            clock::local_time(entry.updated, &zone),
            entry.seat.name().into(),
            setup.game.to_string(),
            entry.result().into(),
            entry.turns.len().to_string(),
            output::harmless(secret.unwrap_or("-")),
            format!("{summary}{daily}{advice}"),
        ]);
    }
    table::lines("><<<<><<", &rows)
}

fn export(global: &GlobalFlags) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in Store::with(global, Store::export)? {
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

fn import(path: &Path, global: &GlobalFlags) -> Result<()> {
    let name = path.display();
    let history =
        History::read(&read_bounded(path).with_context(|| format!("Cannot import {name}"))?)
            .map_err(|fault| failure::data(format!("{name}: {fault} Nothing was imported.")))?;
    if global.no_save {
        return Ok(output::say(
            "The file is sound. With --no-save, nothing was imported.",
        )?);
    }
    Ok(output::say(Store::with(global, |store| {
        store.import(&history)
    })?)?)
}

fn read_bounded(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    History::check_size(file.metadata()?.len())?;
    // A pipe or a device tells no length beforehand.
    let mut bytes = Vec::new();
    file.take(MAX_IMPORT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}
