import { Budget } from "../../shared/budget.ts";
import type { GameOptions } from "../../shared/games/contract.ts";
import { isGameId } from "../../shared/games/registry.ts";
import { isLibraryRequest } from "../../shared/matches/library.ts";
import { playerIds } from "../../shared/matches/seating.ts";
import {
  type BroughtFile,
  fileOf,
  isSaved,
  isSolePlayer,
  readTable,
  type Table,
  type TableRequest,
  WAITING,
} from "../../shared/matches/table.ts";
import { decodeClientFrame } from "../../shared/netcode/frames.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Library } from "../library/library.ts";
import { answerLibrary } from "../library/requests.ts";
import { validate } from "../refusals.ts";
import { whenStored } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { MatchService } from "../relay/requests.ts";
import { requireOwner } from "../relay/rules.ts";
import type { FileStore } from "../store/file-store.ts";
import { checkBroughtFile, checkingCost, checkOptions, requestSchema } from "./choices.ts";
import { changedQueue } from "./roster.ts";
import { type RoundParts, Rounds } from "./rounds.ts";
import { readSave } from "./save-format.ts";

export interface TableParts extends RoundParts {
  readonly files: FileStore;
  readonly library: Library;
}

/** Reading a level and building its world hold up every other match for a moment. */
const BUILDS_PER_SECOND = 4;
const BUILD_BURST = 8;

/** What a player may ask without being the host. */
function isOwnAffair(lobby: Lobby, table: Table, userId: string, action: TableRequest["action"]): boolean {
  if (action === "name-seats") return playerIds(table, membersOf(lobby), lobby.owner.id).includes(userId);
  return ["pause", "resume", "save", "stop"].includes(action) && isSolePlayer(table.round, userId);
}

/** What each lobby is to play: it takes the owner's requests, one after another. */
export class Tables implements MatchService {
  readonly #parts: TableParts;
  readonly #rounds: Rounds;
  /** Some requests wait for the disk, and those behind them must not overtake. */
  readonly #queues = new WeakMap<Lobby, Promise<unknown>>();
  readonly #builds = new WeakMap<Lobby, Budget>();

  constructor(parts: TableParts) {
    this.#parts = parts;
    this.#rounds = new Rounds(parts);
  }

  get runningMatches(): number {
    return this.#rounds.size;
  }

  request(lobby: Lobby, peer: Peer, body: unknown): Promise<unknown> {
    const request = validate(requestSchema, body);
    if (request.action === "attach") peer.charge(checkingCost(request.text));
    if (isLibraryRequest(request))
      return answerLibrary(this.#parts.library, this.#parts.games, peer, request);
    const answer = (this.#queues.get(lobby) ?? Promise.resolve()).then(() =>
      this.#carryOut(lobby, peer, request),
    );
    this.#queues.set(
      lobby,
      answer.catch(() => {}),
    );
    return answer;
  }

  frame(lobby: Lobby, peer: Peer, data: Uint8Array): void {
    this.#rounds.matchOf(lobby)?.receive(peer, decodeClientFrame(data));
  }

