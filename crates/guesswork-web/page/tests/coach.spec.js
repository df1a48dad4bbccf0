import { expect, test } from "./support/fixtures.js";

test("a stray 'correct' can be undone, and leaves no stored win", async ({ player, page }) => {
  await player.open("#/think/hilo");
  await expect(page.locator(".number-entry")).toHaveText("50");
  await player.button("Correct").click();
  await player.button("Undo").click();
  await expect(page.locator(".number-entry")).toHaveText("50");
  await page.keyboard.press("h");
  await expect(page.locator(".number-entry")).toHaveText("75");
  await player.button("Correct").click();
  await expect(player.outcome).toHaveText("I found it in 2 guesses.");
  await expect(player.figures().first()).toHaveText("1");
  await player.reload();
  await expect(player.figures().first()).toHaveText("1");
});

test("assist takes a hint by touch, and advises as the terminal does", async ({
  player,
  page,
  terminal,
}) => {
  const { candidates, recommended } = JSON.parse(
    terminal("assist word CRANE=ygbbb --json --time-limit 60"),
  );
  await player.open("#/assist/word");
  await player.type("crane");
  for (const letter of [1, 2, 2])
    await page.getByRole("button", { name: `Tile ${letter}` }).click();
  await player.button("Enter").click();
  await player.reload();
  expect(await player.marks()).toEqual(["12000"]);
  await expect(page.locator(".coach .left")).toContainText(`Left: ${candidates} likely words`);
  await expect(page.locator(".advice .figures").first()).toContainText(
    `${recommended.expected.toFixed(2)} guesses expected`,
  );
  await page.locator(".advice button").first().click();
  await expect(page.getByLabel("Your guess")).toHaveValue(
    await page.locator(".advice b").first().textContent(),
  );
});

test("advice in play is remembered against the game", async ({ player, puzzle, page }) => {
  await puzzle("code --secret 1234");
  await player.guess("1243");
  await player.button("Advice").click();
  await expect(page.locator(".coach .left")).toContainText("Left: 6 codes");
  await player.guess("1234");
  expect(await player.copy("Share")).toContain("with advice");
});

test("a review gives the terminal's figures", async ({ player, puzzle, page, terminal }) => {
  const rules = "code --pegs 3 --colors 4 --secret 413";
  const { turns } = JSON.parse(terminal(`review ${rules} 111 234 413 --json --time-limit 60`));
  await puzzle(rules);
  await player.guess("111", "234", "413");
  await expect(page.locator(".review .badge")).toHaveText("Proven");
  const shown = await page.locator(".balance > :last-child").allTextContents();
  turns
    .flatMap(({ skill, luck }) => [Math.round(100 * skill), luck])
    .forEach((amount, at) => expect(Number(shown[at])).toBeCloseTo(amount, 1.9));
  expect(turns[0].cost).toBeGreaterThan(0.1);
  const first = page.locator(".grades > li").first();
  await expect(first).toContainText(`${turns[0].recommended} was better: it leaves`);
  await expect(first.locator(".split b")).toHaveText(["111", turns[0].recommended]);
});

test("why seven tries: six miss 37 numbers, and any secret is traced", async ({ player, page }) => {
  await player.open("#/why");
  await expect(page.locator(".trace b")).toHaveText(["50", "75", "88", "81", "78", "76"]);
  await expect(page.locator(".tree .node")).toHaveCount(100);
  await expect(page.locator(".tree .missed")).toHaveCount(0);
  await page.getByRole("textbox", { name: "Tries" }).fill("6");
  await expect(page.locator(".finding")).toContainText("finds 63 of 100 numbers, and misses 37");
  await expect(page.locator(".tree .missed")).toHaveCount(37);
  await expect(page.locator(".limit-label")).toHaveText("Out of reach with 6 tries");
  await page.locator(".tree text").getByText("25", { exact: true }).click();
  await expect(page.locator(".trace")).toContainText("25 takes 2 guesses");

  await player.open(
    "#/why?min=-9223372036854775808&max=9223372036854775807&secret=9223372036854775807",
  );
  await expect(page.locator(".trace")).toContainText("takes 65 guesses");
  await page.getByRole("textbox", { name: "To" }).fill("x");
  await expect(page.getByRole("alert")).toContainText("must be a whole number");
});
