import { expect, playerOn, test } from "./support/fixtures.js";
import { allFiles, compressed } from "./support/size.js";

const KIB = 1024;

test("the site and its first game stay within their sizes", async ({ player, page, host }) => {
  await player.open("#/play/word");
  await player.guess("fuzzy");
  await page.evaluate(() => document.fonts.ready);
  expect(host.served).toContainEqual(expect.stringMatching(/words\/5\.txt$/));
  expect(host.served).not.toContainEqual(expect.stringMatching(/(files|search)\.wasm$/));
  expect(compressed(host.served)).toBeLessThanOrEqual(400 * KIB);
  expect(compressed(allFiles())).toBeLessThanOrEqual(2500 * KIB);
});

test("words that do not arrive get a clear message", async ({ player, page }) => {
  await page.route("**/words/5.txt", (route) => route.abort());
  await page.route("**/words/6.txt", (route) =>
    route.fulfill({ body: "<html>Sign in to the Wi-Fi</html>" }),
  );
  await player.open("#/play/word");
  await expect(page.getByRole("alert")).toContainText("The words could not be loaded");
  await player.open("#/play/word?length=6");
  await expect(page.getByRole("alert")).toContainText("not the dictionary's file");
});

test("something shows while the engine loads", async ({ page, host }) => {
  await page.route("**/game.wasm", () => undefined);
  await page.goto(host.url, { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText("Loading the games…");
});

test("the credits are the terminal's", async ({ player, page, terminal }) => {
  await player.open("#/about");
  expect(await page.locator(".notices").textContent()).toContain(terminal("credits").trim());
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  test("everything works with the host gone", async ({ player, page, host }) => {
    await player.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await player.open("index.html?from=chat#/play/word?length=7");
    await player.guess("puzzled");
    await player.giveUp();
    await expect(page.locator(".summing-up")).toContainText("Perfect play averages");
  });

  test("a new release works offline at once, and a tab of the old one goes on", async ({
    player,
    page,
    context,
    host,
  }) => {
    await player.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.evaluate(() =>
      navigator.serviceWorker.addEventListener("controllerchange", () => (window.isUpdated = true)),
    );
    host.publishAgain();
    const fresh = playerOn(await context.newPage(), host);
    await fresh.open();
    await expect(fresh.page.locator("script")).toHaveAttribute("src", /-next/);
    await page.waitForFunction(() => window.isUpdated);
    host.stop();
    for (const tab of [fresh, player]) {
      await tab.page.getByRole("link", { name: "It guesses yours: Word", exact: true }).click();
      await expect(tab.prompt).toContainText("Is it");
    }
  });
});
