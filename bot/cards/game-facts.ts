import { botText } from "../../assets/text/bot.ts";
import { computerName, gameText } from "../../assets/text/games.ts";
import type { Standing } from "../../shared/games/contract.ts";
import type { LobbySummary } from "../../shared/lobby-desk.ts";
import { formatTime } from "../../shared/matches/format.ts";
import type { Round, Sitter, Table } from "../../shared/matches/table.ts";
import type { Metadata } from "../../shared/protocol/lobby.ts";
import { fitList, plain } from "../markdown.ts";

/** What the bot says of a lobby's game, as Discord markdown. */
export interface GameFacts {
  readonly title: string;
  /** This and `result` may be empty. */
  readonly description: string;
  readonly result: string;
  readonly phase: Round["phase"];
  readonly state: string;
  /** Who has a seat, while a match is running. */
  readonly seatedIds: readonly string[] | null;
}

export const FIELD_LIMIT = 1024;

const text = botText.card;
const STANDINGS_SHOWN = 10;
const MEDALS = ["🥇", "🥈", "🥉"];
/** Escaping at most doubles a text, so these keep within Discord's limits. */
const OWN_LENGTHS = { title: 100, state: 60, description: 500, result: 500 };

function describeStanding(
  { seat, rank, timeMs, byComputer }: Standing,
  roster: readonly Sitter[],
  ranked: boolean,
): string {
  const sitter = roster[seat];
  const name = sitter
    ? byComputer
      ? text.stoodIn(plain(sitter.name))
      : `**${plain(sitter.name)}**`
    : text.computer(computerName(seat));
  const place = (ranked && timeMs !== null && MEDALS[rank - 1]) || `${rank}\\.`;
  return `${place} ${name} · ${timeMs === null ? text.didNotFinish : formatTime(timeMs)}`;
}

function describeResult(round: Round): string {
  if (round.phase !== "finished") return "";
  const { outcome, durationMs, standings } = round.result;
  const verdict = { ranked: [], won: [text.won(formatTime(durationMs))], lost: [text.lost] }[outcome];
  // Further down, only the people are worth a line.
  const lines = standings
    .filter(({ seat }, index) => index < STANDINGS_SHOWN || round.roster[seat])
    .map((standing) => describeStanding(standing, round.roster, outcome === "ranked"));
  return fitList([...verdict, ...lines], "\n", FIELD_LIMIT, text.more);
}

function describeTable({ gameId, options, round }: Table): GameFacts {
  const game = gameText[gameId];
  const chosen = Object.entries(game.options).map(
    ([name, option]) => `${option.label}: **${option.choices[options[name] ?? ""]?.name}**`,
  );
  return {
    title: game.name,
    description: `${game.tagline}\n${chosen.join(" · ")}`,
    result: describeResult(round),
    phase: round.phase,
    state: text.phases[round.phase],
    seatedIds: round.phase === "playing" ? round.roster.flatMap((sitter) => sitter?.id ?? []) : null,
  };
}

/** A developer's game speaks on its card through the lobby's `card.` metadata, which any lobby's owner can write. */
function describeOwnGame(name: string, metadata: Metadata, locked: boolean): GameFacts {
  const words = (part: keyof typeof OWN_LENGTHS, raw = metadata[`card.${part}`] ?? ""): string =>
    plain(
      raw
        .slice(0, OWN_LENGTHS[part])
        .replace(/\p{Cs}/gu, "")
        .trim(),
    );
  const result = words("result");
  return {
    title: words("title", name),
    description: words("description"),
    result,
    phase: locked ? "playing" : result === "" ? "waiting" : "finished",
    state: words("state").replace(/\s+/g, " ") || (locked ? text.locked : text.open),
    seatedIds: null,
  };
}

export function describeGame({ game, locked }: LobbySummary): GameFacts {
  return "table" in game ? describeTable(game.table) : describeOwnGame(game.name, game.metadata, locked);
}
