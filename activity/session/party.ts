import { batch, computed, type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { ProblemCode } from "../../assets/text/en/activity.ts";
import type { Lobby, Member } from "../../shared/client/index.ts";
import { decodeReaction, isReactionFrame } from "../../shared/emotes.ts";
import type { GameNightRequest, StartRequest } from "../../shared/game-night/requests.ts";
import {
  type GameNight,
  type GameNightView,
  gameNightOf,
  isSeated,
  matchIdOf,
  newGameNight,
  type Round,
  roundOf,
  viewOf,
} from "../../shared/game-night/state.ts";
import { leadingGame } from "../../shared/game-night/voting.ts";
import type { AnyMatch, AnySnapshot } from "../../shared/netcode/clients.ts";
import { type ClientFrame, encodeClientFrame, type ServerFrame } from "../../shared/netcode/frames.ts";
import { FrameReader } from "../../shared/netcode/tick-stream.ts";
import type { SaveSummary } from "../../shared/saves.ts";
import { loadEngine, loadedEngine } from "../game/load.ts";
import type { ActivityGames } from "../game/registry.tsx";
import { codeOf } from "../ui/problem.ts";
import { playSound } from "../ui/sound.ts";
import { hasPartInOutcome, outcomeOf } from "./outcome.ts";
import { Reactions } from "./reactions.ts";

/** A screen that takes the lobby's place, such as the Workshop. */
export interface Subscreen {
  readonly label: string;
  readonly Screen: ComponentType;
}

/** The lobby that the player is in, and its match, as signals for the screens. */
export class Party {
  readonly lobby: Lobby;
  readonly games: ActivityGames;
  readonly userId: string;
  readonly members: Signal<readonly Member[]>;
  readonly ownerId: Signal<string>;
  readonly night: Signal<GameNightView>;
  readonly game = computed(() => this.games.get(this.night.value.gameId));
  readonly isHost = computed(() => this.ownerId.value === this.userId);
  readonly mayVote = computed(() =>
    this.members.value.some(({ id, role }) => id === this.userId && role === "player"),
  );
  readonly ownVote = computed(
    () => this.night.value.votes.find(({ id }) => id === this.userId)?.gameId ?? null,
  );
  /** What a start would play. Under a result, that may not be the chosen game. */
  readonly nextGame = computed(() => leadingGame(this.night.value, this.ownerId.value));
  readonly reactions: Reactions;
  readonly serverTime: () => number;
  /** The lobby's match, once its snapshot has come. It stays on show under its results. */
  readonly match = computed(() => {
    const match = this.#latestMatch.value;
    return match?.epoch === this.night.value.epoch ? match : null;
  });
  /** Rises each time that the match's clock stops, or is told when to run again. */
  readonly holds = signal(0);
  /** The server's disk has not taken the turns of this match. */
  readonly hasUnstoredTurns = computed(() => this.#unstoredEpoch.value === this.night.value.epoch);
  /** Why the last request was refused. */
  readonly refusal = signal<ProblemCode | null>(null);
  /** A start that waits for the player to agree to losing their saved game. */
  readonly blockedBySave = signal<StartRequest | null>(null);
  readonly subscreen = signal<Subscreen | null>(null);
  /** A match that the player has a seat in hides their subscreen, until the lobby is back or they ask for it. */
  readonly isSubscreenHidden = signal(false);
  readonly isPlaying = computed(() => isSeated(this.night.value.round, this.userId));
  /** This player is in the lobby, while the others may be looking at a result or the podium. */
  readonly isOutcomeHidden = computed(() => {
    const outcome = outcomeOf(this.night.value);
    return outcome !== null && outcome === this.#hiddenOutcome.value;
  });

  readonly #hiddenOutcome = signal<string | null>(null);
  readonly #latestMatch = signal<AnyMatch | null>(null);
  readonly #unstoredEpoch = signal<number | null>(null);
  /** In a tournament, the match that is on this player's screen. */
  #watchedId: string | null = null;
  readonly #onOutdated: () => void;
  readonly #send = (frame: ClientFrame): void => this.lobby.sendMatchFrame(encodeClientFrame(frame));

  constructor(
    lobby: Lobby,
    games: ActivityGames,
    userId: string,
    serverTime: () => number,
    onOutdated: () => void,
  ) {
    this.lobby = lobby;
    this.games = games;
    this.userId = userId;
    this.serverTime = serverTime;
    this.reactions = new Reactions(lobby);
    this.#onOutdated = onOutdated;
    this.members = signal(lobby.members);
    this.ownerId = signal(lobby.ownerId);
    this.night = signal(this.#readNight() ?? viewOf(newGameNight(games.first)));
    // A newcomer wants to see who is here, and not how strangers did.
    if (!hasPartInOutcome(this.night.peek(), userId)) this.hideOutcome();
    for (const event of ["update", "gameNight", "memberJoin", "memberUpdate", "memberLeave"] as const) {
      lobby.on(event, () => this.#copyLobby());
    }
    lobby.on("memberJoin", () => playSound("join"));
    lobby.on("memberLeave", () => playSound("leave"));
    const reader = new FrameReader();
    lobby.on("matchFrame", (bytes) => {
      if (isReactionFrame(bytes)) this.#react(bytes);
      else for (const frame of reader.read(bytes)) this.#receive(frame);
    });
    if (this.night.peek().round.phase !== "waiting") this.askForSnapshot();
  }

  /** Resolves to whether it was done. A refusal is kept for the screens to show. */
  async ask(request: GameNightRequest): Promise<boolean> {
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

  /** Turns to a table's match, or with null to all the tables. A seat in a running match comes first. */
  watch(matchId: string | null): void {
    if (this.isPlaying.value) return;
    this.#watchedId = matchId;
    batch(() => {
      this.#latestMatch.value = null;
      this.#copyLobby();
    });
    if (matchId !== null) this.askForSnapshot();
  }

  hideOutcome(): void {
    this.#hiddenOutcome.value = outcomeOf(this.night.peek());
  }

  showOutcome(): void {
    this.#hiddenOutcome.value = null;
  }

  openSubscreen(subscreen: Subscreen): void {
    this.isSubscreenHidden.value = this.isPlaying.value;
    this.subscreen.value = subscreen;
  }

  async findSave(): Promise<SaveSummary | null> {
    const request: GameNightRequest = { action: "find-save" };
    return (await this.lobby.matchRequest(request).catch((error: unknown) => {
      this.refusal.value = codeOf(error);
      return null;
    })) as SaveSummary | null;
  }

  /** For when the match's snapshot came before anyone was listening. */
  askForSnapshot(): void {
    this.#send({ kind: "resync", epoch: this.night.peek().epoch });
  }

  /** Null while it names a game, or a build of one, that this page does not have. */
  #readNight(isRefreshed = false): GameNightView | null {
    const night = gameNightOf(this.lobby) ?? newGameNight(this.games.first);
    const isKnown = [night, ...night.votes].every(({ gameId }) => this.games.find(gameId));
    if (isKnown && [undefined, this.games.get(night.gameId).build].includes(night.build))
      return viewOf(night, this.#roundIn(night));
    if (isRefreshed) this.#onOutdated();
    else void this.#refreshGames().catch(this.#onOutdated);
    return null;
  }

  #roundIn(night: GameNight): Round {
    if (night.tournament === undefined) return roundOf(night, this.userId);
    const shown =
      night.matches.find((match) => isSeated(match, this.userId)) ??
      night.matches.find(({ matchId }) => matchId === this.#watchedId);
    this.#watchedId = shown?.matchId ?? null;
    return shown ?? { phase: "waiting", interruption: null };
  }

  async #refreshGames(): Promise<void> {
    const night = this.lobby.gameNight;
    await this.games.refresh();
    batch(() => {
      this.#latestMatch.value = null;
      this.#copyLobby(night === this.lobby.gameNight);
    });
    this.askForSnapshot();
  }

  #copyLobby(isRefreshed = false): void {
    const night = this.#readNight(isRefreshed);
    if (night === null) return;
    batch(() => {
      this.#followRecovery(this.night.peek(), night);
      this.members.value = this.lobby.members;
      this.ownerId.value = this.lobby.ownerId;
      this.night.value = night;
      if (night.round.phase === "waiting" || this.isPlaying.value)
        this.isSubscreenHidden.value = this.isPlaying.value;
    });
  }

  #followRecovery(before: GameNightView, after: GameNightView): void {
    const match = this.match.peek();
    const isSameMatch = matchIdOf(after) === matchIdOf(before);
    if (after.round.phase === "waiting" && isSameMatch) return;
    // A server that has recovered a table does not know who was watching it.
    if (
      isSameMatch &&
      after.epoch !== before.epoch &&
      after.tournament &&
      !isSeated(after.round, this.userId)
    )
      this.#send({ kind: "resync", epoch: after.epoch });
    // Kept, so that the screen and the keys being held are too.
    if (isSameMatch && match !== null) match.epoch = after.epoch;
    // A crash undid the start of a match, and its epoch is free for another.
    else if (!isSameMatch && after.epoch <= before.epoch) this.#latestMatch.value = null;
  }

  #react(bytes: Uint8Array): void {
    const reaction = decodeReaction(bytes);
    if (reaction !== null) this.reactions.show(reaction);
  }

  #receive(frame: ServerFrame): void {
    const match = this.#latestMatch.value;
    if (frame.epoch === match?.epoch) match.receive(frame, performance.now());
    else if ("setup" in frame) this.#open(frame);
    if (frame.kind === "saved") this.#unstoredEpoch.value = frame.ok ? null : frame.epoch;
    if (frame.kind === "hold") this.holds.value++;
  }

  #open(snapshot: AnySnapshot): void {
    const game = this.games.find(snapshot.setup.gameId);
    // The game night names it too, and so has it fetched.
    if (game === undefined || (game.build && game.rulesVersion !== snapshot.setup.rulesVersion)) return;
    const engine = loadedEngine(game);
    if (engine === undefined) {
      // This snapshot will be stale by then. The match's screen reports a failure.
      loadEngine(game).then(
        () => this.askForSnapshot(),
        () => {},
      );
      return;
    }
    const match = engine.openMatch(engine.game, snapshot, this.#send, performance.now());
    if (match === null) this.#onOutdated();
    else this.#latestMatch.value = match;
  }
}
