import { createHash } from "node:crypto";
import {
  type APIAllowedMentions,
  type APIEmbed,
  type APIMessage,
  DiscordAPIError,
  type Guild,
  type REST,
  Routes,
  SnowflakeUtil,
} from "discord.js";
import { z } from "zod";
import type { PostStore } from "../../shared/bot-api.ts";
import type { Upload } from "../cards/picture-uploader.ts";
import type { Row } from "../components.ts";
import { type Lifetime, waitAfter } from "../retry.ts";
import { botMay } from "./obstacles.ts";

/** Discord remembers a nonce for "a few minutes". */
const NONCE_MS = 2 * 60_000;
const NONCE_LENGTH = 25;
/** Our clock and Discord's may differ by this much. */
const CLOCK_SKEW_MS = 60_000;
const HISTORY_PAGE = 100;
/** Refused requests count towards a ban of the address. */
const HOLD_OFF_MS = 15 * 60_000;

const noteSchema = z.object({
  version: z.literal(1),
  /** `sending` means that Discord may or may not have it. */
  state: z.enum(["sending", "sent", "refused"]),
  occurrence: z.number(),
  channelId: z.string(),
  /** The id of the post's first button, by which it is recognised in its channel. */
  buttonId: z.string(),
  triedAt: z.number(),
});

export type PostNote = z.output<typeof noteSchema>;

export interface Draft {
  readonly content?: string;
  readonly embeds: APIEmbed[];
  readonly components: Row[];
  readonly allowed_mentions?: APIAllowedMentions;
  /** Shown in the embeds. */
  readonly picture?: Upload;
}

export interface Post {
  readonly guild: Guild;
  readonly channelId: string;
  /** What is posted again and again: the daily post, or one event's game night. */
  readonly subject: string;
  /** Which time this is: a day, or an event's start. */
  readonly occurrence: number;
  /** Whether an earlier note is of this same occurrence. */
  isSameAs(earlier: PostNote): boolean;
  /** `earlier` is an attempt that may have failed. Null means that there is nothing to post for now. */
  compose(earlier: PostNote | undefined): Promise<Draft | null>;
  /** `isAsComposed` is false where the message may be an earlier attempt's. */
  onPosted?(messageId: string, note: PostNote, isAsComposed: boolean): void;
}

export interface PosterParts extends Lifetime {
  readonly rest: REST;
  readonly store: PostStore;
  isOnDuty(): boolean;
}

function firstButtonId({ components }: Pick<APIMessage, "components">): string {
  const [row] = components ?? [];
  const first = row && "components" in row ? row.components[0] : undefined;
  return first && "custom_id" in first ? first.custom_id : "";
}

/**
 * Makes each post once. A note is stored before the request and after it. Where a crash or a timeout came between
 * the two, the channel's history or the nonce tells whether the post arrived. Where neither can, it is dropped.
 */
export class Poster {
  readonly #parts: PosterParts;
  /** By guild id and subject, as are the next. Only the bot writes notes, so each is read once. */
  readonly #notes = new Map<string, PostNote | undefined>();
  readonly #holdOffs = new Map<string, { readonly until: number; readonly refusal: string | null }>();

  constructor(parts: PosterParts) {
    this.#parts = parts;
  }

  /** In Discord's words, if it refused the last attempt. */
  refusalOf(guildId: string, subject: string): string | null {
    return this.#holdOffs.get(`${guildId} ${subject}`)?.refusal ?? null;
  }

