// Fills in what a kit game leaves unsaid of itself.
import { gzipSync } from "node:zlib";
import type { OptionText } from "../../shared/games/text.ts";
import { GameError } from "../../shared/kit/define.ts";
import type { Definition, Wording } from "../../shared/kit/definition.ts";
import { hasComputer } from "../../shared/kit/game.ts";
import type { Listing } from "../../shared/kit/listing.ts";
import type { Language } from "../../shared/language.ts";

/** What a game may add to the lobby's first load, compressed. */
const LISTING_BYTES = 2000;

/** `turnSeconds` and `turn-seconds` read as "Turn seconds". */
function inWords(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/(?<=[a-z])[-_]/g, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function textOf({ name, options = {}, text = {} }: Definition, language: Language): Listing["text"] {
  const [own = {}, fallback = {}]: (Wording | undefined)[] = [
    text[language],
    text.en ?? Object.values(text)[0],
  ];
  function optionText(option: string, list: readonly (string | number)[]): OptionText {
    const { label = inWords(option), choices } = { ...fallback.options?.[option], ...own.options?.[option] };
    const named = list
      .map(String)
      .map((choice) => [choice, { name: choices?.[choice] ?? inWords(choice), hint: "" }]);
    return { label, choices: Object.fromEntries(named) };
  }
  return {
    name: own.name ?? name,
    tagline: own.tagline ?? fallback.tagline ?? "",
    options: Object.fromEntries(
      Object.entries(options).map(([option, list]) => [option, optionText(option, list)]),
    ),
    file: own.file ?? fallback.file,
  };
}

export function listingOf(
  game: Definition,
  language: Language,
  served: Pick<Listing, "build" | "rulesHash" | "cover">,
): Listing {
  const { id, version, seats, options } = game;
  const listing = {
    id,
    version,
    seats,
    options,
    ...served,
    hasComputer: hasComputer(game),
    text: textOf(game, language),
  };
  const { length } = gzipSync(JSON.stringify(listing));
  if (length <= LISTING_BYTES) return listing;
  throw new GameError(
    `Its options and its text in ${language} would add ${length} bytes to the lobby's first load, and the limit is ${LISTING_BYTES}.`,
  );
}