  /** Makes a file the one that the lobby's game plays. Refuses with `bad-file`. */
  async attach(lobby: Lobby, file: BroughtFile): Promise<void> {
    const { gameId } = readTable(lobby.metadata);
    const { label, cleanText } = checkBroughtFile(gameId, this.#parts.games[gameId], file);
    await whenStored(lobby);
    await this.#parts.files.put(lobby.id, cleanText);
    this.#rounds.publish(lobby, { file: label, round: WAITING });
  }

  /** Resolves once every saved game is stored. */
  async close(): Promise<void> {
    await Promise.all([this.#rounds.close(), this.#parts.saves.flush()]);
  }

  async #carryOut(lobby: Lobby, peer: Peer, request: TableRequest): Promise<unknown> {
    const table = readTable(lobby.metadata);
    const { gameId, round } = table;
    const { action } = request;
    if (action === "join-queue" || action === "leave-queue")
      return this.#rounds.publish(lobby, {
        queue: changedQueue(lobby, table, peer.userId, action === "join-queue"),
      });
    if (action === "find-save")
      return (await this.#parts.saves.find({ userId: peer.userId, gameId }))?.summary ?? null;
    if (!isOwnAffair(lobby, table, peer.userId, action)) requireOwner(lobby, peer.userId);
    const isRunning = round.phase === "playing";
    if (action === "stop")
      return this.#rounds.conclude(lobby, isRunning && !isSolePlayer(round, peer.userId) ? "host" : null);
    if (action === "pause" || action === "resume") return this.#rounds.setPaused(lobby, action === "pause");
    if (action === "save") return this.#rounds.save(lobby);
    if (isRunning && action !== "restart")
      throw new RelayError("match-running", "A match is already running.");
    if (request.action === "choose") return this.#choose(lobby, request.gameId, request.options);
    if (request.action === "name-seats") return this.#rounds.publish(lobby, { nicknames: request.nicknames });
    if (action === "detach") return this.#rounds.publish(lobby, { file: undefined });
    this.#chargeBuild(lobby);
    if (request.action === "attach") return this.attach(lobby, request);
    if (request.action === "attach-published") return this.#attachPublished(lobby, peer, request.id);
    return action === "load-save" ? this.#loadSave(lobby, peer) : this.#start(lobby, peer, request);
  }

  #chargeBuild(lobby: Lobby): void {
    const budget =
      this.#builds.get(lobby) ?? new Budget(this.#parts.context.clock, BUILDS_PER_SECOND, BUILD_BURST);
    this.#builds.set(lobby, budget);
    if (!budget.take()) throw new RelayError("rate-limited", "Matches are being started too quickly.");
  }

  #choose(lobby: Lobby, gameId: string, chosen: GameOptions): void {
    const { games } = this.#parts;
    if (!isGameId(gameId))
      throw new RelayError("bad-request", `gameId: expected one of ${Object.keys(games).join(", ")}`);
    checkOptions(games[gameId], chosen);
    const table = readTable(lobby.metadata);
    const options = {
      ...games[gameId].defaultOptions,
      ...(table.gameId === gameId && table.options),
      ...chosen,
    };
    this.#rounds.publish(lobby, { gameId, options, round: WAITING });
  }

  async #attachPublished(lobby: Lobby, peer: Peer, id: string): Promise<void> {
    const { gameId, file } = await this.#parts.library.read(peer.identity.origin, id);
    peer.charge(checkingCost(file.text));
    this.#choose(lobby, gameId, {});
    await this.attach(lobby, file);
  }

  async #start(lobby: Lobby, { userId }: Peer, request: TableRequest): Promise<void> {
    const table = readTable(lobby.metadata);
    if (isSaved(table) && !("replace" in request && request.replace)) {
      const save = await this.#parts.saves.find({ userId, gameId: table.gameId });
      if (save?.summary.moves) throw new RelayError("save-exists", "That would replace your saved game.");
    }
    this.#rounds.start(lobby, fileOf(table) && (await this.#parts.files.find(lobby.id)));
  }

  /** The table takes on the save's options and file, so that it says what is being played. */
  async #loadSave(lobby: Lobby, peer: Peer): Promise<void> {
    const { gameId, file } = readTable(lobby.metadata);
    const slot = { userId: peer.userId, gameId };
    this.#rounds.closeSlot(slot, lobby);
    const record = await this.#parts.saves.find(slot);
    if (record === undefined) throw new RelayError("bad-save", "You have no saved game of this.");
    peer.charge(record.content.length);
    const log = await readSave(record.content, gameId, this.#parts.games[gameId]);
    const text = log.setup.file;
    if (text !== undefined) await this.attach(lobby, { name: record.summary.fileName ?? "", text });
    else if (file?.gameId === gameId) this.#rounds.publish(lobby, { file: undefined });
    this.#rounds.resume(lobby, peer.identity.user, log);
  }
}
