/** Small texts in local storage. Where that is blocked, they last as long as the tab. */

const fallback = new Map<string, string>();

export function recall(name: string): string | undefined {
  try {
    return fallback.get(name) ?? localStorage.getItem(`guesswork.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, text: string): void {
  try {
    localStorage.setItem(`guesswork.${name}`, text);
  } catch {
    fallback.set(name, text);
  }
}
