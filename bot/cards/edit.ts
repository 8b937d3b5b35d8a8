import { RESTJSONErrorCodes as Code, DiscordAPIError, type REST, Routes } from "discord.js";
import type { Upload } from "./picture-uploader.ts";
import type { CardMessage } from "./render.ts";

/** An interaction's token lasts 15 minutes; the rest is left for an edit that waits on a rate limit. */
export const TOKEN_LIFE_MS = 14 * 60_000;
/** Discord has limited a server's file uploads. */
const UPLOADS_LIMITED = 400_001;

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

/** The message names a file that Discord will not take, or no longer has. */
function isAboutPicture({ code }: DiscordAPIError, message: CardMessage, upload: Upload | null): boolean {
  const codes: unknown[] = upload
    ? [
        Code.MissingPermissions,
        Code.RequestEntityTooLarge,
        Code.InvalidFormBodyOrContentType,
        UPLOADS_LIMITED,
      ]
    : [Code.InvalidFormBodyOrContentType];
  return message.embeds.some(({ image }) => image) && codes.includes(code);
}

/** Edits a card by its token while that lasts, and then by its channel. Rejects when it is worth trying again. */
export async function editCard(
  editor: Editor,
  card: CardRoutes,
  message: CardMessage,
  upload: Upload | null,
  now: number,
): Promise<"edited" | "deleted" | "unreachable" | "picture-refused"> {
  const { rest, applicationId } = editor;
  const { channelId, messageId } = card;
  const token = card.token !== null && card.token.expiresAt > now ? card.token : null;
  // Listing the new file alone drops any other.
  const listing = upload && {
    attachments: [{ id: "0", filename: upload.name, description: upload.description }],
  };
  const body = { ...message, ...listing, allowed_mentions: { parse: [] } };
  const files = upload ? [{ name: upload.name, data: upload.png, contentType: "image/png" }] : [];
  try {
    if (token)
      await rest.patch(Routes.webhookMessage(applicationId, token.value), { body, files, auth: false });
    else if (channelId) await rest.patch(Routes.channelMessage(channelId, messageId), { body, files });
    else return "unreachable";
    return "edited";
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    if (error.code === Code.UnknownMessage || error.code === Code.UnknownChannel) return "deleted";
    if (isAboutPicture(error, message, upload)) return "picture-refused";
    // A permission or an archived thread may come back; a token never does.
    if (token === null) throw error;
    if (card.token === token) card.token = null;
    return editCard(editor, card, message, upload, now);
  }
}
