/** The choices that say where a list's words are. Each shows only where the list leaves a doubt. */

import type { ListForm, ListReading } from "#files";
import { field } from "../ui/controls";
import { h, Part } from "../ui/dom";

export class Layout {
  readonly #columns = h("select");
  readonly #options = new Part(this.#columns);
  readonly #noHeader = h("input", { type: "checkbox" });
  readonly #columnField = field("Column", this.#columns);
  readonly #headerField = h(
    "label",
    { class: "check" },
    this.#noHeader,
    "The first row holds words too",
  );
  readonly element: HTMLElement = h(
    "div",
    { class: "stack" },
    this.#columnField,
    this.#headerField,
  );

  get chosen(): Pick<ListForm, "column" | "hasNoHeader"> {
    return { column: this.#columns.value, hasNoHeader: this.#noHeader.checked };
  }

  /** For a new list, to which no earlier choice applies. */
  forget(): void {
    this.#columns.value = "";
    this.#noHeader.checked = false;
    this.element.hidden = true;
  }

  offer({ columns, tookHeader }: ListReading): void {
    const { column, hasNoHeader } = this.chosen;
    this.#options.show(columns, () => [
      h("option", { value: "" }, "Not chosen"),
      columns.map(([number, label]) =>
        h("option", { value: number }, `${String(number)}: ${label}`),
      ),
    ]);
    this.#columns.value = columns.some(([number]) => String(number) === column) ? column : "";
    const [asksColumn, asksHeader] = [
      columns.length > 1 || column !== "",
      tookHeader || hasNoHeader,
    ];
    this.#columnField.hidden = !asksColumn;
    this.#headerField.hidden = !asksHeader;
    this.element.hidden = !asksColumn && !asksHeader;
  }
}
