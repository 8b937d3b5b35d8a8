import { Budget } from "../../shared/budget.ts";
import { nextPlayers } from "../../shared/matches/seating.ts";
import {
  type BroughtFile,
  fileOf,
  readTable,
  type StartRequest,
  type TableRequest,
  WAITING,
} from "../../shared/matches/table.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Cluster, Procedure } from "../cluster/cluster.ts";
import type { FileChecker } from "../files/checker.ts";
import type { FileStore } from "../files/store.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { LobbyRouter } from "../relay/router.ts";
import { requireOwner } from "../relay/rules.ts";
import { readSave } from "../saves/format.ts";
import type { SaveSlot } from "../saves/store.ts";
import { checkBroughtFile } from "./choices.ts";
import type { Fixture } from "./fixture.ts";
import { requireNoMatch } from "./guards.ts";
import { isSaved } from "./is-saved.ts";
import type { RoundParts, Rounds } from "./rounds.ts";
import { TurnMatch } from "./turn-match.ts";

export interface StartParts extends RoundParts {
  readonly cluster: Cluster;
  readonly router: LobbyRouter;
  readonly files: FileStore;
  readonly fileChecker: FileChecker;
  readonly fixture: Fixture;
}

/** Reading a level and building its world hold up every other match for a moment. */
const BUILDS_PER_SECOND = 4;
const BUILD_BURST = 8;

function firstPlayerId(lobby: Lobby): string {
  return nextPlayers(readTable(lobby.metadata), membersOf(lobby), lobby.owner.id)[0]?.id ?? lobby.owner.id;
}

/** What a match needs before it can start: its file, its saved game, or its fixture's setup. */
export class Starts {
  readonly #parts: StartParts;
  readonly #rounds: Rounds;
  readonly #builds = new WeakMap<Lobby, Budget>();
  /** Resolves once the save has every move of a match that was writing to it. */
  readonly #closeSlot: Procedure<{ slot: SaveSlot; exceptLobbyId: string }, void>;

  constructor(parts: StartParts, rounds: Rounds) {
    this.#parts = parts;
    this.#rounds = rounds;
    this.#closeSlot = parts.cluster.define("close slot", ({ slot, exceptLobbyId }) => {
      this.#rounds.closeSlot(slot, exceptLobbyId);
      return parts.saves.settled(slot);
    });
  }

  async attach(lobby: Lobby, userId: string, file: BroughtFile): Promise<void> {
    const { gameId } = readTable(lobby.metadata);
    const { label, cleanText } = await checkBroughtFile(this.#parts.fileChecker, userId, gameId, file);
    this.#rounds.publish(lobby, { file: label, round: WAITING });
    this.#parts.lobbies.changeTracker.notePart(lobby, "file", () => [
      this.#parts.files.put(lobby.id, cleanText),
    ]);
  }

  async startFixture(
    lobby: Lobby,
    { identity: { user } }: Peer,
    action: TableRequest["action"],
  ): Promise<void> {
    if (action === "resume" && lobby.owner.id === user.id)
      return this.#rounds.of(lobby)?.setPaused(false, user.id);
    if (action !== "start")
      throw new RelayError("bad-request", "action: this lobby's match can only be started and stopped");
    requireOwner(lobby, user.id);
    requireNoMatch(readTable(lobby.metadata));
    this.chargeBuild(lobby);
    await this.#parts.fixture.start(lobby, user, (setup) => this.#rounds.startAlone(lobby, user, setup));
  }

  async save(lobby: Lobby): Promise<void> {
    const match = this.#rounds.of(lobby)?.match;
    if (match instanceof TurnMatch && !(await match.save()))
      throw new RelayError("server-error", "The server could not store the saved game.");
  }

  chargeBuild(lobby: Lobby): void {
    const budget =
      this.#builds.get(lobby) ?? new Budget(this.#parts.context.clock, BUILDS_PER_SECOND, BUILD_BURST);
    this.#builds.set(lobby, budget);
    if (!budget.take()) throw new RelayError("rate-limited", "Matches are being started too quickly.");
  }

  async start(lobby: Lobby, userId: string, { replace }: StartRequest): Promise<void> {
    const table = readTable(lobby.metadata);
    const file = fileOf(table) && (await this.#readFile(lobby));
    if (file !== undefined) await this.#parts.cpu.waitForShare(lobby.owner.id);
    let freedId: string | undefined;
    // The seat may pass to another while the disk is read, and nobody can give up another's save.
    while (isSaved(table) && freedId !== firstPlayerId(lobby)) {
      freedId = firstPlayerId(lobby);
      const slot = { userId: freedId, gameId: table.gameId };
      const save = replace && freedId === userId ? undefined : await this.#parts.saves.find(slot);
      if (save?.summary.moves) throw new RelayError("save-exists", "That would replace a saved game.");
      await this.#freeSlot(slot, lobby);
    }
    this.#rounds.start(lobby, file);
  }

  /** A match on a node that has died must be ended too, or it would write to the save when it is recovered. */
  async #freeSlot(slot: SaveSlot, except: Lobby): Promise<void> {
    await this.#parts.router.reachLobbiesOf(slot.userId);
    await this.#closeSlot.everywhere({ slot, exceptLobbyId: except.id });
  }

  async #readFile(lobby: Lobby): Promise<string | undefined> {
    await this.#parts.lobbies.changeTracker.confirm(lobby, "file");
    return this.#parts.files.find(lobby.id);
  }

  /** The table takes on the save's options and file, so that it says what is being played. */
  async loadSave(lobby: Lobby, peer: Peer): Promise<void> {
    const { gameId, file } = readTable(lobby.metadata);
    const slot = { userId: peer.userId, gameId };
    await this.#freeSlot(slot, lobby);
    const record = await this.#parts.saves.find(slot);
    if (record === undefined) throw new RelayError("bad-save", "You have no saved game of this.");
    peer.charge(record.content.length);
    const log = await readSave(record.content, gameId, this.#parts.games[gameId]);
    const text = log.setup.file;
    if (text !== undefined)
      await this.attach(lobby, peer.userId, { name: record.summary.fileName ?? "", text });
    else if (file?.gameId === gameId) this.#rounds.publish(lobby, { file: undefined });
    this.#rounds.resume(lobby, peer.identity.user, log, record.summary);
  }
}
