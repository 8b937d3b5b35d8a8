// Files attached to commands and messages, and the CDN's signed addresses for them.

import type { APIAttachment } from "discord.js";
import express, { type Router } from "express";
import type { Channel } from "../cast.ts";
import { Refusal } from "../refusal.ts";
import { ATTACHMENT_SIZE_LIMIT, type Upload } from "../upload.ts";
import type { Attachment } from "./entities.ts";
import { HttpError } from "./errors.ts";
import type { Interference } from "./interference.ts";
import { nextId, randomToken, type World } from "./world.ts";

const LIFE_SECONDS = 24 * 3600;
const FOLDERS = { command: "/ephemeral-attachments", message: "/attachments" };
const PNG_START = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

function hasExpired(world: World, { signature }: Attachment): boolean {
  return world.clock.now() >= Number.parseInt(signature.ex, 16) * 1000;
}

export function safeFilename(name: string): string {
  return name.replace(/\s/g, "_").replace(/[^\w.-]|^\.+$/g, "") || "unknown";
}

/** Null for anything but a PNG. */
export function pngSize(bytes: Buffer): { width: number; height: number } | null {
  const isPng = bytes.length >= 24 && bytes.subarray(0, PNG_START.length).equals(PNG_START);
  return isPng ? { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) } : null;
}

function store(world: World, folder: string, filename: string, bytes: Buffer): APIAttachment {
  for (const [path, each] of world.attachments) if (hasExpired(world, each)) world.attachments.delete(path);
  const id = nextId(world);
  const path = `${folder}/${id}/${filename}`;
  const now = Math.floor(world.clock.now() / 1000);
  const signature = { ex: (now + LIFE_SECONDS).toString(16), is: now.toString(16), hm: randomToken(32) };
  world.attachments.set(path, { bytes, signature });
  const url = `${world.cdnUrl}${path}?${new URLSearchParams(signature)}&`;
  return { id, filename, size: bytes.length, url, proxy_url: url };
}

/** Stores a file, and describes it as `resolved.attachments` does. */
export function attach(world: World, channel: Channel, { name, content }: Upload): APIAttachment {
  const bytes = Buffer.from(content);
  if (bytes.length > ATTACHMENT_SIZE_LIMIT) throw new Refusal("file-too-large", name);
  if (bytes.length === 0) throw new Refusal("file-empty", name);
  const filename = safeFilename(name);
  const title = filename !== name && { title: name.replace(/\.\w+$/, "") };
  return { ...store(world, `${FOLDERS.command}/${channel.id}`, filename, bytes), ...title, ephemeral: true };
}

export function storeForMessage(
  world: World,
  channel: Channel,
  filename: string,
  bytes: Buffer,
): APIAttachment {
  return store(world, `${FOLDERS.message}/${channel.id}`, filename, bytes);
}

export function attachmentCdn(world: World, interference: Interference): Router {
  const paths = Object.values(FOLDERS).map((folder) => `${folder}/*rest`);
  return express.Router().get(paths, async ({ path, query }, response) => {
    try {
      await interference.apply("GET", path);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      return void response.sendStatus(error.status);
    }
    const found = world.attachments.get(path);
    const isSigned = found && Object.entries(found.signature).every(([key, value]) => query[key] === value);
    if (!isSigned || hasExpired(world, found))
      response.status(404).type("text").send("This content is no longer available.");
    else if (pngSize(found.bytes)) response.type("png").send(found.bytes);
    // As a download: this origin is also the page's, so an uploaded page must not run on it.
    else response.attachment().type("bin").send(found.bytes);
  });
}
