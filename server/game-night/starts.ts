import { Budget } from "../../shared/budget.ts";
import type { BroughtFile } from "../../shared/files/format.ts";
import type { StartRequest } from "../../shared/game-night/requests.ts";
import { nextPlayers } from "../../shared/game-night/seating.ts";
import { fileOf } from "../../shared/game-night/state.ts";
import { keepsSave, type MatchSetup } from "../../shared/games/contract.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { Procedure } from "../cluster/cluster.ts";
import { checkBroughtFile } from "../files/brought.ts";
import type { FileChecker } from "../files/checker.ts";
import type { FileStore } from "../files/store.ts";
import { TurnMatch } from "../matches/turn-match.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Peer } from "../relay/peer.ts";
import type { LobbyRouter } from "../relay/router.ts";
import { readSave } from "../saves/format.ts";
import type { SaveSlot } from "../saves/store.ts";
import { attendanceOf, type GameNights } from "./game-nights.ts";
import type { LobbyMatches, LobbyMatchParts } from "./lobby-matches.ts";
import { Tournaments } from "./tournaments.ts";

/** Arranges the matches of some lobbies in place of their host, who plays alone and can only start and stop. */
export interface PresetMatch {
  covers(lobby: Lobby): boolean;
  /** Calls `open` with this user's match. */
  start(lobby: Lobby, user: User, open: (setup: MatchSetup) => void): Promise<void>;
}

export interface StartParts extends LobbyMatchParts {
  readonly router: LobbyRouter;
  readonly files: FileStore;
  readonly fileChecker: FileChecker;
  readonly preset: PresetMatch;
}

/** Reading a level and building its world hold up every other match for a moment. */
const BUILDS_PER_SECOND = 4;
const BUILD_BURST = 8;

/** What a match needs before it can start: its file, its saved game, or its preset setup. */
export class Starts {
  readonly tournaments: Tournaments;

  readonly #parts: StartParts;
  readonly #nights: GameNights;
  readonly #matches: LobbyMatches;
  readonly #builds = new WeakMap<Lobby, Budget>();
  /** Resolves once the save has every move of a match that was writing to it. */
  readonly #closeSlot: Procedure<{ slot: SaveSlot; exceptLobbyId: string }, void>;

  constructor(parts: StartParts, nights: GameNights, matches: LobbyMatches) {
    this.#parts = parts;
    this.#nights = nights;
    this.#matches = matches;
    this.tournaments = new Tournaments(parts, nights, matches, (lobby) => this.#readFile(lobby));
    this.#closeSlot = parts.cluster.define("close slot", ({ slot, exceptLobbyId }) => {
      matches.closeSlot(slot, exceptLobbyId);
      return parts.saves.settled(slot);
    });
  }

  async attach(lobby: Lobby, userId: string, brought: BroughtFile): Promise<void> {
    const { fileChecker, lobbies, files } = this.#parts;
    const { file, cleanText } = await checkBroughtFile(
      fileChecker,
      userId,
      this.#nights.gameOf(lobby),
      brought,
    );
    this.#nights.dispatch(lobby, { type: "file-attached", file });
    lobbies.changeTracker.notePart(lobby, "file", () => [files.put(lobby.id, cleanText)]);
  }

  /** The clean text, for the host to edit. Null if the chosen game has no file. */
  async readAttached(lobby: Lobby, peer: Peer): Promise<string | null> {
    const text = await this.#readFile(lobby);
    peer.charge(text?.length ?? 0);
    return text ?? null;
  }

  async startPreset(lobby: Lobby, { identity: { user } }: Peer): Promise<void> {
    this.chargeBuild(lobby);
    await this.#parts.preset.start(lobby, user, (setup) => this.#matches.startAlone(lobby, user, setup));
  }

  async save(lobby: Lobby): Promise<void> {
    const match = this.#matches.of(lobby)?.single?.match;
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
    if (await this.tournaments.start(lobby)) return;
    const night = this.#nights.of(lobby);
    const game = this.#nights.gameOf(lobby);
    const file = await this.#readFile(lobby);
    const firstPlayerId = (): string =>
      nextPlayers(game, this.#nights.of(lobby), attendanceOf(lobby))[0]?.id ?? lobby.owner.id;
    let freedId: string | undefined;
    // The seat may pass to another while the disk is read, and nobody can give up another's save.
    while (keepsSave(game.rules(night.options)) && freedId !== firstPlayerId()) {
      freedId = firstPlayerId();
      const slot = { userId: freedId, gameId: game.id };
      const save = replace && freedId === userId ? undefined : await this.#parts.saves.find(slot);
      if (save?.summary.moves) throw new RelayError("save-exists", "That would replace a saved game.");
      await this.#freeSlot(slot, lobby);
    }
    this.#matches.start(lobby, file);
  }

  /** A match on a node that has died must be ended too, or it would write to the save when it is recovered. */
  async #freeSlot(slot: SaveSlot, except: Lobby): Promise<void> {
    await this.#parts.router.reachLobbiesOf(slot.userId);
    await this.#closeSlot.everywhere({ slot, exceptLobbyId: except.id });
  }

  async #readFile(lobby: Lobby): Promise<string | undefined> {
    if (fileOf(this.#nights.of(lobby)) === undefined) return undefined;
    await this.#parts.lobbies.changeTracker.confirm(lobby, "file");
    const file = await this.#parts.files.find(lobby.id);
    await this.#parts.cpu.waitForShare(lobby.owner.id);
    return file;
  }

  /** The game night takes on the save's options and file, so that it says what is being played. */
  async loadSave(lobby: Lobby, peer: Peer): Promise<void> {
    const { gameId, file } = this.#nights.of(lobby);
    const slot = { userId: peer.userId, gameId };
    await this.#freeSlot(slot, lobby);
    const record = await this.#parts.saves.find(slot);
    if (record === undefined) throw new RelayError("bad-save", "You have no saved game of this.");
    peer.charge(record.content.length);
    const log = await readSave(record.content, this.#nights.gameOf(lobby));
    const text = log.setup.file;
    if (text !== undefined)
      await this.attach(lobby, peer.userId, { name: record.summary.fileName ?? "", text });
    else if (file?.gameId === gameId) this.#nights.dispatch(lobby, { type: "file-detached" });
    this.#matches.resume(lobby, peer.identity.user, log, record.summary);
  }
}
