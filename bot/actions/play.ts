import type { MessageComponentInteraction } from "discord.js";
import { botText } from "../../assets/text/bot.ts";
import { DEFAULT_GAME, isGameId } from "../../shared/games/registry.ts";
import { type Ask, inTime, tell } from "../answer.ts";
import { botChannelId, placeOf, userOf } from "../asker.ts";
import type { BotParts } from "../parts.ts";

const SAME_WISH_MS = 5000;

/** Opens a lobby, and answers with its card. */
export async function play(
  { desk, cards }: BotParts,
  ask: Ask,
  gameId: string = DEFAULT_GAME,
): Promise<void> {
  if (!isGameId(gameId)) return tell(ask, { content: botText.unknownGame });
  const lobby = await inTime(ask, "everyone", desk.open(userOf(ask), placeOf(ask), gameId));
  const channelId = botChannelId(ask);
  const shown = cards.draw(lobby.id, channelId !== null);
  const message = ask.deferred
    ? await ask.editReply(shown)
    : (await ask.reply({ ...shown, withResponse: true })).resource?.message;
  if (message) cards.follow({ messageId: message.id, lobbyId: lobby.id, channelId, token: ask.token, shown });
}

/** A double click on New lobby, or several friends clicking at once, must not split them between cards. */
export async function playAgain(parts: BotParts, click: MessageComponentInteraction): Promise<void> {
  const { justClicked } = parts;
  const messageId = click.message.id;
  if (justClicked.has(messageId)) return void (await click.deferUpdate());
  justClicked.add(messageId);
  setTimeout(() => justClicked.delete(messageId), SAME_WISH_MS).unref();
  await play(parts, click);
}
