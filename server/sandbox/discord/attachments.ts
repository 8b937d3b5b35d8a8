// Files attached to commands, and the CDN's signed addresses for them.
import type { APIAttachment } from "discord.js";
import express, { type Router } from "express";
import type { Channel } from "../cast.ts";
import { Refusal } from "../refusal.ts";
import type { Interference } from "../rest/interference.ts";
import { ATTACHMENT_SIZE_LIMIT, type Upload } from "../upload.ts";
import { HttpError } from "./errors.ts";
import { nextId, randomToken, type World } from "./world.ts";

const LIFE_SECONDS = 24 * 3600;
const FOLDER = "/ephemeral-attachments";

export interface Attachment {
  readonly bytes: Buffer;
  /** The address works only with all of these. The times are in seconds, in hexadecimal. */
  readonly signature: Readonly<Record<"ex" | "is" | "hm", string>>;
}

function hasExpired(world: World, { signature }: Attachment): boolean {
  return world.clock.now() >= Number.parseInt(signature.ex, 16) * 1000;
}

/** Stores a file, and describes it as `resolved.attachments` does. */
export function attach(world: World, channel: Channel, { name, content }: Upload): APIAttachment {
  const bytes = Buffer.from(content);
  if (bytes.length > ATTACHMENT_SIZE_LIMIT) throw new Refusal("file-too-large", name);
  if (bytes.length === 0) throw new Refusal("file-empty", name);
  for (const [path, each] of world.attachments) if (hasExpired(world, each)) world.attachments.delete(path);

  const id = nextId(world);
  const filename = name.replace(/\s/g, "_").replace(/[^\w.-]|^\.+$/g, "") || "unknown";
  const path = `${FOLDER}/${channel.id}/${id}/${filename}`;
  const now = Math.floor(world.clock.now() / 1000);
  const signature = { ex: (now + LIFE_SECONDS).toString(16), is: now.toString(16), hm: randomToken(32) };
  world.attachments.set(path, { bytes, signature });
  const url = `${world.cdnUrl}${path}?${new URLSearchParams(signature)}&`;
  const title = filename !== name && { title: name.replace(/\.\w+$/, "") };
  return { id, filename, ...title, size: bytes.length, url, proxy_url: url, ephemeral: true };
}

export function attachmentCdn(world: World, interference: Interference): Router {
  return express.Router().get(`${FOLDER}/*rest`, async ({ path, query }, response) => {
    try {
      await interference.apply("GET", path);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      return void response.sendStatus(error.status);
    }
    const found = world.attachments.get(path);
    const isSigned = found && Object.entries(found.signature).every(([key, value]) => query[key] === value);
    // Always as a download: this origin is also the page's, so an uploaded page must not run on it.
    if (isSigned && !hasExpired(world, found)) response.attachment().type("bin").send(found.bytes);
    else response.status(404).type("text").send("This content is no longer available.");
  });
}
