import type { GameText } from "../../../shared/games/text.ts";
import type { Listing } from "../../../shared/kit/listing.ts";

interface ResultWords {
  readonly won: string;
  readonly lost: string;
  readonly winner: string;
  points(score: number): string;
}

/** A kit game's own words, and ours for its results. */
export function kitGameText({ file, ...own }: Listing["text"], words: ResultWords): GameText {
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
