/** The page's addresses. They are for ever: docs/web.md lists them, and none may change. */

export type Flags = Record<string, string>;

export interface Route {
  /** `#CODE` is short for `#/puzzle/CODE`. */
  readonly path: readonly string[];
  readonly flags: Flags;
}

export function readRoute(fragment: string): Route {
  const [, address = "", query] = /^#?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const parts = address
    .split("/")
    .filter((part) => part !== "")
    .map(unescaped);
  return {
    path: address === "" || address.startsWith("/") ? parts : ["puzzle", ...parts],
    flags: Object.fromEntries(new URLSearchParams(query)),
  };
}

function unescaped(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function link(path: readonly string[], flags: Flags = {}): string {
  const query = new URLSearchParams(
    Object.entries(flags).filter(([, value]) => value !== ""),
  ).toString();
  return `#/${path.map(encodeURIComponent).join("/")}${query === "" ? "" : "?"}${query}`;
}

/** The whole address of a fragment, to be sent to somebody else. */
export function absolute(fragment: string): string {
  return location.origin + location.pathname + fragment;
}

export function puzzleLink(code: string): string {
  return absolute(`#${code}`);
}

/** Opens a fragment afresh, also where it is the one shown. */
export function go(fragment: string): void {
  history[fragment === location.hash ? "replaceState" : "pushState"](null, "", fragment);
  reopen();
}

export function reopen(): void {
  dispatchEvent(new PopStateEvent("popstate"));
}
