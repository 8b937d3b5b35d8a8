import { malformed } from "../../shared/protocol/bytes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { decodePacket } from "../../shared/protocol/packets.ts";
import { problemOf, validate } from "../refusals.ts";
import { Budget } from "../throttle.ts";
import { forward } from "./forward.ts";
import type { Peer } from "./peer.ts";
import { answerRequest, type RelayParts } from "./requests.ts";
import { envelopeSchema, requestSchema } from "./schemas.ts";

/** Bounds the writes that one client can have waiting on a slow disk. */
const OPEN_REQUESTS = 64;
/** A client that goes on through this many refusals is not listening to them. */
const REFUSAL_BURST = 500;
const REFUSALS_PER_SECOND = 50;

const tooFast = (): RelayError => new RelayError("rate-limited", "You are sending too much. Slow down.");

export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw malformed("it is not JSON");
  }
}

/** Handles one signed-in socket's frames. It throws only for those that make the socket unusable. */
export class Inbox {
  readonly #parts: RelayParts;
  readonly #peer: Peer;
  readonly #refusals: Budget;
  #openRequests = 0;

  constructor(parts: RelayParts, peer: Peer) {
    this.#parts = parts;
    this.#peer = peer;
    this.#refusals = new Budget(parts.context.clock, REFUSALS_PER_SECOND, REFUSAL_BURST);
  }

  receiveText(bytes: Buffer, withinBudget: boolean): void {
    const message = validate(envelopeSchema, parseJson(bytes));
    if (message.type === "heartbeat") {
      if (!withinBudget) this.#refuse(null, tooFast());
    } else if (!withinBudget || this.#openRequests >= OPEN_REQUESTS) {
      this.#refuse(message.id, tooFast());
    } else {
      void this.#answer(message.id, message.request);
    }
  }

  receiveBinary(bytes: Buffer, withinBudget: boolean): void {
    const packet = decodePacket(bytes);
    const lobby = this.#peer.lobbies.get(packet.handle);
    try {
      if (!withinBudget) throw tooFast();
      if (lobby === undefined) throw new RelayError("not-member", "You are not in that lobby.");
      if (packet.kind === "match") this.#parts.matches.frame(lobby, this.#peer, packet.data);
      else forward(lobby, this.#peer, packet, this.#parts.context.limits);
    } catch (error) {
      this.#refuse(null, error);
    }
  }

  async #answer(id: number, request: unknown): Promise<void> {
    this.#openRequests++;
    try {
      const reply = await answerRequest(this.#parts, this.#peer, validate(requestSchema, request));
      this.#peer.answer({ type: "reply", id, reply });
    } catch (error) {
      this.#refuse(id, error);
    } finally {
      this.#openRequests--;
    }
  }

  #refuse(id: number | null, error: unknown): void {
    if (!this.#refusals.take()) this.#peer.refuse("rate-limited");
    else this.#peer.send({ type: "refusal", id, ...problemOf(error, this.#parts.context.log) });
  }
}
