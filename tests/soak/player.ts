import { connect } from "../../server/node-client.ts";
import { mapNamed } from "./match-choices.ts";
import { Seat } from "./seat.ts";

/** A guest with one connection, who plays and writes, and checks that what was acknowledged stays. */
export class Player {
  /** Null between lobbies. */
  seat = null;
  /** When the latest request that the lobby's node acknowledged was sent. */
  heardAtMs = 0;

  #counter = 0;
  /** The highest counters acknowledged in this lobby. */
  #stored = { member: 0, lobby: 0 };
  #leftBy = null;

  static async connect(run, history, url, name) {
    const random = run.newRandom();
    const relay = await connect({ url, auth: { guest: name } });
    return new Player({ run, history, name, random, relay });
  }

  constructor(parts) {
    Object.assign(this, parts);
    const { run, relay, random } = parts;
    this.id = relay.user.id;
    run.defer(() => this.close());
    relay.on("state", (change) => this.#follow(change));
    // Those of a lobby that was left, or that has no messages to lose.
    relay.on("error", (error) => error.code === "messages-lost" || run.violate("refused", error.message));
    void run.repeat(random, [100, 400], () => this.seat?.move());
    void run.repeat(random, [200, 1200], () => this.write());
  }

  get isConnected() {
    return this.relay.state === "connected";
  }

  /** Resolves to whether the lobby was entered. */
  async enter(what, request) {
    const lobby = (await this.run.attempt(what, request))?.answer;
    if (!lobby) return false;
    const seat = new Seat(this, lobby);
    const stored = { member: 0, lobby: 0 };
    const check = (kind, value = 0) => {
      if (Number(value) >= stored[kind]) return;
      this.run.violate("lost write", `${this.name}'s ${kind} counter fell from ${stored[kind]} to ${value}`);
      stored[kind] = 0;
    };
    lobby.on("update", ({ metadata }) => check("lobby", metadata[this.name]));
    lobby.on("memberUpdate", ({ id, metadata }) => id === this.id && check("member", metadata.counter));
    lobby.on("delete", ({ reason }) => {
      this.run.violate("lost write", `${this.name} lost the seat in lobby ${lobby.id}: ${reason}`);
      this.seat = null;
    });
    this.seat = seat;
    this.#stored = stored;
    return true;
  }

  async leave() {
    const { seat } = this;
    this.seat = null;
    seat?.close();
    if (seat) await this.run.attempt("leave", seat.lobby.leave());
  }

  ask(request) {
    return this.seat && this.run.attempt(request.action, this.seat.lobby.matchRequest(request));
  }

  async write() {
    const { seat, run } = this;
    if (!seat || !this.isConnected) return;
    const { lobby } = seat;
    const [stored, counter, sentAtMs] = [this.#stored, ++this.#counter, performance.now()];
    const kind = lobby.ownerId === this.id && counter % 2 === 0 ? "lobby" : "member";
    const request =
      kind === "lobby"
        ? lobby.update({ metadata: { [this.name]: String(counter) } })
        : lobby.updateMember({ metadata: { counter: String(counter) } });
    if (!(await run.attempt(`${kind} update`, request))) return;
    stored[kind] = Math.max(stored[kind], counter);
    this.heardAtMs = Math.max(this.heardAtMs, sentAtMs);
  }

  async publish() {
    const name = `Map ${++this.#counter} of ${this.name}`;
    const done = await this.ask({ action: "publish", gameId: "arcade", text: mapNamed(name) });
    if (done) this.history.published.set(done.answer.id, name);
  }

  close() {
    this.seat?.close();
    this.relay.close();
  }

  #follow({ state, error }) {
    const { run } = this;
    if (state === "reconnecting") {
      this.#leftBy = run.fault;
      if (run.isBusy) run.timeSince(run.fault, "notice");
    } else if (state === "connected") {
      run.count("reconnections");
      if (this.#leftBy) run.timeSince(this.#leftBy, "connected again");
    } else if (error) run.violate("never back", `${this.name} was closed for good: ${error.code}`);
  }
}
