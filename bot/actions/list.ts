import { ChannelType, channelMention, PermissionFlagsBits } from "discord.js";
import type { LobbySummary } from "../../shared/bot-api.ts";
import { type Ask, inTime, tell } from "../answer.ts";
import { describeGame } from "../cards/game-facts.ts";
import { hostName, playerCount } from "../cards/render.ts";
import { button, newLobbyRow, row } from "../components.ts";
import { placeOf } from "../interaction.ts";
import { type GameWords, gameWordsOf } from "../language.ts";
import { fitList } from "../markdown.ts";
import type { BotParts } from "../parts.ts";

const DESCRIPTION_LIMIT = 4096;
const LISTED = 10;
const BUTTONS_PER_ROW = 5;
/** How long the host of a new lobby may take to come in. */
const ARRIVAL_MS = 2 * 60_000;

/** A lobby is as private as its channel. Where the bot cannot tell who sees that, it stays hidden. */
function maySee(ask: Ask, { place }: LobbySummary): boolean {
  if (place?.channelId === ask.channelId) return true;
  const channel = ask.guild?.channels.cache.get(place?.channelId ?? "");
  if (channel === undefined || channel.type === ChannelType.PrivateThread) return false;
  return channel.permissionsFor(ask.user.id)?.has(PermissionFlagsBits.ViewChannel) ?? false;
}

/** Its card and its code still lead to it, but nobody who is looking for company should be sent there. */
function isAbandoned({ members, hostHasLeft, createdAt }: LobbySummary, nowMs: number): boolean {
  return members.length === 0 && (hostHasLeft || nowMs - createdAt > ARRIVAL_MS);
}

function describe(words: GameWords, lobby: LobbySummary, index: number): string {
  const { capacity, place, code } = lobby;
  const { title, state } = describeGame(lobby, words);
  const facts = [`${playerCount(lobby)}/${capacity}`, state, `\`${code}\``];
  const channel = channelMention(place?.channelId ?? "");
  return `${index + 1}. ${words.botText.list.line(title, channel, hostName(lobby, words), facts)}`;
}

export async function listLobbies(parts: BotParts, ask: Ask): Promise<void> {
  const visible = (await inTime(ask, "asker", parts.api.list(placeOf(ask)))).filter(
    (lobby) => !lobby.locked && !isAbandoned(lobby, parts.clock.now()) && maySee(ask, lobby),
  );
  const words = gameWordsOf(parts, ask);
  const { botText } = words;
  if (visible.length === 0)
    return tell(ask, { content: botText.list.none, components: [newLobbyRow(words)] });
  const listed = visible.slice(0, LISTED);
  const more = visible.length > LISTED ? [botText.card.more(visible.length - LISTED)] : [];
  const lines = listed.map((lobby, index) => describe(words, lobby, index));
  const joins = listed.map(({ id }, index) =>
    button(botText.buttons.joinNumber(index + 1), { action: "join", lobbyId: id, onCard: false }),
  );
  const rows = [joins.slice(0, BUTTONS_PER_ROW), joins.slice(BUTTONS_PER_ROW)].filter(
    (some) => some.length > 0,
  );
  await tell(ask, {
    embeds: [
      {
        title: botText.list.title,
        description: fitList([...lines, ...more], "\n", DESCRIPTION_LIMIT, botText.card.more),
      },
    ],
    components: rows.map((some) => row(...some)),
  });
}
