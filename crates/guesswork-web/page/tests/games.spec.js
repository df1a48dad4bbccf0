// Every game of the engine's catalogue, in every way. A new game needs no line here.

import fs from "node:fs";
import { catalog, initSync } from "#engine";
import { expect, test } from "./support/fixtures.js";

initSync({ module: fs.readFileSync(new URL("../generated/game_bg.wasm", import.meta.url)) });
const { games, ways } = catalog();

/** Sets a row's hint by touch. */
async function tapHint(player, { meanings }, { hint, tiles }) {
  if (hint.kind === "number")
    return player.page.locator(`.key[data-verdict=${hint.verdict}]`).click();
  const keys =
    hint.kind === "pins"
      ? [`${hint.exact} ${meanings.inPlace}`, `${hint.misplaced} ${meanings.elsewhere}`]
      : tiles.map(({ mark }) => meanings[mark]);
  for (const key of [...keys, "Enter"]) await player.button(key).click();
}

async function enterShowcase({ player, game }) {
  for (const row of game.showcase) {
    await player.type(row.guess);
    await tapHint(player, game, row);
  }
  await expect(player.outcome).toContainText("found in 3");
  await expect(player.page.locator(".grades > li")).toHaveCount(3);
}

/** Plays one guess on the screen's keys, gives up, and returns the secret. */
async function tryOnce({ player, game }) {
  const [{ guess }] = game.showcase;
  for (const key of [...guess, "Enter"]) await player.button(key).click();
  await expect(player.turns).toHaveCount(1);
  await player.reload();
  await expect(player.turns).toHaveCount(1);
  return (await player.outcome.isVisible()) ? guess : player.giveUp();
}

/** The keys that set the hint which `secret` gives to `guess`. */
function hintKeys({ board, name }, secret, guess, terminal) {
  if (board.kind === "numbers") return "lch"[Math.sign(secret - guess) + 1];
  const hint = terminal(`hint ${name} --secret ${secret} ${guess}`).trim();
  return `${hint.replace(/[A-Z]/g, "g").replace(",", "")}\n`;
}

const PLAYS = {
  async play(context) {
    await tryOnce(context);
    await expect(context.page.locator(".grades > li")).toHaveCount(1);
    await expect(context.player.figures().first()).toHaveText("1");
  },
  async daily(context) {
    const { name } = context.game;
    expect(context.terminal(`play ${name} --daily 2027-03-14`, "/giveup\n")).toContain(
      `The secret was ${await tryOnce(context)}`,
    );
  },
  async evil(context) {
    const { name, showcase } = context.game;
    expect(context.terminal(`play ${name} --evil`, `${showcase[0].guess}\n/giveup\n`)).toContain(
      `The secret was ${await tryOnce(context)}`,
    );
  },
  async think({ player, page, game, terminal }) {
    const secret = game.showcase.at(-1).guess;
    for (let guess, row = 1; guess !== secret; row++) {
      guess = await player.awaitGuess(row);
      await page.keyboard.type(hintKeys(game, secret, guess, terminal));
    }
    await expect(player.outcome).toContainText("I found it");
    await expect(page.locator(".summing-up")).toContainText("My choices");
  },
  async assist(context) {
    await expect(context.page.locator(".advice button").first()).toBeVisible();
    await enterShowcase(context);
  },
  async review(context) {
    await expect(context.player.button("Advice")).toHaveCount(0);
    await enterShowcase(context);
  },
};

test.use({ viewport: { width: 360, height: 640 }, timezoneId: "UTC" });

for (const game of games) {
  for (const { way, title } of ways) {
    test(`${game.title}: ${title}`, async ({ player, page, terminal }) => {
      if (way === "daily") await page.clock.setFixedTime("2027-03-14T12:00Z");
      await player.open();
      await page.getByRole("link", { name: `${title}: ${game.title}`, exact: true }).click();
      await expect(page.locator(".way")).toContainText(title);
      await PLAYS[way]({ player, page, game, terminal });
    });
  }
}
