import type { GameText } from "../../../shared/games/text.ts";
import type { Listing } from "../../../shared/kit/listing.ts";
import type { kitText } from "../en/games.ts";
import type { Translated } from "./translated.ts";

/** A kit game's own words, and ours for its results. */
export function kitGameText({ file, ...own }: Listing["text"], words: Translated<typeof kitText>): GameText {
  return {
    ...own,
    file: file && {
      ...file,
      describe: (facts) => file.summary.replace(/{(\w+)}/g, (_, name: string) => String(facts[name])),
    },
    headline: ({ outcome }) => (outcome === "ranked" ? null : words[outcome]),
    standing({ score, rank }, { standings }): string {
      if (score !== undefined) return words.points(score);
      return rank === 1 && standings.some((other) => other.rank > 1) ? words.winner : "";
    },
  };
}
