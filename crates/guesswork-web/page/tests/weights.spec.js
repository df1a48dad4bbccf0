import { expect, test } from "./support/fixtures.js";

async function pick(page, label, text) {
  const group = page.getByRole("group", { name: label });
  const file = { name: "words.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
  await group.locator("input[type=file]").setInputFiles(file);
  await expect(group).toContainText("words.csv:");
  return group;
}

const openRules = (page) => page.locator(".menus .rules").click();
const chips = (page) => page.locator(".coach .words").first().locator("li");

test("weights and past answers shape the advice, and outlast a reload and a new round", async ({
  player,
  page,
}) => {
  await player.open("#/assist/word");
  await openRules(page);
  await pick(page, "Weights", "word;count\nlight;60\ntight;30\nbight;10\nfight;50\n");
  await pick(page, "Excluded words", "date,word\n2024-01-01,fight\n2024-01-02,crane\n");
  await player.button("Play").click();
  const expected = ["LIGHT 60%", "TIGHT 30%", "BIGHT 10%"];
  await expect(chips(page)).toHaveText(expected);
  await expect(page.locator(".menus .rules")).toContainText("own weights, some excluded");
  await player.reload();
  await expect(chips(page)).toHaveText(expected);

  await player.type("light");
  await player.type("ggggg");
  await player.button("Play again").click();
  await expect(chips(page)).toHaveText(expected);

  await openRules(page);
  await page.getByRole("group", { name: "Excluded words" }).getByText("Remove").click();
  await player.button("Play").click();
  await expect(chips(page)).toHaveText(["LIGHT 40%", "FIGHT 33.3%", "TIGHT 20%", "BIGHT 6.7%"]);
});

test("a bad weight is named with its line, and starts no round", async ({ player, page }) => {
  await player.open("#/think/word");
  await openRules(page);
  await expect(await pick(page, "Weights", "light,3\ntight,-1\n")).toContainText("Line 2");
  await player.button("Play").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("choose another file");
  await pick(page, "Weights", "light,1\ntight,3\n");
  await player.button("Play").click();
  await expect(chips(page)).toHaveText(["TIGHT 75%", "LIGHT 25%"]);
  await player.reload();
  await expect(chips(page)).toHaveText(["TIGHT 75%", "LIGHT 25%"]);
});

test("a phone shows every word that is left", async ({ player, page, terminal }) => {
  const { ranked } = JSON.parse(terminal("assist word CRANE=ybbbb --json --time-limit 0"));
  await page.setViewportSize({ width: 375, height: 667 });
  await player.open("#/assist/word");
  await player.type("crane");
  await page.getByRole("button", { name: "Tile 1" }).click();
  await player.button("Enter").click();
  await expect(page.locator(".coach .left")).toContainText(`Left: ${ranked.length} likely`);
  await player.button("More").click();
  const shown = page.getByRole("dialog").locator(".words").first().locator("li");
  await expect(shown).toHaveCount(20);
  await page.getByRole("dialog").getByText("Show all").click();
  await expect(shown).toHaveCount(ranked.length);
  await expect(shown.last()).toContainText(ranked.at(-1).word);
});
