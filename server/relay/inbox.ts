import { Budget } from "../../shared/budget.ts";
import { malformed } from "../../shared/protocol/bytes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { decodePacket } from "../../shared/protocol/packets.ts";
import { problemOf, validate } from "../refusals.ts";
import { forward, weightOf } from "./forward.ts";
import type { Lobby } from "./lobby.ts";
import type { Mailbox } from "./mailbox.ts";
import type { Peer } from "./peer.ts";
import { answerRequest, type RelayParts } from "./requests.ts";
import { envelopeSchema, requestSchema } from "./schemas.ts";

/** Bounds the writes that one client can have waiting on a slow disk. */
const OPEN_REQUESTS = 64;
/** A client that goes on through this many frames over its budget is not listening. */
const OFFENCE_BURST = 500;
const OFFENCES_PER_SECOND = 50;
const OFFENCE_BYTES = 32 * 1024;

const tooFast = (): RelayError => new RelayError("rate-limited", "You are sending too much. Slow down.");

/** Never refused for speed: the client has already let go of the lobby, and each join allows only one. */
const isLeaving = (request: unknown): boolean => (request as { op?: unknown } | null)?.op === "leaveLobby";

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
  readonly #offences: Budget;
  #openRequests = 0;

  constructor(parts: RelayParts, peer: Peer) {
    this.#parts = parts;
    this.#peer = peer;
    this.#offences = new Budget(parts.context.clock, OFFENCES_PER_SECOND, OFFENCE_BURST);
  }

  receiveText(bytes: Buffer, withinBudget: boolean): void {
    if (!withinBudget) this.#countOffence(bytes);
    const message = validate(envelopeSchema, parseJson(bytes));
    if (message.type === "request") void this.#answer(message.id, message.request, withinBudget);
    if (message.type !== "receipt") return;
    // Taken even over the budget, since it frees memory.
    const lobby = this.#parts.lobbies.directory.byId(message.lobbyId);
    const mailbox = lobby && this.#mailboxIn(lobby);
    mailbox?.acknowledge(message.received);
    if (mailbox)
      this.#peer.send({
        type: "receipt",
        lobbyId: message.lobbyId,
        accepted: mailbox.accepted,
        resend: false,
      });
  }

  receiveBinary(bytes: Buffer, withinBudget: boolean): void {
    if (!withinBudget) this.#countOffence(bytes);
    const packet = decodePacket(bytes);
    const lobby = this.#peer.lobbies.get(packet.handle);
    try {
      if (lobby === undefined) throw new RelayError("not-member", "You are not in that lobby.");
      if (packet.kind === "message" && packet.sequence !== undefined) {
        const mayPass = withinBudget && lobby.traffic.allows(this.#peer.userId, weightOf(packet));
        if (!this.#takeInTurn(lobby, packet.sequence, mayPass)) return;
      } else if (!withinBudget) {
        if (packet.kind === "message" && !packet.reliable) return;
        throw tooFast();
      }
      if (packet.kind === "match") this.#parts.matches.frame(lobby, this.#peer, packet.data);
      else forward(lobby, this.#peer.userId, packet, this.#parts.context.limits);
    } catch (error) {
      this.#peer.answer({
        type: "refusal",
        id: null,
        lobbyId: lobby?.id,
        ...problemOf(error, this.#parts.context.log),
      });
    }
  }

  /** Whether a numbered message is the next one, and may pass now. One that comes too fast is asked for again. */
  #takeInTurn(lobby: Lobby, sequence: number, mayPass: boolean): boolean {
    const mailbox = this.#mailboxIn(lobby);
    if (mailbox === undefined || sequence < mailbox.accepted) return false;
    if (sequence > mailbox.accepted) {
      if (mailbox.awaitsResend) return false;
      throw new RelayError("out-of-order", `Message ${sequence} came before message ${mailbox.accepted}.`);
    }
    mailbox.awaitsResend = !mayPass;
    if (mailbox.awaitsResend)
      this.#peer.send({ type: "receipt", lobbyId: lobby.id, accepted: sequence, resend: true });
    else mailbox.accepted++;
    return !mailbox.awaitsResend;
  }

  #mailboxIn(lobby: Lobby): Mailbox | undefined {
    const member = lobby.members.get(this.#peer.userId);
    return member?.peer === this.#peer ? member.mailbox : undefined;
  }

  async #answer(id: number, request: unknown, withinBudget: boolean): Promise<void> {
    this.#openRequests++;
    try {
      if ((!withinBudget || this.#openRequests > OPEN_REQUESTS) && !isLeaving(request)) throw tooFast();
      const reply = await answerRequest(this.#parts, this.#peer, validate(requestSchema, request));
      this.#peer.answer({ type: "reply", id, reply });
    } catch (error) {
      this.#peer.answer({ type: "refusal", id, ...problemOf(error, this.#parts.context.log) });
    } finally {
      this.#openRequests--;
    }
  }

  /** A large frame counts as many, since reading it is what costs. */
  #countOffence(frame: Buffer): void {
    if (!this.#offences.take(1 + frame.length / OFFENCE_BYTES)) throw tooFast();
  }
}
