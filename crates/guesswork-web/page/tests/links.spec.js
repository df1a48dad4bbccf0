import fs from "node:fs";
import { expect, test } from "./support/fixtures.js";

const MARKUP = "<img src=x onerror=alert(1)>";

test("a chosen secret makes a link for the page and a code for the terminal", async ({
  player,
  page,
  terminal,
}) => {
  await player.open("#/create");
  await page.getByLabel("Your secret").fill("Zorbly");
  await page.getByRole("radio", { name: "Hard" }).check();
  await player.button("Make the link").click();
  const link = await player.copy("Copy link");
  expect(link).not.toMatch(/zorbly/i);
  expect(terminal(`play --puzzle ${link}`, "/giveup\n")).toContain("The secret was ZORBLY");

  await player.open(link);
  await expect(page.locator(".rules")).toContainText("6 letters, 6 tries, hard");
  await player.guess("zorbly");
  expect(await player.copy("Share")).toContain(`🟩🟩🟩🟩🟩🟩\n${link}`);
});

test("a secret longer than the page's words takes any letters", async ({ player, puzzle }) => {
  await puzzle("word --secret strawberry");
  await player.guess("blackberry", "strawberry");
  expect(await player.marks()).toEqual(["0010022222", "2222222222"]);
  await player.button("Play another").click();
  await expect(player.prompt).toContainText("5 letters");
});

test("letters without a key are typed on the device, composed or not", async ({
  player,
  puzzle,
  page,
}) => {
  await puzzle("word --secret çiçek");
  await player.button("Other letters").click();
  await expect(page.getByLabel("Your guess")).toHaveAttribute("inputmode", "text");
  await page.keyboard.insertText("c\u0327İÇek");
  await player.guess("");
  expect(await player.marks()).toEqual(["22222"]);
});

for (const game of ["hilo", "hidden", "word", "code"]) {
  test(`the daily ${game} is the terminal's`, async ({ player, terminal }) => {
    await player.open(`#/daily/${game}/2027-03-14`);
    expect(terminal(`play ${game} --daily 2027-03-14`, "/giveup\n")).toContain(
      `The secret was ${await player.giveUp()}`,
    );
  });
}

test("a damaged link gets a clear message, in which its text stays text", async ({
  player,
  page,
}) => {
  for (const [fragment, message] of [
    ["#7K2M-QQQQ", "not a puzzle code"],
    ["#%E0%A4%A", "not a puzzle code"],
    ["#/list/NB55VZZ5GC9WT1S5XY0GJMGDCG", "damaged or cut short"],
    ["#/daily/word/2025-12-31", "the first is for 2026-01-01"],
    ["#/daily/word/2026-02-30", "not a date"],
    ["#/play/word?length=12", "4 to 8 letters"],
    ["#/evil/code?pegs=8&colors=10", "1,000,000"],
    ["#/game/0123", "does not have that game"],
    ["#/nowhere", "damaged"],
    [`#/play/${MARKUP}`, MARKUP],
    [`#/play/hilo?max=${encodeURIComponent(MARKUP)}`, MARKUP],
  ]) {
    await player.open(fragment);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator("main img")).toHaveCount(0);
  }
});

test("a teacher's list goes from a paste to a pupil's result", async ({ player, page }) => {
  await player.open("#/teach");
  await page.getByLabel("Paste a list").fill(`koira\nPöllö\nice cream\n${MARKUP}\n`);
  await page.getByLabel("Title").fill(MARKUP);
  await expect(page.locator(".reading li")).toHaveText(["KOIRA", "PÖLLÖ"]);
  await expect(page.locator(".reading p")).toContainText("skipped 2");

  await player.open(await player.copy("Copy link"));
  await expect(page.locator(".lesson-top b")).toHaveText(MARKUP);
  await expect(player.button("Advice")).toHaveCount(0);
  const marks = [];
  for (const next of ["Next word", "See your result"]) {
    for (const key of [..."PÖLLÖ", "Enter"]) await player.button(key).click();
    await expect(player.turns).toHaveCount(1);
    marks.push(...(await player.marks()));
    if (marks.at(-1) !== "22222") {
      await player.reload();
      await player.guess("koira");
    }
    await player.button(next).click();
  }
  expect(marks.sort()).toEqual(["00000", "22222"]);
  expect(await player.copy("Copy result")).toContain(
    `${MARKUP}: found 2 of 2 words, in 1.50 guesses`,
  );
  await expect(page.locator("main img")).toHaveCount(0);
  await player.button("Start again").click();
  await expect(page.locator(".lesson-top")).toContainText("Word 1 of 2");
});

