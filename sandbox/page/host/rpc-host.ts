// Discord's side of the conversation with the Embedded App SDK, over postMessage.
import { effect } from "@preact/signals";
import { z } from "zod/mini";
import { ACCOUNTS, APPLICATION, USER_KEYS, type UserKey } from "../../cast.ts";
import { Refusal } from "../../refusal.ts";
import { sandboxText as text } from "../../text.ts";
import type { RunningActivity } from "../../view.ts";
import { type Client, describeFailure } from "../client.ts";
import {
  checkNeed,
  type Need,
  parseArguments,
  participantsJson,
  RPC_COMMANDS,
  RpcError,
  type RpcSession,
} from "./rpc-commands.ts";

const HANDSHAKE = 0;
const FRAME = 1;
const CLOSE = 2;
const CLOSE_NORMAL = 1000;
const THERMAL_NOMINAL = 0;
const THERMAL_SERIOUS = 2;

const EVENT_NEEDS: Readonly<Record<string, Need>> = {
  ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE: "signed-in",
  ACTIVITY_LAYOUT_MODE_UPDATE: "signed-in",
  THERMAL_STATE_UPDATE: "signed-in",
  ORIENTATION_UPDATE: "signed-in",
  SPEAKING_START: "rpc.voice.read",
  SPEAKING_STOP: "rpc.voice.read",
};

const request = z.object({
  cmd: z.string(),
  nonce: z.string(),
  evt: z.nullish(z.string()),
  args: z.optional(z.unknown()),
});
const sdkMessage = z.union([
  z.tuple([z.literal(HANDSHAKE), z.object({ client_id: z.unknown(), frame_id: z.unknown() })]),
  z.tuple([z.literal(FRAME), request]),
  z.tuple([z.literal(CLOSE), z.object({ code: z.number(), message: z.optional(z.string()) })]),
]);
type Request = z.output<typeof request>;

function toRpcError(error: unknown): RpcError {
  if (error instanceof RpcError) return error;
  const code = error instanceof Refusal ? error.code : null;
  if (code === "consent-refused") return new RpcError("oauth", "OAuth2 Error: access_denied");
  return new RpcError(code === "bad-token" ? "token" : "oauth", describeFailure(error));
}

/** An event of a voice channel is heard only by a subscription that names that channel. */
function topicOf(evt: string, args: unknown): string {
  if (EVENT_NEEDS[evt] !== "rpc.voice.read") return evt;
  return `${evt} ${parseArguments(z.object({ channel_id: z.string() }), args).channel_id}`;
}

export class RpcHost {
  readonly #frame: HTMLIFrameElement;
  readonly #session: RpcSession;
  readonly #subscriptions = new Set<string>();
  readonly #stops: (() => void)[];
  #greeted = false;

