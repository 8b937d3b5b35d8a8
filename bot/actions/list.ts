import { ChannelType, channelMention, PermissionFlagsBits } from "discord.js";
import { botText } from "../../assets/text/bot.ts";
import { gameText } from "../../assets/text/games.ts";
import type { LobbySummary } from "../../shared/lobby-desk.ts";
import { type Ask, tell } from "../answer.ts";
import { placeOf } from "../asker.ts";
import { hostName } from "../cards/render.ts";
import { button, newLobbyRow, row } from "../components.ts";
import type { BotParts } from "../parts.ts";

const LISTED = 10;
const BUTTONS_PER_ROW = 5;

/** A lobby is as private as its channel. Where the bot cannot tell who sees that, it stays hidden. */
function maySee(ask: Ask, { place }: LobbySummary): boolean {
  if (place?.channelId === ask.channelId) return true;
  const channel = ask.guild?.channels.cache.get(place?.channelId ?? "");
  if (channel === undefined || channel.type === ChannelType.PrivateThread) return false;
  return channel.permissionsFor(ask.user.id)?.has(PermissionFlagsBits.ViewChannel) ?? false;
}

function describe(lobby: LobbySummary, index: number): string {
  const { table, members, capacity, place, code } = lobby;
  const facts = [`${members.length}/${capacity}`, botText.card.phases[table.round.phase], `\`${code}\``];
  const channel = channelMention(place?.channelId ?? "");
  return `${index + 1}. ${botText.list.line(gameText[table.gameId].name, channel, hostName(lobby), facts)}`;
}

export async function listLobbies({ desk }: BotParts, ask: Ask): Promise<void> {
  const visible = desk.list(placeOf(ask)).filter((lobby) => !lobby.locked && maySee(ask, lobby));
  if (visible.length === 0) return tell(ask, { content: botText.list.none, components: [newLobbyRow()] });
  const listed = visible.slice(0, LISTED);
  const more = visible.length > LISTED ? [botText.card.more(visible.length - LISTED)] : [];
  const joins = listed.map(({ id }, index) =>
    button(botText.buttons.joinNumber(index + 1), { action: "join", lobbyId: id, onCard: false }),
  );
  const rows = [joins.slice(0, BUTTONS_PER_ROW), joins.slice(BUTTONS_PER_ROW)].filter(
    (some) => some.length > 0,
  );
  await tell(ask, {
    embeds: [{ title: botText.list.title, description: [...listed.map(describe), ...more].join("\n") }],
    components: rows.map((some) => row(...some)),
  });
}
