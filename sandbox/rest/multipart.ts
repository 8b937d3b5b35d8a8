import { discordError, invalidField } from "../discord/errors.ts";
import type { SentFile } from "../discord/message-files.ts";
import { ATTACHMENT_SIZE_LIMIT } from "../upload.ts";

export interface Multipart {
  /** The text of `payload_json`. */
  readonly json: string;
  readonly files: readonly SentFile[];
}

/** Reads a form as Discord takes it: its JSON in `payload_json`, and each file as `files[n]`. */
export async function readMultipart(bytes: Buffer, contentType: string): Promise<Multipart> {
  const form = await new Response(new Uint8Array(bytes), { headers: { "content-type": contentType } })
    .formData()
    .catch(() => Promise.reject(discordError(50035)));
  const json = form.get("payload_json") ?? "{}";
  if (typeof json !== "string") throw invalidField(["payload_json"], "It must not be a file.");
  const files: SentFile[] = [];
  for (const [field, part] of form) {
    if (field === "payload_json") continue;
    const id = /^files\[(\d+)\]$/.exec(field)?.[1];
    if (id === undefined || typeof part === "string" || files.some((file) => file.id === id))
      throw invalidField([field], "Each file is a part of its own, named files[n], with a filename.");
    if (part.size > ATTACHMENT_SIZE_LIMIT) throw discordError(40005);
    files.push({ id, name: part.name, bytes: Buffer.from(await part.arrayBuffer()) });
  }
  return { json, files };
}
