import type { RawData, WebSocket } from "ws";
import { USER_KEYS, type UserKey } from "./cast.ts";
import { ACTIONS, type PageFrame, pageFrame, type SandboxFrame } from "./control-protocol.ts";
import type { World } from "./discord/world.ts";
import type { Driver } from "./driver.ts";
import { Refusal } from "./refusal.ts";
import { userView } from "./view.ts";

const POLICY_VIOLATION = 1008;

function send(socket: WebSocket, frame: SandboxFrame): void {
  socket.send(JSON.stringify(frame));
}

/** Serves the open pages: carries out what their users do, and keeps them up to date. */
export class Control {
  readonly #world: World;
  readonly #driver: Driver;
  /** Each page, with the users in its panes. */
  readonly #pages = new Map<WebSocket, readonly UserKey[]>();
  /** The page on which each user's Activity opens. */
  readonly #hosts = new Map<UserKey, WebSocket>();
  #stale = false;

  constructor(world: World, driver: Driver) {
    this.#world = world;
    this.#driver = driver;
    world.events.on("change", () => this.#refreshSoon());
  }

  accept(socket: WebSocket): void {
    socket.on("message", (data) => {
      this.#receive(socket, data).catch(() => socket.close(POLICY_VIOLATION));
    });
    socket.on("close", () => {
      this.#pages.delete(socket);
      this.#assignHosts();
    });
  }

  async #receive(socket: WebSocket, data: RawData): Promise<void> {
    const frame = pageFrame.parse(JSON.parse(String(data)));
    if (frame.kind === "act") return this.#act(socket, frame);
    this.#pages.set(socket, frame.users);
    this.#assignHosts();
  }

  async #act(
    socket: WebSocket,
    { id, user, action, args }: Extract<PageFrame, { kind: "act" }>,
  ): Promise<void> {
    const person = this.#driver.users[user];
    if (!person.activity()) this.#hosts.set(user, socket);
    try {
      const result: unknown = await Reflect.apply(person[action], person, ACTIONS[action].parse(args));
      send(socket, { kind: "done", id, result });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      send(socket, { kind: "refused", id, code: error.code, detail: error.detail });
    }
  }

  /** Closing a user's pane closes their client: they leave the Activity and the call. */
  #assignHosts(): void {
    for (const user of USER_KEYS) {
      const showing = [...this.#pages].filter(([, users]) => users.includes(user)).map(([page]) => page);
      const host = this.#hosts.get(user);
      if (host && showing.includes(host)) continue;
      const [heir] = showing;
      if (host) this.#driver.users[user].leaveActivity();
      if (host && !heir) this.#driver.users[user].leaveVoice();
      if (heir) this.#hosts.set(user, heir);
      else this.#hosts.delete(user);
    }
    this.#refreshSoon();
  }

  /** Waits for the change in progress to finish, so that no page sees half of one. */
  #refreshSoon(): void {
    if (this.#stale || this.#pages.size === 0) return;
    this.#stale = true;
    queueMicrotask(() => {
      this.#stale = false;
      this.#refresh();
    });
  }

  #refresh(): void {
    const world = this.#world;
    const common = {
      now: world.clock.now(),
      botOnline: this.#driver.botOnline(),
      faults: world.faults,
      users: {
        ada: userView(world, "ada"),
        bram: userView(world, "bram"),
        cleo: userView(world, "cleo"),
        dov: userView(world, "dov"),
      },
    };
    for (const page of this.#pages.keys()) {
      const hosting = USER_KEYS.filter((user) => this.#hosts.get(user) === page);
      send(page, { kind: "snapshot", snapshot: { ...common, hosting } });
    }
  }
}
