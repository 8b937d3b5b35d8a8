// The files that the bot attaches to its messages, and the embeds that show them.
import type { APIAttachment } from "discord.js";
import type { Channel } from "../cast.ts";
import { pngSize, safeFilename, storeForMessage } from "./attachments.ts";
import { invalidField } from "./errors.ts";
import type { Embed, MessageBody } from "./message-body.ts";
import type { World } from "./world.ts";

const MOST_FILES = 10;
const SCHEME = "attachment://";
const IMAGE_NAME = /\.(png|jpe?g|webp|gif)$/i;

/** A part of a multipart request. `id` is the n of its `files[n]`. */
export interface SentFile {
  readonly id: string;
  readonly name: string;
  readonly bytes: Buffer;
}

export type Sending = MessageBody & { readonly files?: readonly SentFile[] };

/** An attachment that stays, or a file that is to become one. */
type Entry = APIAttachment | (SentFile & { readonly filename: string; readonly description?: string });

/** Without `attachments`, a message keeps its files and gains the new ones. With it, it has those listed alone. */
function entriesOf(held: readonly APIAttachment[], { attachments, files = [] }: Sending): Entry[] {
  const listed: NonNullable<Sending["attachments"]> =
    attachments ?? [...held, ...files].map(({ id }) => ({ id }));
  if (listed.length > MOST_FILES)
    throw invalidField(["attachments"], `Must be ${MOST_FILES} or fewer in length.`);
  return listed.map(({ id, filename, description }, index) => {
    const file = files.find((each) => each.id === id);
    const entry = file
      ? { ...file, filename: safeFilename(filename ?? file.name), ...(description && { description }) }
      : held.find((each) => each.id === id);
    if (entry === undefined) throw invalidField(["attachments", index], "Attachment data not found");
    return entry;
  });
}

function withImages(
  embeds: readonly Embed[],
  resolve: (filename: string, path: PropertyKey[]) => string,
): Embed[] {
  return embeds.map((embed, index) => {
    const resolved = { ...embed };
    for (const key of ["image", "thumbnail"] as const) {
      const url = embed[key]?.url;
      if (url?.startsWith(SCHEME))
        resolved[key] = { url: resolve(url.slice(SCHEME.length), ["embeds", index, key, "url"]) };
    }
    return resolved;
  });
}

/** A message's files after this request, and its embeds with their addresses. A refusal changes nothing. */
export function applyFiles(
  world: World,
  channel: Channel,
  held: readonly APIAttachment[],
  embeds: readonly Embed[],
  sending: Sending,
): { attachments: APIAttachment[]; embeds: Embed[] } {
  const entries = entriesOf(held, sending);
  withImages(embeds, (name, path) => {
    if (IMAGE_NAME.test(name) && entries.some(({ filename }) => filename === name)) return name;
    throw invalidField(path, "The message has no such image.");
  });
  const attachments = entries.map((entry): APIAttachment => {
    if (!("bytes" in entry)) return entry;
    const { filename, description, bytes } = entry;
    const size = pngSize(bytes);
    const stored = storeForMessage(world, channel, filename, bytes);
    return {
      ...stored,
      ...(description && { description }),
      ...(size && { ...size, content_type: "image/png" }),
    };
  });
  discardFiles(
    world,
    held.filter((each) => !attachments.includes(each)),
  );
  const urlOf = (name: string): string => attachments.find(({ filename }) => filename === name)?.url ?? "";
  return { attachments, embeds: withImages(embeds, urlOf) };
}

export function discardFiles(world: World, attachments: readonly APIAttachment[]): void {
  for (const { url } of attachments)
    world.attachments.delete(url.slice(world.cdnUrl.length, url.indexOf("?")));
}
