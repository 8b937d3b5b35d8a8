import { RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from "discord.js";
import type { CardMessage } from "./render.ts";

/** An interaction's token lasts 15 minutes; the rest is left for an edit that waits on a rate limit. */
export const TOKEN_LIFE_MS = 14 * 60_000;

/** The two ways in which a card can be edited. */
export interface CardRoutes {
  readonly messageId: string;
  /** Set where the bot is in the channel. It has no deadline. */
  channelId: string | null;
  /** That of an interaction whose `@original` is the card. */
  token: { readonly value: string; readonly expiresAt: number } | null;
}

export interface Editor {
  readonly rest: REST;
  readonly applicationId: string;
}

/** Edits a card by its token while that lasts, and then by its channel. Rejects when it is worth trying again. */
export async function editCard(
  editor: Editor,
  card: CardRoutes,
  message: CardMessage,
  now: number,
): Promise<"edited" | "deleted" | "unreachable"> {
  const { rest, applicationId } = editor;
  const { channelId, messageId } = card;
  const token = card.token !== null && card.token.expiresAt > now ? card.token : null;
  const body = { ...message, allowed_mentions: { parse: [] } };
  try {
    if (token) await rest.patch(Routes.webhookMessage(applicationId, token.value), { body, auth: false });
    else if (channelId) await rest.patch(Routes.channelMessage(channelId, messageId), { body });
    else return "unreachable";
    return "edited";
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    if (error.code === Code.UnknownMessage || error.code === Code.UnknownChannel) return "deleted";
    // A permission or an archived thread may come back; a token never does.
    if (token === null) throw error;
    if (card.token === token) card.token = null;
    return editCard(editor, card, message, now);
  }
}
