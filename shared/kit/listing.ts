// What the lobby is told of a kit game. It is JSON, so that the first load fetches none of the game's code.
import type { GameManifest } from "../games/contract.ts";
import type { GameText } from "../games/text.ts";
import type { Language } from "../language.ts";
import type { Outline, Wording } from "./definition.ts";

export interface Listing extends Pick<Outline, "id" | "version" | "seats" | "options"> {
  readonly build: string;
  readonly rulesHash?: string;
  readonly hasComputer: boolean;
  /** An emoji, or the name of an image among its files. */
  readonly cover?: string;
  /** In one language. */
  readonly text: Pick<GameText, "name" | "tagline" | "options"> & Pick<Wording, "file">;
}

export const listingsPath = (language: Language): string => `/games/${language}.json`;

/** Where a build's files are served. */
export const folderOf = ({ id, build }: Pick<GameManifest, "id" | "build">): string =>
  `/games/${id}/${build}`;

export const isImagePath = (cover: string): boolean => /\.(png|svg|webp|jpe?g|gif)$/i.test(cover);

export function manifestOf({
  id,
  version,
  seats,
  options = {},
  build,
  hasComputer,
}: Omit<Listing, "text">): GameManifest {
  const lists = Object.entries(options).map(([name, list]) => [name, list.map(String)] as const);
  return {
    id,
    build,
    rulesVersion: version,
    optionChoices: Object.fromEntries(lists),
    defaultOptions: Object.fromEntries(lists.map(([name, [first = ""]]) => [name, first])),
    minPlayers: hasComputer ? 1 : seats.min,
    maxSeats: () => seats.max,
    computerSeats: (_options, people) => (hasComputer ? Math.max(0, seats.min - people) : 0),
  };
}
