// Left alone, a shard of discord.js reconnects twice a second for ever, to the same address, and even after it is
// destroyed. Before each attempt it asks for its session, and that is where this file paces it and stops it.
import { WebSocketShardEvents } from "@discordjs/ws";
import {
  type ClientOptions,
  GatewayCloseCodes as Close,
  type SessionInfo,
  SimpleShardingStrategy,
  WebSocketShardStatus,
} from "discord.js";
import { Backoff, type Lifetime, Misconfigured, MustWait, pause, tokenRejected } from "./retry.ts";

const HANDSHAKE_MS = 10_000;
/** discord.js sets no deadline for the answer to a resume. */
const RESUME_MS = 20_000;
/** Kept back from Discord's daily allowance of new sessions, whose last one resets the token. */
const SPARE_SESSIONS = 10;

type Manager = Parameters<NonNullable<NonNullable<ClientOptions["ws"]>["buildStrategy"]>>[0];

interface Shard {
  /** `waiting` is before an attempt, and the next two are the attempt. */
  phase: "new" | "waiting" | "resuming" | "identifying" | "ready";
  isInHandshake: boolean;
  resumes: number;
  /** What the last attempt ended with. */
  error: Error | null;
  closeCode: number | null;
  readonly backoff: Backoff;
}

export interface ShardEvents {
  /** A shard has lost its connection, or has failed to resume and says why. */
  onDrop(shardId: number, cause: string | null): void;
  /** The shards cannot go on. Start again from asking Discord for its gateway. */
  onFailure(error: Error): void;
}

/** The codes after which discord.js does not reconnect. */
function refusalOf(code: number): Error | null {
  if (code === Close.AuthenticationFailed) return tokenRejected(`close code ${code}`);
  if (code === Close.InvalidShard || code === Close.ShardingRequired)
    return new Error(`Discord wants another number of shards (close code ${code})`);
  return [Close.InvalidAPIVersion, Close.InvalidIntents, Close.DisallowedIntents].includes(code)
    ? new Misconfigured(
        `Discord refuses this version of Moulin (close code ${code}, ${Close[code]}). Upgrade it`,
      )
    : null;
}

function causeOf({ error, closeCode }: Shard): string {
  if (error !== null) return `the gateway failed: ${error.message}`;
  if (closeCode === 1006) return "the gateway cannot be reached, or cut the connection";
  // discord.js has closed it itself.
  if (closeCode === null || closeCode === 1000)
    return "the gateway refused the session, or did not answer in time";
  return `the gateway closed the connection (${[`close code ${closeCode}`, Close[closeCode] ?? []].flat().join(", ")})`;
}

const never = (): Promise<never> => new Promise(() => {});

/** A dropped shard tries once to resume, then once to identify at the main address, and then all of them fail. */
export class PacedShards extends SimpleShardingStrategy {
  readonly #manager: Manager;
  readonly #lifetime: Lifetime;
  readonly #events: ShardEvents;
  readonly #states = new Map<number, Shard>();

