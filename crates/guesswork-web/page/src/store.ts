/** Keeps the archive's lines in IndexedDB, and every open tab's archive up to date. */

import { Archive, type Changes, type Table } from "#engine";
import { notify } from "./ui/messages";

const DATABASE = "guesswork";
/** Keys and lines, as the engine gives them. Each line carries its own version. */
const LINES = "lines";
/** Some browsers neither grant storage nor refuse it. */
const PATIENCE_MS = 3000;

const tabs = new BroadcastChannel(DATABASE);
const arrivals = new EventTarget();
let database: IDBDatabase | undefined;
let warned = false;

export let archive: Archive;

function settled<T>(start: (resolve: (value: T) => void, reject: () => void) => void): Promise<T> {
  return new Promise((resolve, reject) => {
    start(resolve, () => {
      reject(new Error("Storage failed."));
    });
  });
}

function patiently<T>(work: Promise<T>): Promise<T | undefined> {
  return Promise.race([
    work,
    new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}

function connect(): Promise<IDBDatabase> {
  return settled((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = (): void => {
      request.result.createObjectStore(LINES);
    };
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = reject;
  });
}

function readAll(from: IDBDatabase): Promise<unknown[]> {
  return settled((resolve, reject) => {
    const request = from.transaction(LINES).objectStore(LINES).getAll();
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = reject;
  });
}

async function load(): Promise<void> {
  try {
    const opened = await connect();
    opened.onversionchange = (): void => {
      opened.close();
    };
    database = opened;
    absorb((await readAll(opened)).join("\n"));
  } catch {
    // Play goes on. The player hears of it when there is first something to lose.
  }
}

function absorb(lines: string): void {
  archive.absorb(lines);
  arrivals.dispatchEvent(new Event("games"));
}

export async function openStore(): Promise<void> {
  archive = new Archive();
  tabs.onmessage = ({ data }: MessageEvent<string>): void => {
    absorb(data);
  };
  await patiently(load());
}

/** Calls `listener` when games arrive from another tab. */
export function onArrival(listener: () => void, signal: AbortSignal): void {
  arrivals.addEventListener("games", listener, { signal });
}

async function write({ put, remove }: Changes): Promise<void> {
  if (put.length === 0 && !database) return;
  tabs.postMessage(put.map(([, line]) => line).join("\n"));
  try {
    await settled<unknown>((resolve, reject) => {
      if (!database) throw new Error("Storage is blocked.");
      const transaction = database.transaction(LINES, "readwrite");
      const lines = transaction.objectStore(LINES);
      for (const key of remove) lines.delete(key);
      for (const [key, line] of put) lines.put(line, key);
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
  } catch {
    if (!warned)
      notify(
        "This browser will not store games. They last until the tab is closed, and can be exported.",
      );
    warned = true;
  }
}

export async function save(table: Table): Promise<void> {
  await patiently(write(archive.save(table)));
}

/** Returns what the import did. A faulty file throws, and changes nothing. */
export async function importGames(file: File): Promise<string> {
  const largest = Archive.largestImport();
  if (file.size > largest)
    throw new Error(`An import can have ${String(largest / 2 ** 20)} MiB at most.`);
  const changes = archive.import(new Uint8Array(await file.arrayBuffer()));
  await write(changes);
  return changes.account;
}
