import type { Words } from "../../assets/text/words.ts";
import type { MatchToDraw } from "../../shared/bot-api.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import { isPlaced, winnersOf } from "../../shared/games/standings.ts";
import type { GameText } from "../../shared/games/text.ts";
import { isLegible } from "./text/typeset.ts";

const MOST_ROWS = 4;

export interface Row {
  readonly seat: number;
  readonly rank: number;
  readonly hasMedal: boolean;
  readonly cheers: boolean;
  readonly name: string;
  readonly standing: string;
}

/** What a picture says beside its scene. */
export interface Caption {
  readonly title: string;
  /** Null where the first row says it all. */
  readonly headline: string | null;
  readonly rows: readonly Row[];
  /** Says how many more took part, if any did. */
  readonly others: string | null;
  /** The alt text, which has every name as it was written. */
  readonly description: string;
}

function cheeringSeats(result: MatchResult): number[] {
  const cheering = { won: result.standings, lost: [], ranked: winnersOf(result) }[result.outcome];
  return cheering.map(({ seat }) => seat);
}

export function captionOf(game: GameText, { roster, result }: MatchToDraw, words: Words): Caption {
  const { pictureText, computerName, playerName } = words;
  const names = roster.map((player) => player && playerName(player));
  const { outcome, standings } = result;
  const isContest = outcome === "ranked" && standings.some(({ rank }) => rank > 1);
  const rows = standings.slice(0, MOST_ROWS).map((standing) => ({
    seat: standing.seat,
    rank: standing.rank,
    hasMedal: isContest && isPlaced(standing, result),
    cheers: cheeringSeats(result).includes(standing.seat),
    name: names[standing.seat] ?? computerName(standing.seat),
    standing: game.standing(standing, result),
  }));
  const headline = game.headline(result);
  return {
    title: game.name,
    headline,
    rows: rows.map((row) =>
      isLegible(row.name) ? row : { ...row, name: pictureText.unprintable(row.seat) },
    ),
    others: standings.length > rows.length ? pictureText.others(standings.length - rows.length) : null,
    description: pictureText.description(game.name, headline, rows),
  };
}
