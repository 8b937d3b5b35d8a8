import type { Words } from "../../assets/text/words.ts";
import type { MatchToDraw, Podium } from "../../shared/bot-api.ts";
import type { MatchResult } from "../../shared/games/contract.ts";
import { isPlaced, showsRanks, winnersOf } from "../../shared/games/standings.ts";
import type { GameText } from "../../shared/games/text.ts";
import { isLegible } from "./text/typeset.ts";

const MOST_ROWS = 4;

export interface Row {
  readonly seat: number;
  /** Null in a team, and alone. */
  readonly rank: number | null;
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
  /** Whoever cheers wears a crown. */
  readonly isCrowned: boolean;
  /** Says how many more took part, if any did. */
  readonly others: string | null;
  /** The alt text, which has every name as it was written. */
  readonly description: string;
}

function cheeringSeats(result: MatchResult): number[] {
  const cheering = { won: result.standings, lost: [], ranked: winnersOf(result) }[result.outcome];
  return cheering.map(({ seat }) => seat);
}

type Ranking = Pick<Caption, "headline" | "rows"> & { readonly count: number };

function rankingOfMatch(game: GameText, { roster, result }: MatchToDraw, words: Words): Ranking {
  const { computerName, playerName } = words;
  const names = roster.map((player) => player && playerName(player));
  const { outcome, standings } = result;
  const isContest = outcome === "ranked" && standings.some(({ rank }) => rank > 1);
  const rows = standings.slice(0, MOST_ROWS).map((standing) => ({
    seat: standing.seat,
    rank: showsRanks(result) ? standing.rank : null,
    hasMedal: isContest && isPlaced(standing, result),
    cheers: cheeringSeats(result).includes(standing.seat),
    name: names[standing.seat] ?? computerName(standing.seat),
    standing: game.standing(standing, result),
  }));
  return { headline: game.headline(result), rows, count: standings.length };
}

/** Whoever played the match that is drawn keeps their piece, and the others get those that are left. */
function rankingOfPodium({ headline, rows, count }: Podium, { result }: MatchToDraw): Ranking {
  const seats = new Set([...result.standings.map(({ seat }) => seat), ...rows.keys()]);
  return {
    headline,
    count,
    rows: rows.slice(0, MOST_ROWS).map((row, index) => ({
      ...row,
      seat: [...seats][index] ?? index,
      hasMedal: true,
      cheers: row.rank === 1,
    })),
  };
}

export function captionOf(game: GameText, match: MatchToDraw, words: Words): Caption {
  const { pictureText } = words;
  const { podium } = match;
  const { headline, rows, count } = podium
    ? rankingOfPodium(podium, match)
    : rankingOfMatch(game, match, words);
  return {
    title: game.name,
    headline,
    isCrowned: podium !== undefined,
    rows: rows.map((row) =>
      isLegible(row.name) ? row : { ...row, name: pictureText.unprintable(row.seat) },
    ),
    others: count > rows.length ? pictureText.others(count - rows.length) : null,
    description: pictureText.description(game.name, headline, rows),
  };
}
