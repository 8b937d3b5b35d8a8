import { Budget } from "../../shared/budget.ts";
import { malformed } from "../../shared/protocol/bytes.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import { decodePacket } from "../../shared/protocol/packets.ts";
import { problemOf, validate } from "../refusals.ts";
import { forward, weightOf } from "./deliver.ts";
import type { Forwarding } from "./forwarding.ts";
import type { Lobby } from "./lobby.ts";
import type { Mailbox } from "./mailbox.ts";
import type { Peer } from "./peer.ts";
import type { Frame } from "./remote-peers.ts";
import { answerRequest, type RelayParts } from "./requests.ts";
import { notInLobby } from "./rules.ts";
import { envelopeSchema, requestSchema } from "./schemas.ts";
import type { UserRateLimit } from "./user-rate-limit.ts";

export interface FrameHandlerParts extends RelayParts {
  readonly allowances: UserRateLimit;
  readonly forwarding: Forwarding;
}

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

/** Handles one signed-in socket's frames, or passes them on to the node of their lobby. */
export class FrameHandler {
  readonly #parts: FrameHandlerParts;
  readonly #peer: Peer;
  readonly #offences: Budget;
  #openRequests = 0;

  constructor(parts: FrameHandlerParts, peer: Peer) {
    this.#parts = parts;
    this.#peer = peer;
    this.#offences = new Budget(parts.context.clock, OFFENCES_PER_SECOND, OFFENCE_BURST);
  }

  /** `mayPass` is false if the node with the socket has already found the frame over budget. */
  receive(bytes: Buffer, isBinary: boolean, mayPass = true): void {
    const { allowances, context } = this.#parts;
    const withinBudget = mayPass && allowances.takeFrame(this.#peer.userId, bytes.length, isBinary);
    try {
      if (!withinBudget) this.#countOffence(bytes);
      if (isBinary) this.#receiveBinary({ bytes, isBinary, withinBudget });
      else this.#receiveText({ bytes, isBinary, withinBudget });
    } catch (error) {
      const { code, message } = problemOf(error, context.log);
      this.#peer.transport.refuse(code, message);
    }
  }

  #receiveText(frame: Frame): void {
    const { bytes, withinBudget } = frame;
    const message = validate(envelopeSchema, parseJson(bytes));
    const subject = (message.type === "request" ? message.request : message) as { lobbyId?: unknown } | null;
    if (this.#parts.forwarding.passByLobby(this.#peer, subject?.lobbyId, frame)) return;
    if (message.type === "request") void this.#answer(message.id, message.request, withinBudget);
    else if (message.type === "receipt") this.#takeReceipt(message.lobbyId, message.received);
    else if (message.type === "mark") this.#peer.transport.takeMark();
  }

  /** Even over the budget, since it frees memory. */
  #takeReceipt(lobbyId: string, received: number): void {
    const lobby = this.#parts.lobbies.directory.byId(lobbyId);
    const mailbox = lobby && this.#mailboxIn(lobby);
    if (mailbox === undefined) return;
    mailbox.acknowledge(received);
    this.#peer.send({ type: "receipt", lobbyId, accepted: mailbox.accepted, resend: false });
  }

  #receiveBinary(frame: Frame): void {
    const { bytes, withinBudget } = frame;
    const packet = decodePacket(bytes);
    if (this.#parts.forwarding.passByHandle(this.#peer, packet.handle, frame)) return;
    const lobby = this.#parts.lobbies.directory.heardBy(this.#peer).get(packet.handle);
    try {
      if (lobby === undefined) throw notInLobby();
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
