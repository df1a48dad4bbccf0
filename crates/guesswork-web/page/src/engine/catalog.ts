import { type Catalog, catalog as read, type GameIntro, type Way } from "#engine";

let known: Catalog | undefined;

export function catalog(): Catalog {
  return (known ??= read());
}

export function intro(game: string): GameIntro {
  const found = catalog().games.find(({ name }) => name === game);
  if (!found) throw new Error(`There is no game called "${game.slice(0, 40)}".`);
  return found;
}

export function wayTitle(wanted: Way): string {
  return catalog().ways.find(({ way }) => way === wanted)?.title ?? wanted;
}
