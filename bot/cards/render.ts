import type { APIEmbed, APIEmbedField } from "discord.js";
import { botText } from "../../assets/text/bot.ts";
import { computerName, gameText } from "../../assets/text/games.ts";
import type { Standing } from "../../shared/games/contract.ts";
import type { LobbySummary } from "../../shared/lobby-desk.ts";
import { formatTime } from "../../shared/matches/format.ts";
import type { Round, Sitter, Table } from "../../shared/matches/table.ts";
import type { EndReason, Member } from "../../shared/protocol/lobby.ts";
import { type Action, button, newLobbyRow, type Row, row } from "../components.ts";
import { fitList, plain } from "../markdown.ts";

export interface CardMessage {
  readonly embeds: APIEmbed[];
  readonly components: Row[];
}

export interface CardCircumstances {
  readonly offerVoice: boolean;
  /** When the card is drawn, if the bot may be unable to edit it later. */
  readonly asOf: number | null;
}

const { card: text, buttons } = botText;
const FIELD_LIMIT = 1024;
const STANDINGS_SHOWN = 10;
const MEDALS = ["🥇", "🥈", "🥉"];
const COLOURS = { waiting: 0x63b04b, playing: 0xf2b13c, finished: 0x4b8fd6, closed: 0x6d7080 };

export function hostName({ host, hostHasLeft }: LobbySummary): string {
  return hostHasLeft ? text.noHost : plain(host.name);
}

function describeMember({ id, name, connected }: Member, round: Round): string {
  if (!connected) return text.away(plain(name));
  const isWatching = round.phase === "playing" && !round.roster.some((sitter) => sitter?.id === id);
  return isWatching ? text.watching(plain(name)) : plain(name);
}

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

function resultFields(round: Round): APIEmbedField[] {
  if (round.phase !== "finished") return [];
  const { outcome, durationMs, standings } = round.result;
  const verdict = { ranked: [], won: [text.won(formatTime(durationMs))], lost: [text.lost] }[outcome];
  // Further down, only the people are worth a line.
  const lines = standings
    .filter(({ seat }, index) => index < STANDINGS_SHOWN || round.roster[seat])
    .map((standing) => describeStanding(standing, round.roster, outcome === "ranked"));
  return [{ name: text.result, value: fitList([...verdict, ...lines], "\n", FIELD_LIMIT, text.more) }];
}

function describeGame({ gameId, options }: Table): string {
  const game = gameText[gameId];
  const chosen = Object.entries(game.options).map(
    ([name, option]) => `${option.label}: **${option.choices[options[name] ?? ""]?.name}**`,
  );
  return `${game.tagline}\n${chosen.join(" · ")}`;
}

export function renderCard(lobby: LobbySummary, { offerVoice, asOf }: CardCircumstances): CardMessage {
  const { table, members } = lobby;
  const names = members.map((member) => describeMember(member, table.round));
  const embed: APIEmbed = {
    title: gameText[table.gameId].name,
    description: describeGame(table),
    color: COLOURS[table.round.phase],
    fields: [
      { name: text.host, value: hostName(lobby), inline: true },
      { name: text.state, value: text.phases[table.round.phase], inline: true },
      { name: text.code, value: `\`${lobby.code}\``, inline: true },
      {
        name: text.players(members.length, lobby.capacity),
        value: fitList(names, ", ", FIELD_LIMIT, text.more) || text.nobody,
      },
      ...resultFields(table.round),
    ],
    ...(asOf !== null && { footer: { text: text.mayBeStale }, timestamp: new Date(asOf).toISOString() }),
  };
  const offers: [label: string, action: Action, offered: boolean][] = [
    [buttons.join, "join", true],
    [buttons.invite, "invite", true],
    [buttons.browser, "browser", true],
    // Never both, which keeps the row within Discord's five buttons.
    [buttons.voice, "voice", offerVoice && asOf === null],
    [buttons.refresh, "refresh", asOf !== null],
    [buttons.end, "end", true],
  ];
  const shown = offers.filter(([, , offered]) => offered);
  return {
    embeds: [embed],
    components: [
      row(...shown.map(([label, action]) => button(label, { action, lobbyId: lobby.id, onCard: true }))),
    ],
  };
}

/** Without `last`, the lobby ended unseen, and nothing more is known of it. */
export function renderClosedCard(last?: { readonly table: Table; readonly reason: EndReason }): CardMessage {
  const embed: APIEmbed = {
    title: last ? gameText[last.table.gameId].name : text.closedTitle,
    description: text.closed[last?.reason === "ended" || last?.reason === "idle" ? last.reason : "unknown"],
    color: COLOURS.closed,
    fields: last ? resultFields(last.table.round) : [],
  };
  return { embeds: [embed], components: [newLobbyRow()] };
}
