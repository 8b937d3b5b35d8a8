// A tournament on the card and in its picture.
import { type APIEmbedField, TimestampStyles, time } from "discord.js";
import type { Words } from "../../assets/text/words.ts";
import type { Podium } from "../../shared/bot-api.ts";
import { occupantOf, roundCountOf } from "../../shared/tournament/bracket.ts";
import { championsOf, type Placing, placingsOf } from "../../shared/tournament/standings.ts";
import { isRunning, type Table, type Tournament } from "../../shared/tournament/state.ts";
import { FIELD_LIMIT, fitList, MEDALS, plain } from "../markdown.ts";

const PLACINGS_SHOWN = 8;
const TABLES_SHOWN = 16;

/** Plain text, like `standingOf`. */
function headlineOf(tournament: Tournament, { tournamentText: text }: Words): string {
  const champions = championsOf(tournament);
  const [first] = champions;
  if (first === undefined) return tournament.format === "tables" ? text.allFinished : text.noChampion;
  return champions.length > 1 ? text.champions(champions.length) : text.champion(first.name);
}

function standingOf(tournament: Tournament, { merit }: Placing, { tournamentText: text }: Words): string {
  if (tournament.format === "arena") return text.points(merit);
  return text.reached(merit, roundCountOf(tournament) - 1 - merit);
}

/** Undefined where nobody is crowned. */
export function podiumOf(tournament: Tournament, words: Words): Podium | undefined {
  if (championsOf(tournament).length === 0) return undefined;
  return {
    headline: headlineOf(tournament, words),
    rows: placingsOf(tournament)
      .slice(0, PLACINGS_SHOWN)
      .map((each) => ({ rank: each.place, name: each.name, standing: standingOf(tournament, each, words) })),
    count: tournament.entrants.length,
  };
}

const fitLines = (lines: readonly string[], most: number, { botText }: Words): string =>
  fitList(lines, "\n", FIELD_LIMIT, botText.card.more, most);

function describeTable(tournament: Tournament, table: Table, { tournamentText: text }: Words): string {
  const { bracket, playerIds, winnerIds } = table;
  const names = (bracket?.sources ?? playerIds).map((source) => {
    const id = occupantOf(tournament, source);
    const entrant = tournament.entrants.find((each) => each.id === id);
    if (entrant === undefined)
      return id === undefined && typeof source !== "string"
        ? `*${text.winnerOf(source.tableId)}*`
        : text.nobody;
    return winnerIds?.includes(entrant.id) ? `**${plain(entrant.name)}**` : plain(entrant.name);
  });
  const seats = bracket || names.length > 1 ? names : [...names, text.computer];
  const mark = winnerIds ? "✓" : isRunning(table) ? "▶\uFE0E" : "…";
  return `\`${table.id}\` ${mark} ${seats.join(text.versus)}`;
}

/** In a knockout, those of the earliest round that is still open. */
function tablesField(tournament: Tournament, words: Words): APIEmbedField {
  const text = words.tournamentText;
  const round = tournament.tables.find(({ winnerIds }) => !winnerIds)?.bracket?.round;
  const tables = tournament.tables.filter(({ bracket }) => bracket?.round === round);
  const title =
    round === undefined ? text.allTables : text.round(round, roundCountOf(tournament) - 1 - round);
  const lines = tables.map((table) => describeTable(tournament, table, words));
  return {
    name: `${title} · ${text.progress(tables.filter(({ winnerIds }) => winnerIds).length, tables.length)}`,
    value: fitLines(lines, TABLES_SHOWN, words),
  };
}

function standingsField(tournament: Tournament, words: Words): APIEmbedField {
  const isCrowned = championsOf(tournament).length > 0;
  const lines = placingsOf(tournament).map((each) => {
    const mark =
      (isCrowned && (each.merit > 0 || tournament.format === "knockout") && MEDALS[each.place - 1]) ||
      `${each.place}\\.`;
    return `${mark} **${plain(each.name)}** · ${standingOf(tournament, each, words)}`;
  });
  return { name: words.tournamentText.standings, value: fitLines(lines, PLACINGS_SHOWN, words) };
}

export function tournamentField(tournament: Tournament, words: Words): APIEmbedField {
  const { format, isOver } = tournament;
  const isRanked = format === "arena" || (format === "knockout" && isOver);
  return (isRanked ? standingsField : tablesField)(tournament, words);
}

/** For the card's description, as markdown. */
export function describeTournament(tournament: Tournament, words: Words): string {
  const { format, isOver, endsAt } = tournament;
  const text = words.tournamentText;
  const news = isOver
    ? `**${plain(headlineOf(tournament, words))}**`
    : endsAt !== undefined && text.endsAt(time(new Date(endsAt), TimestampStyles.RelativeTime));
  return [`**${text.formats[format]}**`, news].filter(Boolean).join(" · ");
}
