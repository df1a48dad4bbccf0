/** Keeps the archive in the database, and every open tab's archive up to date. */

import { Archive, type Changes, type Round } from "#engine";
import { loadReader } from "../engine/files";
import { notify } from "../ui/messages";
import { askToKeep, readLines, writeLines } from "./database";

/** Some browsers neither grant storage nor refuse it. */
const PATIENCE_MS = 3000;

const arrivals = new EventTarget();
let tabs: BroadcastChannel | undefined;
let hasWarned = false;
let keeping: Promise<void> | undefined;

export let archive: Archive;

async function patiently(work: Promise<void>): Promise<void> {
  await Promise.race([work, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

function absorb(lines: readonly string[]): void {
  archive.absorb(lines.join("\n"));
  arrivals.dispatchEvent(new Event("games"));
}

function listenToTabs(): void {
  try {
    tabs = new BroadcastChannel("guesswork changes");
  } catch {
    // Firefox refuses this where cookies are blocked.
    return;
  }
  tabs.onmessage = ({ data: { forget, put } }: MessageEvent<Changes>): void => {
    if (forget !== null) archive.forget(forget);
    absorb(put.map(([, line]) => line));
  };
}

export async function openStore(): Promise<void> {
  archive = new Archive();
  listenToTabs();
  // Without storage, play goes on. The player hears of it when there is first something to lose.
  await patiently(readLines().then(absorb, () => undefined));
}

/** Calls `listener` when games arrive from another tab. */
export function onArrival(listener: () => void, signal: AbortSignal): void {
  arrivals.addEventListener("games", listener, { signal });
}

async function write(changes: Changes): Promise<void> {
  if (changes.put.length + changes.remove.length === 0) return;
  tabs?.postMessage(changes);
  try {
    await writeLines(changes);
  } catch {
    if (!hasWarned)
      notify(
        "This browser will not store games. They last until the tab is closed, and can be exported.",
      );
    hasWarned = true;
  }
}

export async function save(round: Round): Promise<void> {
  // Not before, so that no question from the browser interrupts a first game.
  if (round.info().isOver) keeping ??= askToKeep();
  await patiently(write(archive.save(round)));
}

export async function discard(round: Round): Promise<void> {
  await patiently(write(archive.forget(round.info().id)));
}

/** Returns what the import did. A faulty file throws, and changes nothing. */
export async function importGames(file: File): Promise<string> {
  const { checkExportSize, readExport } = await loadReader();
  checkExportSize(file.size);
  const { changes, account } = archive.import(readExport(new Uint8Array(await file.arrayBuffer())));
  keeping ??= askToKeep();
  await write(changes);
  return account;
}
