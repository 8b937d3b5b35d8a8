import type { Message } from "./lobby.ts";

const KEPT_WEIGHT = 8 * 1024 * 1024;
const MESSAGE_WEIGHT = 256;

/** Reliable messages that came before the game first listened for any. */
export class PendingMessages {
  readonly messages: Message[] = [];
  hasOverflowed = false;
  #weight = 0;

  keep(message: Message): void {
    this.#weight += message.data.length + MESSAGE_WEIGHT;
    this.hasOverflowed = this.#weight > KEPT_WEIGHT;
    if (!this.hasOverflowed) this.messages.push(message);
  }
}
