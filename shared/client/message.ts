import { RelayError } from "../protocol/errors.ts";
import type { MessagePacket } from "../protocol/packets.ts";
import type { Message } from "./lobby.ts";
import { refuseMaps } from "./uplink.ts";

export function jsonOf(value: unknown): string {
  const json = JSON.stringify(value, refuseMaps);
  if (json === undefined) throw new RelayError("bad-request", `JSON cannot hold ${typeof value}.`);
  return json;
}

export class ReceivedMessage implements Message {
  readonly from: string;
  readonly channel: number;
  readonly data: Uint8Array<ArrayBuffer>;

  constructor({ userId, channel, data }: MessagePacket) {
    this.from = userId;
    this.channel = channel;
    // Copied, so that `data.buffer` is the message and nothing else.
    this.data = data.slice();
  }

  json(): unknown {
    try {
      return JSON.parse(new TextDecoder().decode(this.data));
    } catch {
      // Any member may send any bytes, and must not make another's listener throw.
      return undefined;
    }
  }
}