  /** The shards end when `lifetime` does. */
  constructor(manager: Manager, lifetime: Lifetime, events: ShardEvents) {
    super(manager);
    this.#manager = manager;
    this.#lifetime = lifetime;
    this.#events = events;
    const { retrieveSessionInfo } = manager.options;
    Object.assign(manager.options, {
      handshakeTimeout: HANDSHAKE_MS,
      helloTimeout: 2 * HANDSHAKE_MS,
      retrieveSessionInfo: async (shardId: number): Promise<SessionInfo | null> => {
        const status = (await this.fetchStatus()).get(shardId) ?? WebSocketShardStatus.Idle;
        const session = await retrieveSessionInfo(shardId);
        return status === WebSocketShardStatus.Idle ? this.#beforeAttempt(shardId, session) : session;
      },
    });
    const noteReady = ({ shardId }: { shardId: number }): void => {
      this.#stateOf(shardId).phase = "ready";
    };
    manager
      .on(WebSocketShardEvents.Ready, noteReady)
      .on(WebSocketShardEvents.Resumed, noteReady)
      .on(WebSocketShardEvents.Hello, ({ shardId }) => this.#endHandshake(shardId))
      .on(WebSocketShardEvents.Error, ({ shardId, error }) => {
        this.#stateOf(shardId).error = error;
      })
      .on(WebSocketShardEvents.Closed, ({ shardId, code }) => this.#noteClose(shardId, code));
    lifetime.signal.addEventListener("abort", () => this.#closeIfSafe());
  }

  /** Checked here first, because discord.js would refuse without saying how long to wait. */
  override async spawn(shardIds: number[]): Promise<void> {
    await this.#checkSessionsLeft(false).catch(this.#events.onFailure);
    return super.spawn(shardIds);
  }

  #stateOf(shardId: number): Shard {
    const backoff = new Backoff(this.#lifetime.clock);
    const fresh: Shard = {
      phase: "new",
      isInHandshake: false,
      resumes: 0,
      error: null,
      closeCode: null,
      backoff,
    };
    const shard = this.#states.get(shardId) ?? fresh;
    this.#states.set(shardId, shard);
    return shard;
  }

  async #beforeAttempt(shardId: number, stored: SessionInfo | null): Promise<SessionInfo | null> {
    const { signal } = this.#lifetime;
    const shard = this.#stateOf(shardId);
    const { phase } = shard;
    if (signal.aborted || phase === "waiting") return never();
    shard.phase = "waiting";
    const session = phase === "ready" ? stored : null;
    try {
      if (phase === "identifying") throw new Error(causeOf(shard));
      const delayMs = phase === "ready" ? shard.backoff.next() : 0;
      if (phase !== "new")
        this.#events.onDrop(shardId, phase === "resuming" || delayMs > 0 ? causeOf(shard) : null);
      await pause(delayMs, this.#lifetime);
      if (session === null && phase !== "new" && !signal.aborted) await this.#checkSessionsLeft(true);
    } catch (error) {
      this.#events.onFailure(error as Error);
    }
    if (signal.aborted) return never();
    Object.assign(shard, {
      phase: session ? "resuming" : "identifying",
      isInHandshake: true,
      error: null,
      closeCode: null,
    });
    if (session) this.#limitResume(shard);
    return session;
  }

  async #checkSessionsLeft(askAgain: boolean): Promise<void> {
    const { session_start_limit: limit, shards } = await this.#manager.fetchGatewayInformation(askAgain);
    if (limit.remaining < shards + SPARE_SESSIONS)
      throw new MustWait(
        "the bot has used up today's gateway sessions. Is another program using its token?",
        limit.reset_after,
      );
  }

  #limitResume(shard: Shard): void {
    const attempt = ++shard.resumes;
    void pause(RESUME_MS, this.#lifetime).then(() => {
      if (shard.phase === "resuming" && shard.resumes === attempt)
        this.#events.onFailure(new Error("the gateway did not answer in time"));
    });
  }

  #noteClose(shardId: number, code: number): void {
    const shard = this.#stateOf(shardId);
    shard.closeCode = code;
    if (shard.phase === "ready") this.#events.onDrop(shardId, null);
    const refusal = refusalOf(code);
    if (refusal !== null) this.#events.onFailure(refusal);
    this.#endHandshake(shardId);
  }

  #endHandshake(shardId: number): void {
    this.#stateOf(shardId).isInHandshake = false;
    this.#closeIfSafe();
  }

  /** A shard that is destroyed in its handshake leaves a socket whose errors would end the process. */
  #closeIfSafe(): void {
    if (
      this.#lifetime.signal.aborted &&
      ![...this.#states.values()].some(({ isInHandshake }) => isInHandshake)
    )
      setImmediate(() => void this.destroy());
  }
}
