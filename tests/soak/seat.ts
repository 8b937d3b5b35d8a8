import { isSeated, isSolePlayer, matchIdOf } from "../../shared/game-night/state.ts";
import { openMatch } from "../../shared/netcode/clients.ts";
import { encodeClientFrame } from "../../shared/netcode/frames.ts";
import { FrameReader } from "../../shared/netcode/tick-stream.ts";
import { games } from "../support/games.ts";
import { nightOf } from "../support/matches.ts";
import { steering, takeTurn } from "./match-choices.ts";
import { Witness } from "./witness.ts";

/** As in activity/match/match.tsx. */
const SNAPSHOT_PATIENCE_MS = 700;

/** One client in one lobby. It follows the table and the match as activity/session/party.ts does, and plays. */
export class Seat {
  match = null;
  witness = null;
  lastTickAtMs = 0;
  /** The matches that this client has stopped, and had that acknowledged. */
  stoppedIds = new Set();

  #player;
  #steer = null;
  #lackingSinceMs = null;

  constructor(player, lobby) {
    this.#player = player;
    this.lobby = lobby;
    this.#readNight();
    lobby.on("gameNight", () => this.#readNight());
    const reader = new FrameReader();
    lobby.on("matchFrame", (bytes) => {
      for (const frame of reader.read(bytes)) this.#receive(frame);
    });
    if (this.night.round.phase !== "waiting") this.#send({ kind: "resync", epoch: this.night.epoch });
  }

  /** The table's match while it is being played, once its snapshot has come. */
  get playing() {
    return this.night.round.phase === "playing" && this.match?.epoch === this.night.epoch ? this.match : null;
  }

  /** Why the match is not running for this client, if it should be. */
  holdUp(sinceMs) {
    const { round } = this.night;
    if (round.phase !== "playing") return null;
    if (round.regrouping) return "is regrouping";
    if (round.paused) return "is paused";
    if (this.witness?.stretch.epoch !== this.night.epoch) return "has no snapshot";
    return this.match.kind === "realtime" && this.lastTickAtMs < sinceMs ? "gets no ticks" : null;
  }

  /** Call often. */
  move() {
    const now = performance.now();
    const lacksSnapshot = this.night.round.phase === "playing" && this.playing === null;
    this.#lackingSinceMs = lacksSnapshot ? (this.#lackingSinceMs ?? now) : null;
    if (lacksSnapshot && now - this.#lackingSinceMs > SNAPSHOT_PATIENCE_MS) {
      this.#lackingSinceMs = now;
      this.#player.run.count("snapshots that had to be asked for");
      this.#send({ kind: "resync", epoch: this.night.epoch });
    }
    // Losing the connection pauses the match of someone who plays alone, until they resume it.
    if (this.night.round.paused && isSolePlayer(this.night.round, this.#player.id))
      void this.#player.ask({ action: "resume" });
    if (this.playing?.kind === "turns") takeTurn(this.match, this.#player.random);
  }

  close() {
    this.match?.close?.();
  }

  #send(frame) {
    if (frame.kind === "resync" && this.witness) this.witness.isFollowing = false;
    this.lobby.sendMatchFrame(encodeClientFrame(frame));
  }

  #receive(frame) {
    const { run, name } = this.#player;
    const isSnapshot = frame.kind === "snapshot" || frame.kind === "turn-snapshot";
    if (frame.epoch !== this.match?.epoch) {
      if (isSnapshot) this.#open(frame);
      return;
    }
    if (isSnapshot && frame.setup.seed !== this.match.setup.seed) {
      run.violate("checksum", `${name} was given two matches under epoch ${frame.epoch}`);
      return this.#open(frame);
    }
    // A match is kept through a recovery, and waits for the new epoch's snapshot.
    if (frame.epoch === this.witness.stretch.epoch) this.witness.see(frame, this.match);
    else if (isSnapshot) this.#watch(frame);
    this.match.receive(frame, performance.now());
    if (frame.kind !== "tick") return;
    this.lastTickAtMs = performance.now();
    if (run.isBusy) this.#steer();
  }

  #open(snapshot) {
    this.close();
    const game = games[snapshot.setup.gameId];
    this.match = openMatch(game, snapshot, (frame) => this.#send(frame), performance.now());
    this.#steer = steering(this.match, this.#player.random);
    this.#watch(snapshot);
  }

  #watch(snapshot) {
    const { run, name, history } = this.#player;
    this.witness = new Witness(run, name, history.stretchOf(this.lobby.id, snapshot), snapshot);
    this.witness.see(snapshot, this.match);
    this.#nameStretch();
  }

  /** A snapshot may come before its table, or after. */
  #nameStretch() {
    const { epoch, round } = this.night;
    const stretch = this.witness?.stretch;
    if (stretch?.matchId === null && stretch.epoch === epoch && round.matchId)
      this.#player.history.name(stretch, round.matchId);
  }

  #followRecovery(before, after) {
    const isSameMatch = matchIdOf(after) === matchIdOf(before);
    if (
      isSameMatch &&
      after.tournament &&
      after.epoch !== before.epoch &&
      !isSeated(after.round, this.#player.id)
    )
      this.#send({ kind: "resync", epoch: after.epoch });
    if (isSameMatch && this.match?.epoch === before.epoch) this.match.epoch = after.epoch;
    else if (!isSameMatch && after.epoch <= before.epoch) {
      this.close();
      this.match = this.witness = null;
    }
  }

  #readNight() {
    const before = this.night;
    this.night = nightOf(this.lobby);
    if (JSON.stringify(this.night) === JSON.stringify(before)) return;
    if (before) this.#followRecovery(before, this.night);
    this.#nameStretch();
    const { run, name, history } = this.#player;
    const { phase, interruption, matchId, result, unstored } = this.night.round;
    if (interruption === "restart" || interruption === "error")
      run.violate("dropped match", `${name} saw ${this.night.gameId} end with "${interruption}"`);
    if (phase === "playing" && this.stoppedIds.has(matchId))
      run.violate("lost write", `${name} saw match ${matchId} run again after it was stopped`);
    if (phase !== "finished" || unstored) return;
    const [shown, known] = [JSON.stringify(result), history.results.get(matchId)];
    if (known === undefined) history.results.set(matchId, shown);
    else if (known !== shown) run.violate("result", `Match ${matchId} showed ${known}, and then ${shown}`);
  }
}