  /** Make this before the frame's page runs: the SDK sends its handshake once. */
  constructor(frame: HTMLIFrameElement, client: Client, activity: RunningActivity) {
    this.#frame = frame;
    this.#session = { client, activity, scopes: null, isAuthing: false };
    const listener = (event: MessageEvent): void => this.#receive(event);
    window.addEventListener("message", listener);
    this.#stops = [
      () => window.removeEventListener("message", listener),
      this.#report("ACTIVITY_INSTANCE_PARTICIPANTS_UPDATE", () => participantsJson(this.#session)),
      this.#report("ACTIVITY_LAYOUT_MODE_UPDATE", () => ({
        layout_mode: client.layout.value === "pip" ? 1 : 0,
      })),
      this.#report("THERMAL_STATE_UPDATE", () => this.#thermalState()),
      this.#report("ORIENTATION_UPDATE", () => this.#orientation()),
      ...USER_KEYS.map((user) => this.#reportSpeech(user)),
    ];
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  #post(payload: { cmd: string; evt: string | null; nonce: string | null; data: unknown }): void {
    this.#frame.contentWindow?.postMessage([FRAME, payload], this.#session.client.options.frameOrigin);
  }

  #dispatch(evt: string, data: object): void {
    if (evt === "READY" || this.#subscriptions.has(topicOf(evt, data)))
      this.#post({ cmd: "DISPATCH", evt, nonce: null, data });
  }

  /** Sends the event whenever its data changes. Subscribing alone sends nothing, as Discord promises nothing. */
  #report(evt: string, read: () => object): () => void {
    let last = "";
    return effect(() => {
      const data = read();
      if (JSON.stringify(data) !== last) this.#dispatch(evt, data);
      last = JSON.stringify(data);
    });
  }

  #thermalState(): object {
    return { thermal_state: this.#session.client.isHot.value ? THERMAL_SERIOUS : THERMAL_NOMINAL };
  }

  #orientation(): object {
    const { orientation } = this.#session.client;
    return { orientation, screen_orientation: orientation === "portrait" ? 0 : 1 };
  }

  /** A user hears only those in their own voice channel. */
  #reportSpeech(user: UserKey): () => void {
    let spoke = false;
    return effect(() => {
      const { snapshot, view } = this.#session.client;
      const { voice } = snapshot.users[user];
      const channel_id = view.voice?.channel.id;
      const speaks = voice?.speaking === true && voice.channel.id === channel_id;
      if (speaks !== spoke && channel_id !== undefined)
        this.#dispatch(speaks ? "SPEAKING_START" : "SPEAKING_STOP", {
          user_id: ACCOUNTS[user].id,
          channel_id,
        });
      spoke = speaks;
    });
  }

  #receive({ source, origin, data }: MessageEvent): void {
    if (source !== this.#frame.contentWindow || origin !== this.#session.client.options.frameOrigin) return;
    const message = sdkMessage.safeParse(data).data;
    if (message?.[0] === HANDSHAKE) this.#greet(message[1].client_id, message[1].frame_id);
    else if (message?.[0] === CLOSE)
      this.#end(message[1].code === CLOSE_NORMAL ? null : (message[1].message ?? ""));
    else if (message && this.#greeted) void this.#answer(message[1]);
  }

  #greet(clientId: unknown, frameId: unknown): void {
    const { client, activity } = this.#session;
    if (client.snapshot.faults.ignoreHandshake || frameId !== activity.frameId) return;
    if (clientId !== APPLICATION.id) {
      this.#end("Invalid client id");
      return;
    }
    this.#greeted = true;
    this.#session.scopes = null;
    this.#subscriptions.clear();
    const config = { api_endpoint: `//${location.host}/sandbox/api`, environment: "production" };
    this.#dispatch("READY", { v: 1, config });
  }

  #end(reason: string | null): void {
    const { client } = this.#session;
    client.do("leaveActivity");
    if (reason !== null) client.failure.value = text.activity.closed(reason);
  }

  async #answer(frame: Request): Promise<void> {
    const { cmd, nonce } = frame;
    try {
      this.#post({ cmd, nonce, evt: null, data: await this.#run(frame) });
    } catch (error) {
      const { code, message } = toRpcError(error);
      this.#post({ cmd, nonce, evt: "ERROR", data: { code, message } });
    }
  }

  #run({ cmd, evt, args }: Request): unknown {
    if (cmd === "SUBSCRIBE") return this.#subscribe(evt ?? "", args);
    if (cmd === "UNSUBSCRIBE") {
      this.#subscriptions.delete(topicOf(evt ?? "", args));
      return { evt };
    }
    const handler = RPC_COMMANDS[cmd];
    if (!handler) throw new RpcError("command", `The sandbox does not know the command ${cmd}`);
    return handler(this.#session, args);
  }

  #subscribe(evt: string, args: unknown): object {
    const need = EVENT_NEEDS[evt];
    if (!need) throw new RpcError("event", `The sandbox does not know the event ${evt}`);
    checkNeed(this.#session, need);
    this.#subscriptions.add(topicOf(evt, args));
    // These two Discord does promise on subscribing.
    if (evt === "THERMAL_STATE_UPDATE") this.#dispatch(evt, this.#thermalState());
    if (evt === "ORIENTATION_UPDATE") this.#dispatch(evt, this.#orientation());
    return { evt };
  }
}
