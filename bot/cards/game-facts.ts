import type { APIEmbedField } from "discord.js";
import type { Words } from "../../assets/text/words.ts";
import type { LobbySummary } from "../../shared/bot-api.ts";
import { fileOf, type GameNightView, isUnderWay, type Round } from "../../shared/game-night/state.ts";
import type { Standing } from "../../shared/games/contract.ts";
import { isPlaced, showsRanks } from "../../shared/games/standings.ts";
import { translate } from "../../shared/language.ts";
import type { Metadata } from "../../shared/protocol/lobby.ts";
import type { GameWords } from "../language.ts";
import { FIELD_LIMIT, fitList, MEDALS, plain } from "../markdown.ts";
import { describeTournament, tournamentField } from "./tournament.ts";

/** What the bot says of a lobby's game, as Discord markdown. */
export interface GameFacts {
  readonly title: string;
  /** This may be empty. */
  readonly description: string;
  /** The result, or how a tournament stands. */
  readonly results: readonly APIEmbedField[];
  readonly phase: Round["phase"];
  readonly state: string;
  /** Who has a seat, while a match is running. */
  readonly seatedIds: readonly string[] | null;
}

const STANDINGS_SHOWN = 10;
/** Escaping at most doubles a text, so these keep within Discord's limits. */
const OWN_LENGTHS = { title: 100, state: 60, description: 500, result: 500 };

const resultFields = (value: string, { botText }: Words): APIEmbedField[] =>
  value === "" ? [] : [{ name: botText.card.result, value }];

function describeResult({ gameId, round }: GameNightView, words: GameWords): string {
  const { botText, games, computerName, playerName } = words;
  const text = botText.card;
  if (round.phase !== "finished") return "";
  const { result, roster } = round;
  const game = games.get(gameId).text;
  const isAllSquare = result.standings.every(({ rank }) => rank === 1);
  function line(standing: Standing): string {
    const { seat, rank, byComputer } = standing;
    const player = roster[seat];
    const name = player && plain(playerName(player));
    const person = name && (byComputer ? text.stoodIn(name) : `**${name}**`);
    const place = (isPlaced(standing, result) && !isAllSquare && MEDALS[rank - 1]) || `${rank}\\.`;
    const entry = [person ?? text.computer(computerName(seat)), game.standing(standing, result)]
      .filter(Boolean)
      .join(" · ");
    return showsRanks(result) ? `${place} ${entry}` : entry;
  }
  // Further down, only the people are worth a line.
  const lines = result.standings
    .filter(({ seat }, index) => index < STANDINGS_SHOWN || roster[seat])
    .map(line);
  const headline = game.headline(result);
  return fitList(headline === null ? lines : [headline, ...lines], "\n", FIELD_LIMIT, text.more);
}

function describeNight(night: GameNightView, words: GameWords): GameFacts {
  const { botText, games, fileTitle } = words;
  const text = botText.card;
  const { gameId, options, round, tournament, matches } = night;
  const game = games.get(gameId).text;
  const idle = games.get(gameId).idleOptions?.(options, fileOf(night)?.facts) ?? [];
  const chosen = Object.entries(game.options)
    .filter(([name]) => !idle.includes(name))
    .map(([name, option]) =>
      botText.labelled(option.label, `**${option.choices[options[name] ?? ""]?.name}**`),
    );
  const file = fileOf(night);
  const fileLines = file
    ? [text.file(plain(fileTitle(file, game)), plain(game.file?.describe(file.facts) ?? ""))]
    : [];
  const status = round.phase === "playing" && round.status && translate(round.status, words.language);
  const news = tournament ? describeTournament(tournament, words) : status && `**${plain(status)}**`;
  const phase = isUnderWay(night) ? "playing" : tournament ? "finished" : round.phase;
  const playing = tournament?.entrants ?? matches.flatMap(({ roster }) => roster);
  return {
    title: game.name,
    description: [game.tagline, chosen.join(" · "), ...fileLines, news].filter(Boolean).join("\n"),
    results: tournament
      ? [tournamentField(tournament, words)]
      : resultFields(describeResult(night, words), words),
    phase,
    state: text.phases[phase],
    seatedIds: phase === "playing" ? playing.flatMap((player) => player?.id ?? []) : null,
  };
}

/** A developer's game speaks on its card through the lobby's `card.` metadata, which any lobby's owner can write. */
function describeOwnGame(name: string, metadata: Metadata, locked: boolean, language: Words): GameFacts {
  const text = language.botText.card;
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
    results: resultFields(result, language),
    phase: locked ? "playing" : result === "" ? "waiting" : "finished",
    state: words("state").replace(/\s+/g, " ") || (locked ? text.locked : text.open),
    seatedIds: null,
  };
}

export function describeGame({ game, locked, isDesktop }: LobbySummary, words: GameWords): GameFacts {
  if ("night" in game) return describeNight(game.night, words);
  // A desktop game has no page to take a title from.
  const name = isDesktop
    ? game.metadata["card.title"]?.replace(/\s+/g, " ").trim() || words.botText.desktop.title
    : game.name;
  return describeOwnGame(name, game.metadata, locked, words);
}
