import { signal } from "@preact/signals";
import type { UserKey } from "../cast.ts";
import type { Action, ActionArguments, PageFrame, SandboxFrame, Snapshot } from "../control-protocol.ts";
import type { Person } from "../person.ts";
import { Refusal } from "../refusal.ts";

const RETRY_MS = 1000;

export type ActionResult<Name extends Action> = Awaited<ReturnType<Person[Name]>>;

/** The page's socket to the sandbox. It reconnects for as long as the page is open. */
export class Connection {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly lost = signal(false);
  readonly #url: string;
  readonly #waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  #socket: WebSocket;
  #shown: readonly UserKey[] = [];
  #lastId = 0;
  #clockLeadMs = 0;

  constructor(url: string) {
    this.#url = url;
    this.#socket = this.#open();
  }

  /** The sandbox's time, which a test may have moved. */
  now(): number {
    return Date.now() + this.#clockLeadMs;
  }

  show(users: readonly UserKey[]): void {
    this.#shown = users;
    this.#send({ kind: "show", users: [...users] });
  }

  act<Name extends Action>(
    user: UserKey,
    action: Name,
    args: ActionArguments[Name],
  ): Promise<ActionResult<Name>> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      if (this.#send({ kind: "act", id, user, action, args })) this.#waiting.set(id, { resolve, reject });
      else reject(new Error("The socket is not open."));
    });
  }

  #send(frame: PageFrame): boolean {
    const open = this.#socket.readyState === WebSocket.OPEN;
    if (open) this.#socket.send(JSON.stringify(frame));
    return open;
  }

  #open(): WebSocket {
    const socket = new WebSocket(this.#url);
    socket.onopen = () => this.show(this.#shown);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      this.lost.value = true;
      for (const { reject } of this.#waiting.values()) reject(new Error("The socket closed."));
      this.#waiting.clear();
      setTimeout(() => {
        this.#socket = this.#open();
      }, RETRY_MS);
    };
    return socket;
  }

  #receive(frame: SandboxFrame): void {
    if (frame.kind === "snapshot") {
      this.#clockLeadMs = frame.snapshot.now - Date.now();
      this.snapshot.value = frame.snapshot;
      this.lost.value = false;
      return;
    }
    const waiting = this.#waiting.get(frame.id);
    this.#waiting.delete(frame.id);
    if (frame.kind === "done") waiting?.resolve(frame.result);
    else waiting?.reject(new Refusal(frame.code, frame.detail));
  }
}
