import type { Attachment, MessageComponentInteraction } from "discord.js";
import type { LobbySummary } from "../../shared/bot-api.ts";
import type { GameId } from "../../shared/games/contract.ts";
import { type Ask, inTime, isRefusedMessage, tell } from "../answer.ts";
import { type Refused, readAttachment } from "../attachment.ts";
import { joinRow } from "../components.ts";
import { botChannelId, botMayAttach, placeOf, userOf } from "../interaction.ts";
import { sharedLanguage, wordsOf } from "../language.ts";
import { readPublished } from "../library.ts";
import type { BotParts } from "../parts.ts";

const SAME_WISH_MS = 5000;

export const CARD_REFUSED =
  "Discord refused a lobby's card. Check that server's AutoMod rules, and the bot's permissions in the channel";

/** The two ways to name a file to play. */
interface Sources {
  readonly attachment: Attachment | null;
  /** As it was typed or picked. */
  readonly published: string | null;
}

async function open(
  parts: BotParts,
  ask: Ask,
  gameId: GameId | null,
  { attachment, published }: Sources,
): Promise<LobbySummary | Refused> {
  if (attachment && published) return { refusal: wordsOf(ask).botText.library.notBoth };
  const brought = published
    ? await readPublished(parts, ask, published, gameId)
    : attachment && (await readAttachment(parts, ask, attachment, gameId));
  if (brought && "refusal" in brought) return brought;
  return parts.api.open(userOf(ask), placeOf(ask), brought?.gameId ?? gameId, brought?.file);
}

/** With no name and no embed, so that whatever Discord objects to is left out. */
function tellWithoutCard(ask: Ask, lobby: LobbySummary): Promise<void> {
  const words = wordsOf(ask);
  return tell(ask, { content: words.botText.cardRefused(lobby.code), components: [joinRow(words, lobby)] });
}

/** Opens a lobby, and answers with its card. */
export async function play(
  parts: BotParts,
  ask: Ask,
  gameId: string | null = null,
  sources: Sources = { attachment: null, published: null },
): Promise<void> {
  if (gameId !== null && !parts.games.find(gameId))
    return tell(ask, { content: wordsOf(ask).botText.unknownGame });
  // One wait for the download and the disk together, since they share the three seconds.
  const lobby = await inTime(ask, "everyone", open(parts, ask, gameId, sources));
  if ("refusal" in lobby) return tell(ask, { content: lobby.refusal });
  await answerWithCard(parts, ask, lobby);
}

export async function answerWithCard(parts: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  await postCard(parts, ask, lobby).catch((error: unknown) => {
    if (!isRefusedMessage(error)) throw error;
    parts.log.warn({ err: error }, CARD_REFUSED);
    return tellWithoutCard(ask, lobby);
  });
}

async function postCard({ cards }: BotParts, ask: Ask, lobby: LobbySummary): Promise<void> {
  const channelId = botChannelId(ask);
  const style = { language: sharedLanguage(ask), isDesktop: lobby.isDesktop };
  const shown = cards.draw(lobby, style, channelId !== null);
  const message = ask.deferred
    ? await ask.editReply(shown)
    : (await ask.reply({ ...shown, withResponse: true })).resource?.message;
  if (message)
    cards.follow({
      messageId: message.id,
      lobbyId: lobby.id,
      ...style,
      channelId,
      token: ask.token,
      shown,
      mayAttach: botMayAttach(ask),
    });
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
