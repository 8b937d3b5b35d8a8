import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from "discord.js";
import type { RawData, WebSocket } from "ws";
import { z } from "zod";
import { ACCOUNTS, APPLICATION, HOME_GUILD } from "../cast.ts";
import { APPLICATION_JSON, guildCreateJson, userJson } from "./wire.ts";
import { type GatewayEvent, isBotToken, randomToken, type World } from "./world.ts";

const HEARTBEAT_MS = 41_250;
const BACKLOG = 1000;
export const RESUME_PATH = "/resume";
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;
const INTENT_NEEDED: Record<GatewayEvent, number> = {
  INTERACTION_CREATE: 0,
  CHANNEL_UPDATE: GatewayIntentBits.Guilds,
  CHANNEL_DELETE: GatewayIntentBits.Guilds,
  GUILD_ROLE_DELETE: GatewayIntentBits.Guilds,
  GUILD_SCHEDULED_EVENT_CREATE: GatewayIntentBits.GuildScheduledEvents,
  GUILD_SCHEDULED_EVENT_UPDATE: GatewayIntentBits.GuildScheduledEvents,
  GUILD_SCHEDULED_EVENT_DELETE: GatewayIntentBits.GuildScheduledEvents,
  GUILD_CREATE: GatewayIntentBits.Guilds,
  GUILD_DELETE: GatewayIntentBits.Guilds,
  VOICE_STATE_UPDATE: GatewayIntentBits.GuildVoiceStates,
};

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).optional(),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const clientFrame = z.discriminatedUnion("op", [
  z.object({ op: z.literal(GatewayOpcodes.Heartbeat) }),
  z.object({ op: z.literal(GatewayOpcodes.PresenceUpdate) }),
  z.object({ op: z.literal(GatewayOpcodes.Identify), d: identify }),
  z.object({ op: z.literal(GatewayOpcodes.Resume), d: resume }),
]);

type Shard = readonly [id: number, count: number];

interface Session {
  readonly id: string;
  readonly intents: number;
  readonly shard: Shard;
  /** Recent dispatches, kept for a resume. */
  readonly backlog: { op: number; t: string; s: number; d: object }[];
  sequence: number;
  socket: WebSocket | null;
}

function parseFrame(data: RawData): z.output<typeof clientFrame> | undefined {
  try {
    return clientFrame.parse(JSON.parse(String(data)));
  } catch {
    return undefined;
  }
}

function send(socket: WebSocket, op: GatewayOpcodes, d: unknown = null): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

function refuseSession(socket: WebSocket, how: number | "invalid" | "silence"): void {
  if (how === "invalid") send(socket, GatewayOpcodes.InvalidSession, false);
  else if (how !== "silence") socket.close(how);
}

function dispatch(session: Session, t: string, d: object): void {
  const frame = { op: GatewayOpcodes.Dispatch, t, s: ++session.sequence, d };
  if (session.backlog.push(frame) > BACKLOG) session.backlog.shift();
  session.socket?.send(JSON.stringify(frame));
}

/** What happens outside any guild goes to shard 0. */
function carries([id, count]: Shard, guildId: string = "0"): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === id;
}

export class Gateway {
  readonly url: string;
  /** How many sockets were asked for at each address, refused ones too. */
  readonly attempts = { main: 0, resume: 0 };
  readonly #world: World;
  readonly #sessions = new Set<Session>();

  constructor(world: World, url: string) {
    this.url = url;
    this.#world = world;
    world.events.on("dispatch", (event, data) => {
      const needed = INTENT_NEEDED[event];
      const ids = data as { id?: string; guild_id?: string };
      const guildId = ids.guild_id ?? (event.startsWith("GUILD_") ? ids.id : undefined);
      for (const session of this.#sessions) {
        if ((session.intents & needed) === needed && carries(session.shard, guildId))
          dispatch(session, event, data);
      }
    });
  }

