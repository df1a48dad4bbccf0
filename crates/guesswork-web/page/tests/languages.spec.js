import { expect, test } from "./support/fixtures.js";

const keys = (page) => page.locator(".keys .key-row");

test("a language chosen at home is played, with its keys, and remembered", async ({
  player,
  page,
  host,
}) => {
  await player.open();
  await page.getByLabel("Words in").selectOption("Spanish");
  await player.reload();
  await page.getByRole("link", { name: "Daily puzzle: Word", exact: true }).click();
  await expect(keys(page).nth(1)).toHaveText("ASDFGHJKLÑ");
  await player.guess("gatos");
  await page.keyboard.insertText("árbol");
  await player.type("");
  await expect(player.turns.nth(1)).toHaveText("ARBOL");
  await player.giveUp();
  await expect(page.locator(".summing-up")).toContainText("Perfect play averages");
  expect(host.served.filter((name) => name.includes("/words/"))).toEqual([
    expect.stringMatching(/es\/5\.txt$/),
  ]);

  await player.open();
  await expect(page.getByRole("link", { name: "Daily puzzle: Word, done" })).toBeVisible();
  await page.getByLabel("Words in").selectOption("English");
  await expect(page.getByRole("link", { name: "Daily puzzle: Word, done" })).toBeHidden();
});

test("the rules change the language, and another way to play keeps it", async ({
  player,
  page,
}) => {
  await player.open("#/play/word");
  await page.getByRole("button", { name: "change the rules" }).click();
  await page.getByLabel("Language").selectOption("French");
  await player.answer("Play");
  await expect(keys(page).first()).toHaveText("AZERTYUIOP");
  await player.switchTo("Daily puzzle");
  await expect(page).toHaveURL(/daily\/word\?language=fr$/);
});

test("Hebrew is typed from the right", async ({ player, page, puzzle }) => {
  await puzzle("word --language he --secret שלום");
  const left = async (tile) => (await tile.boundingBox()).x;
  const tiles = page.locator(".row.active .tile");
  expect(await left(tiles.first())).toBeGreaterThan(await left(tiles.last()));
  for (const letter of "שלומ") await player.button(letter).click();
  await player.button("Enter").click();
  expect(await player.marks()).toEqual(["2222"]);
  const found = player.turns.locator(".tile");
  expect(await left(found.first())).toBeGreaterThan(await left(found.last()));
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language that was played is kept, also by a new release", async ({
    player,
    page,
    host,
  }) => {
    await player.open("#/play/word?language=nl");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() =>
      navigator.serviceWorker.addEventListener("controllerchange", () => (window.isUpdated = true)),
    );
    host.publishAgain();
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await page.waitForFunction(() => window.isUpdated);
    host.stop();
    await player.open("#/play/word?language=nl");
    await player.guess("loopt");
    await player.open("#/play/word?language=pt");
    await expect(page.getByRole("alert")).toContainText("The words could not be loaded");
  });
});
