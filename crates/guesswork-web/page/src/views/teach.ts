/** A teacher's list: see how it was read, and get one link for the class. */

import { lessonLink, readList } from "#engine";
import { absolute, link } from "../links";
import { wordChips } from "../round/coach";
import { choices, field, fileButton, form, plainInput, valuesOf, warning } from "../ui/controls";
import { linkToHandOut } from "../ui/copy";
import { fill, h, messageOf } from "../ui/dom";
import { card, page, type View } from "../ui/shell";

const LARGEST_FILE_MIB = 64;
const WORDS_SHOWN = 200;

/** Kept, so that a look at another page does not lose the list. */
let kept: View | undefined;

export function teach(): View {
  return (kept ??= listForm());
}

function listForm(): View {
  const text = h("textarea", {
    rows: 7,
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "because\nfriend\nisland",
  });
  const column = field("Column, by name or number", plainInput({ name: "column" }));
  const reading = h("div", { class: "stack reading", "aria-live": "polite" });
  const result = h("div", { class: "stack" });
  let file: { name: string; bytes: Uint8Array } | undefined;

  function read(): string[] | undefined {
    const bytes = file?.bytes ?? new TextEncoder().encode(text.value);
    const { column: chosen = "", accents } = valuesOf(fields);
    fill(reading);
    if (!file && text.value.trim() === "") return undefined;
    const source = file ? `${file.name}: ` : "";
    try {
      const list = readList(bytes, chosen, accents === "fold");
      fill(reading, h("p", {}, source, list.account), wordChips(list.words.slice(0, WORDS_SHOWN)));
      return list.words;
    } catch (error) {
      fill(reading, h("p", { class: "warning" }, source, messageOf(error)));
      if (messageOf(error).includes("column")) column.hidden = false;
      return undefined;
    }
  }

  function update(): void {
    const words = read();
    const { game = "", tries = "", title = "", accents } = valuesOf(fields);
    try {
      fill(
        result,
        words
          ? linkToHandOut(
              absolute(
                link(["list", lessonLink(game, Number(tries), accents === "fold", title, words)]),
              ),
            )
          : h("p", { class: "soft" }, "The link appears here once there are words."),
      );
    } catch (error) {
      fill(result, Object.assign(warning(), { textContent: messageOf(error) }));
    }
  }

  async function take(picked: File): Promise<void> {
    try {
      if (picked.size > LARGEST_FILE_MIB * 2 ** 20)
        throw new Error(`A list may have up to ${String(LARGEST_FILE_MIB)} MiB.`);
      file = { name: picked.name, bytes: new Uint8Array(await picked.arrayBuffer()) };
      text.value = "";
      update();
    } catch (error) {
      fill(result);
      fill(reading, h("p", { class: "warning" }, `${picked.name}: ${messageOf(error)}`));
    }
  }

  column.hidden = true;
  const words = card(
    "1. The words",
    field("Paste a list, or drop a text or CSV file here", text),
    fileButton("Choose a file", take),
    reading,
    column,
  );
  const fields = form(
    update,
    words,
    card(
      "2. The game",
      field("Title", plainInput({ name: "title", maxlength: 60, placeholder: "Week 3" })),
      choices(
        "Game",
        "game",
        [
          ["word", "Word"],
          ["hidden", "Hidden Word"],
        ],
        "word",
      ),
      choices(
        "Tries for each word",
        "tries",
        [
          ["6", "6"],
          ["8", "8"],
          ["10", "10"],
          ["0", "No limit"],
        ],
        "8",
      ),
      choices(
        "Accents",
        "accents",
        [
          ["keep", "É is not E"],
          ["fold", "É counts as E"],
        ],
        "keep",
      ),
    ),
  );
  text.addEventListener("input", () => {
    file = undefined;
  });
  fields.addEventListener("input", update);
  update();

  const view = page(
    "For teachers",
    "Turn a spelling list of up to 200 words into one link. Pupils play through the words, and end with a result to copy. There are no accounts, and nothing is sent anywhere.",
    "narrow",
    fields,
    card("3. The link", result),
  );
  acceptDrops(view.content, words, take);
  return view;
}

function acceptDrops(
  area: HTMLElement,
  highlight: HTMLElement,
  take: (file: File) => unknown,
): void {
  area.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight.classList.add("dropping");
  });
  area.addEventListener("dragleave", () => {
    highlight.classList.remove("dropping");
  });
  area.addEventListener("drop", (event) => {
    highlight.classList.remove("dropping");
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    take(file);
  });
}
