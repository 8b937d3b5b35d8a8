import { signal } from "@preact/signals";
import type { Lobby } from "../../shared/client/index.ts";
import type { Emote, EmoteRequest, Reaction } from "../../shared/emotes.ts";
import { playSound, type Tune } from "../ui/sound.ts";

/** emotes.css fades a reaction out over the same time. */
const SHOWN_MS = 3500;
const MOST_SHOWN = 12;
/** A crowd's cheer is a ripple of pops, not a roar. */
const POP_GAP_MS = 250;
const POP: Tune = { notes: [16, 21], noteSeconds: 0.025, volume: 0.3 };

export interface ShownReaction extends Reaction {
  /** Rises with each. */
  readonly number: number;
}

/** The emotes of a lobby that are on show: each member's latest, newest first. */
export class Reactions {
  readonly shown = signal<readonly ShownReaction[]>([]);
  readonly #lobby: Lobby;
  #count = 0;
  #poppedAtMs = 0;

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
  }

  send(emote: Emote): void {
    const request: EmoteRequest = { action: "emote", emote };
    // One emote too many is not worth a warning over the game.
    this.#lobby.matchRequest(request).catch(() => {});
  }

  show(reaction: Reaction): void {
    const added = { ...reaction, number: this.#count++ };
    const others = this.shown.peek().filter(({ userId }) => userId !== reaction.userId);
    this.shown.value = [added, ...others].slice(0, MOST_SHOWN);
    setTimeout(() => {
      this.shown.value = this.shown.peek().filter((each) => each !== added);
    }, SHOWN_MS);
    if (performance.now() - this.#poppedAtMs < POP_GAP_MS) return;
    this.#poppedAtMs = performance.now();
    playSound(POP);
  }
}
