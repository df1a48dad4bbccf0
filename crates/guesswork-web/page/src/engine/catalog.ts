import { type Catalog, catalog as read, type GameIntro } from "#engine";

let known: Catalog | undefined;

export function catalog(): Catalog {
  return (known ??= read());
}

export function intro(game: string): GameIntro {
  const found = catalog().games.find(({ name }) => name === game);
  if (!found) throw new Error(`There is no game called "${game.slice(0, 40)}".`);
  return found;
}
