import type { ProjectState, ProjectTools } from "../../sandbox/project.ts";
import { presentPlayers } from "../../shared/game-night/seating.ts";
import { userIdsOf } from "../../shared/games/players.ts";
import type { Games, InstalledGame } from "../../shared/games/registry.ts";
import { ActionLog } from "../../shared/netcode/action-log.ts";
import type { MatchLog } from "../../shared/netcode/match-log.ts";
import type { LiveMatch } from "../game-night/live-match.ts";
import type { GameNightRequests } from "../game-night/requests.ts";
import type { Lobbies, PresenceChange } from "../relay/lobbies.ts";
import { type Lobby, membersOf } from "../relay/lobby.ts";
import { rerun, stepsOf } from "./rerun.ts";

interface Followed {
  readonly lobby: Lobby;
  readonly match: LiveMatch;
  /** After a step back, the longer log that it was cut from, until the match goes another way. */
  readonly rewound?: { readonly log: MatchLog; readonly step: number };
}

/** For `moulin dev`: keeps a match of one game going while its code changes, and winds it back and forth. */
export class Workbench implements ProjectTools {
  /** Why the last save is not being played. */
  problem: string | null = null;
  /** What the rules last threw in a match. */
  failure: string | null = null;

  readonly #games: Games;
  readonly #builtIn: readonly InstalledGame[];
  #game: InstalledGame;
  #node: { readonly lobbies: Lobbies; readonly requests: GameNightRequests } | undefined;
  /** The latest match. It stays after a crash, so that mended rules can take it up. */
  #followed: Followed | undefined;

  constructor(games: Games, game: InstalledGame) {
    this.#games = games;
    this.#builtIn = games.all;
    this.#game = game;
    games.replace([...this.#builtIn, game]);
  }

  attach(lobbies: Lobbies, requests: GameNightRequests): void {
    this.#node = { lobbies, requests };
    lobbies.on("presence", (change) => this.#seatNewcomer(change));
    requests.nights.on("change", (lobby) => {
      const match = requests.matches.of(lobby)?.single;
      if (match && match !== this.#followed?.match && match.journal.setup.gameId === this.#game.id)
        this.#followed = { lobby, match };
    });
  }

  read(): ProjectState {
    const { id: gameId, translations } = this.#game;
    const facts = {
      gameId,
      name: translations.en.name,
      players: this.#playersWanted,
      problem: this.problem ?? this.failure,
    };
    if (this.#followed === undefined) return { ...facts, step: 0, steps: 0, state: null };
    const { play, journal } = this.#followed.match;
    const { rules, world, state } = play;
    const shown =
      rules.kind === "actions"
        ? rules.reveal(state)
        : rules.kind === "realtime" && rules.view
          ? rules.view(world, state)
          : state;
    return {
      ...facts,
      step: stepsOf(play, journal),
      steps: stepsOf(play, this.#longestLog(this.#followed)),
      state: shown,
    };
  }

  /** Throws what the new rules do on the match's log, and then keeps the old ones. */
  install(game: InstalledGame): void {
    const [before, followed] = [this.#game, this.#open];
    const isRerun = followed && game.kit?.rulesHash !== before.kit?.rulesHash;
    const fits =
      isRerun &&
      game.id === before.id &&
      game.rules({}).kind === before.rules({}).kind &&
      game.maxSeats({}) >= followed.match.journal.head.roster.length;
    const step = this.read().step;
    if (fits) rerun(game, followed.match.journal, Number.POSITIVE_INFINITY, 0);
    this.#games.replace([...this.#builtIn, game]);
    this.#game = game;
    this.failure = null;
    // Its lobbies would otherwise say that the game has gone.
    if (game.id !== before.id && followed) this.restart(followed.lobby);
    for (const lobby of this.#node?.lobbies.directory.all() ?? [])
      this.#node?.requests.nights.dispatch(lobby, { type: "loaded" });
    if (fits) this.goTo(step);
    else if (isRerun) this.restart();
  }

  goTo(step: number): void {
    const [followed, requests] = [this.#open, this.#node?.requests];
    if (followed === undefined || requests === undefined) return;
    const { lobby, match } = followed;
    const log = this.#longestLog(followed);
    const { play, ...past } = rerun(this.#game, log, step, requests.nights.of(lobby).epoch + 1);
    const next = requests.matches.reopen(lobby, [...match.journal.head.roster], play, past);
    if (step >= stepsOf(play, log)) return;
    next.setPaused(true, "");
    this.#followed = { lobby, match: next, rewound: { log, step: stepsOf(play, past) } };
  }

  restart(lobby = this.#open?.lobby): void {
    const requests = this.#node?.requests;
    if (lobby === undefined || requests === undefined) return;
    this.failure = null;
    requests.nights.runUnasked(lobby, async () => {
      requests.nights.dispatch(lobby, { type: "matches-ended", interruption: null });
      requests.nights.dispatch(lobby, { type: "game-chosen", gameId: this.#game.id, options: {} });
      await requests.starts.start(lobby, lobby.owner.id, { action: "start" });
    });
  }

  get #playersWanted(): number {
    return Math.min(this.#game.maxSeats({}), Math.max(2, this.#game.minPlayers ?? 1));
  }

  /** The latest match, while its lobby is still at this game. */
  get #open(): Followed | undefined {
    const [followed, nights] = [this.#followed, this.#node?.requests.nights];
    if (followed === undefined || !nights?.isOpen(followed.lobby)) return undefined;
    const { gameId, matches, interruption } = nights.of(followed.lobby);
    return gameId === this.#game.id && (matches.length > 0 || interruption === "error")
      ? followed
      : undefined;
  }

  #longestLog({ match: { play, journal }, rewound }: Followed): MatchLog {
    return rewound?.step === stepsOf(play, journal) ? rewound.log : journal;
  }

  /** A match starts once enough people are there, and again for each newcomer who could not join it otherwise. */
  #seatNewcomer({ lobby, userId, presence }: PresenceChange): void {
    const requests = this.#node?.requests;
    if (presence !== "connected" || requests?.nights.of(lobby).gameId !== this.#game.id) return;
    const match = requests.matches.of(lobby)?.single;
    const seated = userIdsOf(match?.journal.head.roster ?? []);
    const isJoinable = match?.play instanceof ActionLog && match.play.rules.joinableSeats > 0;
    const needsSeat = !seated.includes(userId) && seated.length < this.#game.maxSeats({}) && !isJoinable;
    if (needsSeat && presentPlayers(membersOf(lobby)).length >= this.#playersWanted) this.restart(lobby);
  }
}
