import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test as base, expect } from "@playwright/test";
import { startHost, TARGET } from "./host.js";

export { expect };

/** What a player does and sees on one tab. */
export function playerOn(page, host) {
  const player = {
    page,
    button: (name) => page.getByRole("button", { name, exact: true }),
    prompt: page.locator(".prompt > p"),
    refusal: page.locator(".refusal"),
    outcome: page.locator(".outcome h2"),
    turns: page.locator(".board .row[role=img], .board li"),
    async open(fragment = "") {
      await page.goto("about:blank");
      await page.goto(fragment.startsWith("http") ? fragment : host.url + fragment);
      await page.locator(".bar").waitFor();
    },
    async reload() {
      await page.reload();
      await page.locator(".bar").waitFor();
    },
    type: (text) => page.keyboard.type(`${text}\n`),
    /** Each guess must be accepted. */
    async guess(...guesses) {
      for (const guess of guesses) {
        const before = await player.turns.count();
        await player.type(guess);
        await expect(player.turns).toHaveCount(before + 1);
      }
    },
    /** Each row's marks, as 2 for in place, 1 for elsewhere and 0 for absent. */
    marks: () =>
      player.turns.evaluateAll((rows) =>
        rows.map((row) =>
          [...row.children]
            .map(({ dataset }) => ["absent", "elsewhere", "inPlace"].indexOf(dataset.mark))
            .join(""),
        ),
      ),
    async giveUp() {
      await player.button("Give up").click();
      await player.button("Show the secret").click();
      return /was (\S+)\./.exec(await player.outcome.textContent())[1];
    },
    async copy(name) {
      await player.button(name).click();
      await player.button("Copied").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    upload: (name, content) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) }),
    figures: () => page.locator(".figures-row dd"),
  };
  return player;
}

export const test = base.extend({
  // Every test also checks that the page throws nothing, and contacts nothing but its host.
  host: async ({ context }, use) => {
    const host = await startHost();
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) => request.url().startsWith(host.url) || faults.push(request.url()),
    );
    await use(host);
    host.stop();
    expect(faults).toEqual([]);
  },

  player: ({ page, host }, use) => use(playerOn(page, host)),

  /** Runs the real `guesswork`, with a store of this test's own. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to learn what is needed.
  terminal: ({}, use, { outputDir }) => {
    fs.mkdirSync(outputDir, { recursive: true });
    const env = { ...process.env, GUESSWORK_HOME: outputDir, TZ: "UTC" };
    return use((command, input = "") =>
      execFileSync(path.join(TARGET, "debug/guesswork"), command.split(" "), {
        input,
        env,
        cwd: outputDir,
        encoding: "utf8",
        stdio: "pipe",
      }),
    );
  },

  /** Opens a puzzle by the code that the terminal shares for it, such as `word --secret crimp`. */
  puzzle: ({ player, terminal }, use) =>
    use(async (rules) => {
      const [, code] = /--puzzle (\S+)/.exec(terminal(`play ${rules} --no-save`, "/giveup\n"));
      await player.open(`#${code}`);
    }),
});
