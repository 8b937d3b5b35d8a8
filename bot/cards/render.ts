import type { APIEmbed } from "discord.js";
import type { Words } from "../../assets/text/words.ts";
import type { LobbySummary } from "../../shared/bot-api.ts";
import type { Games } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/language.ts";
import type { EndReason, Member } from "../../shared/protocol/lobby.ts";
import { type Action, button, newLobbyRow, type Row, row } from "../components.ts";
import { withGames } from "../language.ts";
import { FIELD_LIMIT, fitList, plain } from "../markdown.ts";
import { eveningFields } from "./evening.ts";
import { describeGame, type GameFacts } from "./game-facts.ts";

export interface CardMessage {
  readonly embeds: APIEmbed[];
  readonly components: Row[];
  /** Left out, the message keeps its file. */
  readonly attachments?: [];
}

export interface CardCircumstances {
  readonly games: Games;
  readonly language: Language;
  readonly offerVoice: boolean;
  /** When the card is drawn, if the bot may be unable to edit it later. */
  readonly asOf: number | null;
}

/** What stays the same about a card, even once its lobby has ended. */
export interface CardStyle {
  readonly language: Language;
  readonly isDesktop: boolean;
}

export interface Ending {
  readonly lobby: LobbySummary;
  readonly reason: EndReason;
}

const COLOURS = { waiting: 0x63b04b, playing: 0xf2b13c, finished: 0x4b8fd6, closed: 0x6d7080 };

export function hostName({ host, hostHasLeft }: LobbySummary, { botText }: Words): string {
  return hostHasLeft ? botText.card.noHost : plain(host.name);
}

function describeMember(
  { id, name, role, connected }: Member,
  { seatedIds }: GameFacts,
  { botText }: Words,
): string {
  const text = botText.card;
  if (!connected) return text.away(plain(name));
  return role === "spectator" || seatedIds?.includes(id) === false ? text.watching(plain(name)) : plain(name);
}

export function playerCount({ members }: LobbySummary): number {
  return members.filter(({ role }) => role === "player").length;
}

export function renderCard(
  lobby: LobbySummary,
  { games, language, offerVoice, asOf }: CardCircumstances,
): CardMessage {
  const words = withGames(games, language);
  const { card: text, buttons } = words.botText;
  const { isDesktop } = lobby;
  const game = describeGame(lobby, words);
  const names = lobby.members.map((member) => describeMember(member, game, words));
  const embed: APIEmbed = {
    title: game.title,
    description: game.description || undefined,
    color: COLOURS[game.phase],
    fields: [
      { name: text.host, value: hostName(lobby, words), inline: true },
      { name: text.state, value: game.state, inline: true },
      { name: text.code, value: `\`${lobby.code}\``, inline: true },
      {
        name: text.players(playerCount(lobby), lobby.capacity),
        value: fitList(names, ", ", FIELD_LIMIT, text.more) || text.nobody,
      },
      ...eveningFields(lobby, words),
      ...game.results,
    ],
    ...(asOf !== null && { footer: { text: text.mayBeStale }, timestamp: new Date(asOf).toISOString() }),
  };
  const offers: [label: string, action: Action, offered: boolean][] = [
    [buttons.join, "join", true],
    [buttons.invite, "invite", true],
    [buttons.browser, "browser", !isDesktop],
    // Never both, which keeps the row within Discord's five buttons.
    [buttons.voice, "voice", offerVoice && asOf === null && !isDesktop],
    [buttons.refresh, "refresh", asOf !== null],
    [buttons.end, "end", true],
  ];
  const shown = offers.filter(([, , offered]) => offered);
  return {
    embeds: [embed],
    components: [
      row(
        ...shown.map(([label, action]) =>
          button(label, { action, lobbyId: lobby.id, onCard: true, language, isDesktop }),
        ),
      ),
    ],
  };
}

/** Without `last`, the lobby ended unseen, and nothing more is known of it. */
export function renderClosedCard(
  games: Games,
  { language, isDesktop }: CardStyle,
  last?: Ending,
): CardMessage {
  const words = withGames(games, language);
  const text = words.botText.card;
  const game = last && describeGame(last.lobby, words);
  const embed: APIEmbed = {
    title: game?.title ?? (isDesktop ? words.botText.desktop.title : text.closedTitle),
    description: text.closed[last?.reason === "ended" || last?.reason === "idle" ? last.reason : "unknown"],
    color: COLOURS.closed,
    fields: last && game ? [...eveningFields(last.lobby, words), ...game.results] : [],
  };
  // Only the desktop game itself can open another of its lobbies.
  return { embeds: [embed], components: isDesktop ? [] : [newLobbyRow(words)] };
}

/** Shows the message's file of this name in the embed, or with null drops any file. */
export function withPicture({ embeds, components }: CardMessage, name: string | null): CardMessage {
  if (name === null) return { embeds, components, attachments: [] };
  return {
    embeds: embeds.map((embed) => ({ ...embed, image: { url: `attachment://${name}` } })),
    components,
  };
}