  /** As its own guild sees it. */
  get botOnline(): boolean {
    return [...this.#sessions].some(({ socket, shard }) => socket !== null && carries(shard, HOME_GUILD.id));
  }

  /** Whether a socket may be opened at this address. */
  admit(address: "main" | "resume"): boolean {
    const { gatewayDown, resumeDown } = this.#world.faults;
    this.attempts[address] += 1;
    return !gatewayDown && !(resumeDown && address === "resume");
  }

  askToReconnect(): void {
    for (const { socket } of this.#sessions) if (socket) send(socket, GatewayOpcodes.Reconnect);
  }

  accept(socket: WebSocket): void {
    socket.on("message", (data) => this.#receive(socket, data));
    socket.on("close", (code) => {
      const session = this.#sessionOn(socket);
      if (!session) return;
      session.socket = null;
      // A client that says goodbye gives up its right to resume.
      if (code === 1000 || code === 1001) this.#sessions.delete(session);
      this.#world.events.emit("change");
    });
    send(socket, GatewayOpcodes.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  /** Only code 4000 leaves a session to resume. */
  drop(code: number = GatewayCloseCodes.UnknownError, shardId?: number): void {
    for (const session of this.#sessions) {
      if (shardId !== undefined && session.shard[0] !== shardId) continue;
      session.socket?.close(code);
      session.socket = null;
      if (code !== GatewayCloseCodes.UnknownError) this.#sessions.delete(session);
    }
    this.#world.events.emit("change");
  }

  #sessionOn(socket: WebSocket): Session | undefined {
    return [...this.#sessions].find((session) => session.socket === socket);
  }

  #receive(socket: WebSocket, data: RawData): void {
    const frame = parseFrame(data);
    const known = this.#sessionOn(socket) !== undefined;
    const { sessionRefusal } = this.#world.faults;
    if (!frame) socket.close(GatewayCloseCodes.DecodeError);
    else if (frame.op === GatewayOpcodes.Heartbeat) send(socket, GatewayOpcodes.HeartbeatAck);
    else if (frame.op === GatewayOpcodes.PresenceUpdate) {
      if (!known) socket.close(GatewayCloseCodes.NotAuthenticated);
    } else if (known) socket.close(GatewayCloseCodes.AlreadyAuthenticated);
    else if (!isBotToken(this.#world, frame.d.token)) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (sessionRefusal !== null) refuseSession(socket, sessionRefusal);
    else if (frame.op === GatewayOpcodes.Identify) this.#identify(socket, frame.d);
    else this.#resume(socket, frame.d);
  }

  #identify(socket: WebSocket, { intents, shard = [0, 1] }: z.output<typeof identify>): void {
    const [id, count] = shard;
    const { faults, sharding } = this.#world;
    if (sharding.startsLeft === 0) faults.tokenReset = true;
    else sharding.startsLeft -= 1;
    if (faults.tokenReset) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (intents & PRIVILEGED_INTENTS) socket.close(GatewayCloseCodes.DisallowedIntents);
    else if (id < 0 || id >= count) socket.close(GatewayCloseCodes.InvalidShard);
    else if (count < sharding.required) socket.close(GatewayCloseCodes.ShardingRequired);
    else this.#welcome(socket, intents, shard);
  }

  #welcome(socket: WebSocket, intents: number, shard: Shard): void {
    const hasGuild = this.#world.isBotInGuild && carries(shard, HOME_GUILD.id);
    const session: Session = { id: randomToken(16), intents, shard, backlog: [], sequence: 0, socket };
    this.#sessions.add(session);
    dispatch(session, "READY", {
      v: 10,
      user: userJson(ACCOUNTS.bot),
      guilds: hasGuild ? [{ id: HOME_GUILD.id, unavailable: true }] : [],
      shard,
      session_id: session.id,
      resume_gateway_url: this.url + RESUME_PATH,
      application: { id: APPLICATION.id, flags: APPLICATION_JSON.flags },
    });
    if (hasGuild && intents & GatewayIntentBits.Guilds)
      dispatch(session, "GUILD_CREATE", guildCreateJson(this.#world));
    this.#world.events.emit("change");
  }

  #resume(socket: WebSocket, { session_id, seq }: z.output<typeof resume>): void {
    const session = [...this.#sessions].find(({ id }) => id === session_id);
    if (!session || seq < session.sequence - session.backlog.length) {
      send(socket, GatewayOpcodes.InvalidSession, false);
      return;
    }
    session.socket?.close(GatewayCloseCodes.UnknownError);
    session.socket = socket;
    for (const frame of session.backlog) if (frame.s > seq) socket.send(JSON.stringify(frame));
    dispatch(session, "RESUMED", {});
    this.#world.events.emit("change");
  }
}
