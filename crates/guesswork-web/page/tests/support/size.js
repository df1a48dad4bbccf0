import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "./host.js";

/** The bytes that a host sends for these files of the site, each gzipped. */
export function compressed(names) {
  const sizes = [...new Set(names)].map(
    (name) => gzipSync(fs.readFileSync(path.join(SITE, name)), { level: 9 }).length,
  );
  return sizes.reduce((sum, size) => sum + size, 0);
}

export function allFiles() {
  return fs
    .readdirSync(SITE, { recursive: true })
    .filter((name) => fs.statSync(path.join(SITE, name)).isFile());
}