  /** For when a server's settings have changed. */
  retryNow(guildId: string): void {
    for (const key of this.#holdOffs.keys()) if (key.startsWith(`${guildId} `)) this.#holdOffs.delete(key);
  }

  /** The subject's next post is a new one, whatever its occurrence. */
  async forget(guildId: string, subject: string): Promise<void> {
    if ((await this.#read(guildId, subject)) === undefined) return;
    await this.#parts.store.remove(guildId, subject);
    this.#notes.set(`${guildId} ${subject}`, undefined);
  }

  /** Call again and again, but not twice at once for one subject. It costs nothing once the post is made. */
  async postOnce(post: Post): Promise<void> {
    const { clock } = this.#parts;
    const { guild, subject, channelId } = post;
    const key = `${guild.id} ${subject}`;
    const askedAt = clock.now();
    if (askedAt < (this.#holdOffs.get(key)?.until ?? 0)) return;
    const last = await this.#read(guild.id, subject);
    const earlier = last && post.isSameAs(last) ? last : undefined;
    if (earlier?.state === "sent") return;

    const found = earlier?.state === "sending" ? await this.#lookFor(guild, earlier) : "absent";
    if (earlier && typeof found === "object") return this.#finish(post, earlier, found.id, false);
    const unsure = found === "unknown" ? earlier : undefined;
    const isNonceSpent = ({ triedAt }: PostNote): boolean => clock.now() - triedAt > NONCE_MS;
    if (unsure && isNonceSpent(unsure)) return this.#drop(post, unsure);

    const draft = await post.compose(earlier);
    if (draft === null) return void this.#holdOffs.set(key, { until: askedAt + HOLD_OFF_MS, refusal: null });
    const buttonId = firstButtonId(draft);
    // Drawing a picture can take minutes.
    if (unsure && (isNonceSpent(unsure) || unsure.buttonId !== buttonId)) return this.#drop(post, unsure);
    const occurrence = earlier?.occurrence ?? post.occurrence;
    const note: PostNote = unsure ?? {
      version: 1,
      state: "sending",
      occurrence,
      channelId,
      buttonId,
      triedAt: clock.now(),
    };
    await this.#write(post, note);
    try {
      const message = await this.#send(post, note, draft);
      await this.#finish(post, { ...note, channelId: message.channel_id }, message.id, earlier === undefined);
    } catch (error) {
      const refusal = error instanceof DiscordAPIError ? error.message : null;
      const waitMs = refusal === null ? waitAfter(error) : HOLD_OFF_MS;
      this.#holdOffs.set(key, { until: clock.now() + waitMs, refusal });
      if (waitMs > 0 && !unsure) await this.#write(post, { ...note, state: "refused" });
      throw error;
    }
  }

  async #send(post: Post, note: PostNote, { picture, ...draft }: Draft): Promise<APIMessage> {
    const { rest } = this.#parts;
    const identity = JSON.stringify([post.guild.id, post.subject, note.occurrence, note.buttonId]);
    const nonce = createHash("sha256").update(identity).digest("base64url").slice(0, NONCE_LENGTH);
    const body = { allowed_mentions: { parse: [] }, ...draft, nonce, enforce_nonce: true };
    const route = Routes.channelMessages(post.channelId);
    if (picture === undefined) return (await rest.post(route, { body })) as APIMessage;
    const { name, description, png } = picture;
    const illustrated = {
      ...body,
      embeds: body.embeds.map((embed) => ({ ...embed, image: { url: `attachment://${name}` } })),
      attachments: [{ id: "0", filename: name, description }],
    };
    const files = [{ name, data: png, contentType: "image/png" }];
    return (await rest.post(route, { body: illustrated, files }).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
      // It may be only the picture that Discord will not take.
      return rest.post(route, { body });
    })) as APIMessage;
  }

  async #lookFor(
    guild: Guild,
    { channelId, buttonId, triedAt }: PostNote,
  ): Promise<APIMessage | "absent" | "unknown"> {
    // Without this permission, Discord answers as if the channel were empty.
    if (!botMay(guild, channelId, "ReadMessageHistory")) return "unknown";
    const after = SnowflakeUtil.generate({ timestamp: Math.floor(triedAt - CLOCK_SKEW_MS) });
    const query = new URLSearchParams({ after: String(after), limit: String(HISTORY_PAGE) });
    const messages = (await this.#parts.rest.get(Routes.channelMessages(channelId), {
      query,
    })) as APIMessage[];
    const isThePost = (message: APIMessage): boolean =>
      message.author.id === guild.members.me?.id &&
      !message.webhook_id &&
      firstButtonId(message) === buttonId;
    return messages.find(isThePost) ?? (messages.length < HISTORY_PAGE ? "absent" : "unknown");
  }

  async #finish(post: Post, note: PostNote, messageId: string, isAsComposed: boolean): Promise<void> {
    this.#holdOffs.delete(`${post.guild.id} ${post.subject}`);
    post.onPosted?.(messageId, note, isAsComposed);
    await this.#write(post, { ...note, state: "sent" });
  }

  /** A post that is missed does less harm than one that pings twice. */
  async #drop(post: Post, note: PostNote): Promise<void> {
    await this.#write(post, { ...note, state: "sent" });
    throw new Error("It may have been posted already, and the bot cannot read the channel's history to see.");
  }

  async #read(guildId: string, subject: string): Promise<PostNote | undefined> {
    const key = `${guildId} ${subject}`;
    if (this.#notes.has(key)) return this.#notes.get(key);
    const stored = await this.#parts.store.find(guildId, subject);
    const note = stored === undefined ? undefined : noteSchema.parse(JSON.parse(stored));
    this.#notes.set(key, note);
    return note;
  }

  async #write({ guild, subject }: Post, note: PostNote): Promise<void> {
    const { store, signal, isOnDuty } = this.#parts;
    signal.throwIfAborted();
    if (!isOnDuty()) throw new Error("Another node may be running the bot.");
    await store.save(guild.id, subject, JSON.stringify(note));
    this.#notes.set(`${guild.id} ${subject}`, note);
  }
}