test("a dropped spreadsheet is read, once its column is named", async ({ player, page }) => {
  await player.open("#/teach");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    const windows1252 = Uint8Array.from(
      "english;french\r\ncoffee;caf\xe9\r\nschool;\xe9cole\r\n",
      (c) => c.charCodeAt(0),
    );
    transfer.items.add(new File([windows1252], "week.csv"));
    return transfer;
  });
  await page.getByLabel("Paste a list").dispatchEvent("drop", { dataTransfer });
  await page.getByLabel("Column").fill("french");
  await expect(page.locator(".reading li")).toHaveText(["CAFÉ", "ÉCOLE"]);
  await page.getByRole("radio", { name: "É counts as E" }).check();
  await expect(page.locator(".reading li")).toHaveText(["CAFE", "ECOLE"]);
});

test("the page reads any script as the terminal does", async ({ player, page, terminal }, {
  outputDir,
}) => {
  const list =
    "straße\nçiçek\nÇİÇEK\ne\u0301cole\nкошка\nйод\nहिन्दी\n한국어\nΟδός\nﬁsh\nＣＡＴ\nx-ray\n";
  fs.writeFileSync(`${outputDir}/list.txt`, list);
  await player.open("#/teach");
  await player.upload("list.txt", list);
  await page.locator(".reading li").first().waitFor();
  const words = await page.locator(".reading li").allTextContents();
  expect(words.sort()).toEqual(terminal("words --answers list.txt").trim().split("\n").sort());
});

test("a link holds 200 words, and says so at 201", async ({ player, page }) => {
  const letter = (number) => String.fromCharCode(97 + (number % 26));
  const words = (count) =>
    Array.from({ length: count }, (_, at) => `word${letter(at)}${letter(at / 26)}`).join("\n");
  await player.open("#/teach");
  await page.getByLabel("Paste a list").fill(words(201));
  await expect(page.getByRole("alert")).toContainText("up to 200 words");
  await page.getByLabel("Paste a list").fill(words(200));
  await player.open(await player.copy("Copy link"));
  await expect(page.locator(".lesson-top")).toContainText("Word 1 of 200");
});

test("a list link of the first version still opens", async ({ player, page }) => {
  await player.open("#/list/NB55VZZ5GC9WT1S5XY0GJMGDCGXPDRWN7VSMJ1SFPZGPYAZ917A0");
  await expect(page.locator(".lesson-top")).toHaveText("Week 3Word 1 of 3");
  expect(await player.giveUp()).toBe("FRIEND");
});

test("a list outlasts a look at the menu, for the teacher and for the pupil", async ({
  player,
  page,
}) => {
  await player.open("#/teach");
  await page.getByLabel("Paste a list").fill("because\nbetween");
  await page.locator(".bar a").first().click();
  await page.locator(".games").waitFor();
  await page.goBack();
  await player.open(await player.copy("Copy link"));
  await player.guess("aaaaaaa");
  await player.open();
  await page.locator(".resume").click();
  await expect(page.locator(".lesson-top")).toContainText("Word 1 of 2");
  await expect(player.turns).toHaveCount(1);
  await expect(player.button("Advice")).toHaveCount(0);
});

test("a right-to-left word starts on the right, on a phone too", async ({
  player,
  page,
  puzzle,
}) => {
  await page.setViewportSize({ width: 320, height: 600 });
  await puzzle("hidden --secret שלום");
  await page.getByLabel("Your guess").fill("םולש");
  await page.keyboard.press("Enter");
  const left = async (at) => (await player.turns.locator(".tile").nth(at).boundingBox()).x;
  expect(await left(0)).toBeGreaterThan(await left(3));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
