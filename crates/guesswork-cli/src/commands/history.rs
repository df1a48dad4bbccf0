//! `history`: listing, exporting and importing stored games.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use guesswork_app::history::{History, MAX_IMPORT_BYTES};
use guesswork_app::named::Named;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use crate::args::{GlobalFlags, HistoryAction, HistoryArgs};
use crate::report::table;
use crate::store::{self, Numbered, Store, clock};
use crate::{failure, output};

pub(crate) fn run(args: &HistoryArgs, global: &GlobalFlags) -> Result<()> {
    match &args.action {
        None => Store::with(global, list),
        Some(HistoryAction::Export) => export(global),
        Some(HistoryAction::Import { file }) => import(file, global),
    }
}

/// Goes through the games twice, first for the columns' widths, so that few are held at a time.
fn list(store: &mut Store) -> Result<()> {
    const LAYOUT: &str = "><<<<><<";
    let header = table::header(&[
        "Id", "Played", "Seat", "Game", "Result", "Guesses", "Secret", "Rules",
    ]);
    let zone = TimeZone::system();
    let (mut widest, mut is_empty) = (header.clone(), true);
    let any_time = clock::local_time(0, &zone);
    store.each_game(|_, games| {
        is_empty = false;
        for game in &games {
            for (widest, cell) in widest
                .iter_mut()
                .zip(row(game, any_time.clone(), String::new()))
            {
                if cell.width() > widest.width() {
                    *widest = cell;
                }
            }
        }
        Ok(())
    })?;
    if is_empty {
        return Ok(output::say(
            "No games yet. Try: guesswork play word --daily",
        )?);
    }

    let mut header = Some(header);
    let mut summaries = HashMap::new();
    store.each_game(|_, games| {
        let mut rows: Vec<_> = header.take().into_iter().collect();
        for game @ (_, entry) in &games {
            let setup = &entry.setup;
            let summary = summaries
                .entry((setup.game, setup.json()))
                .or_insert_with(|| setup.summary());
            let daily = entry
                .daily
                .map(|day| format!(", daily {day}"))
                .unwrap_or_default();
            let advice = if entry.advised { ", with advice" } else { "" };
            let time = clock::local_time(entry.updated, &zone);
            rows.push(row(game, time, format!("{summary}{daily}{advice}")));
        }
        // It sets the widths, and is not shown.
        rows.push(widest.clone());
        let mut lines = table::lines(LAYOUT, &rows);
        lines.pop();
        Ok(output::say_lines(lines)?)
    })
}

fn row((number, entry): &Numbered, time: String, rules: String) -> Vec<String> {
    let secret = entry.secret.as_deref().filter(|_| entry.is_finished());
    vec![
        number.to_string(),
        time,
        entry.seat.name().into(),
        entry.setup.game.to_string(),
        entry.result().into(),
        entry.turns.len().to_string(),
        output::harmless(secret.unwrap_or("-")),
        rules,
    ]
}

fn export(global: &GlobalFlags) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    Store::with(global, |store| store.export(&mut out))?;
    Ok(out.flush()?)
}

fn import(path: &Path, global: &GlobalFlags) -> Result<()> {
    let name = path.display();
    let bytes = read_bounded(path).with_context(|| format!("Cannot import {name}"))?;
    let history = store::games_in(path, &bytes)
        .map_or_else(|| History::read(&bytes), Ok)
        .map_err(|fault| failure::data(format!("{name}: {fault} Nothing was imported.")))?;
    drop(bytes);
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
