import { batch, computed, type Signal, signal } from "@preact/signals";
import type { ProblemCode } from "../../assets/text/activity.ts";
import type { Lobby, Member } from "../../shared/client/index.ts";
import { games, isGameId } from "../../shared/games/registry.ts";
import {
  readTable,
  type SaveSummary,
  type StartRequest,
  type Table,
  type TableRequest,
} from "../../shared/matches/table.ts";
import { type AnyMatch, openMatch } from "../../shared/netcode/clients.ts";
import {
  type ClientFrame,
  decodeServerFrame,
  encodeClientFrame,
  type Snapshot,
} from "../../shared/netcode/frames.ts";
import type { TurnSnapshot } from "../../shared/netcode/turn-frames.ts";
import { playSound } from "../stage/sound.ts";
import { codeOf } from "./problem.ts";

/** The lobby that the player is in, and its match, as signals for the screens. */
export class Party {
  readonly lobby: Lobby;
  readonly userId: string;
  readonly members: Signal<readonly Member[]>;
  readonly ownerId: Signal<string>;
  readonly table: Signal<Table>;
  readonly isHost = computed(() => this.ownerId.value === this.userId);
  /** The table's match, once its snapshot has come. It stays on show under its results. */
  readonly match = computed(() => {
    const match = this.#latestMatch.value;
    return match?.epoch === this.table.value.epoch ? match : null;
  });
  /** Why the last request was refused. */
  readonly refusal = signal<ProblemCode | null>(null);
  /** A start that waits for the player to agree to losing their saved game. */
  readonly blockedBySave = signal<StartRequest | null>(null);

  readonly #latestMatch = signal<AnyMatch | null>(null);
  readonly #onOutdated: () => void;
  readonly #send = (frame: ClientFrame): void => this.lobby.sendMatchFrame(encodeClientFrame(frame));

  constructor(lobby: Lobby, userId: string, onOutdated: () => void) {
    this.lobby = lobby;
    this.userId = userId;
    this.#onOutdated = onOutdated;
    this.members = signal(lobby.members);
    this.ownerId = signal(lobby.ownerId);
    this.table = signal(readTable(lobby.metadata));
    for (const event of ["update", "memberJoin", "memberUpdate", "memberLeave"] as const) {
      lobby.on(event, () => this.#copyLobby());
    }
    lobby.on("memberJoin", () => playSound("join"));
    lobby.on("memberLeave", () => playSound("leave"));
    lobby.on("matchFrame", (bytes) => this.#receive(bytes));
    if (this.table.peek().round.phase !== "waiting") this.askForSnapshot();
  }

  /** Resolves to whether it was done. A refusal is kept for the screens to show. */
  async ask(request: TableRequest): Promise<boolean> {
    this.refusal.value = null;
    try {
      await this.lobby.matchRequest(request);
      return true;
    } catch (error) {
      const code = codeOf(error);
      if (code === "save-exists") this.blockedBySave.value = request as StartRequest;
      // A double click on Start is no mistake worth reporting.
      else if (code !== "match-running") this.refusal.value = code;
      return false;
    }
  }

  async findSave(): Promise<SaveSummary | null> {
    const request: TableRequest = { action: "find-save" };
    return (await this.lobby.matchRequest(request).catch((error: unknown) => {
      this.refusal.value = codeOf(error);
      return null;
    })) as SaveSummary | null;
  }

  /** For when the match's snapshot came before anyone was listening. */
  askForSnapshot(): void {
    this.#send({ kind: "resync", epoch: this.table.peek().epoch });
  }

  #copyLobby(): void {
    const table = readTable(this.lobby.metadata);
    if (!isGameId(table.gameId)) {
      this.#onOutdated();
      return;
    }
    batch(() => {
      this.members.value = this.lobby.members;
      this.ownerId.value = this.lobby.ownerId;
      this.table.value = table;
    });
  }

  #receive(bytes: Uint8Array): void {
    const frame = decodeServerFrame(bytes);
    const match = this.#latestMatch.value;
    if (frame.epoch === match?.epoch) match.receive(frame, performance.now());
    else if (frame.kind === "snapshot" || frame.kind === "turn-snapshot") this.#open(frame);
  }

  #open(snapshot: Snapshot | TurnSnapshot): void {
    const { gameId } = snapshot.setup;
    const match = isGameId(gameId) ? openMatch(games[gameId], snapshot, this.#send, performance.now()) : null;
    if (match === null) this.#onOutdated();
    else this.#latestMatch.value = match;
  }
}
