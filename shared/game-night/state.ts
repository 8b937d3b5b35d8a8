import type { Facts } from "../files/format.ts";
import type { GameId, GameManifest, GameOptions, MatchResult } from "../games/contract.ts";
import type { Player } from "../games/players.ts";
import type { Translations } from "../language.ts";
import type { Obstacle } from "../records.ts";
import type { Format, Tournament } from "../tournament/state.ts";

export type Interruption = "restart" | "error" | "host" | "left" | "moved" | "game-removed" | "game-changed";

interface SeatedMatch {
  /** Names the match's log and its result. */
  readonly matchId: string;
  readonly roster: readonly Player[];
  /** In a tournament, that of its table. */
  readonly id?: string;
  /** In a tournament, each match has its own. A single match has the game night's. */
  readonly epoch?: number;
}

export interface RunningMatch extends SeatedMatch {
  readonly phase: "playing";
  readonly paused?: boolean;
  /** The server was away, and the match waits for its players to come back. */
  readonly regrouping?: true;
  /** The game's line for the card. */
  readonly status?: Translations<string>;
}

export interface FinishedMatch extends SeatedMatch {
  readonly phase: "finished";
  readonly result: MatchResult;
  /** By seat, why it misses a record. Absent if none does. */
  readonly unranked?: readonly (Obstacle | null)[];
  /** The disk has not taken the result yet. */
  readonly unstored?: true;
}

/** What one person sees of a game night: a match, or the wait between matches. */
export type Round =
  { readonly phase: "waiting"; readonly interruption: Interruption | null } | RunningMatch | FinishedMatch;

/** What everyone is told of a brought file. Its text comes with the match. */
export interface AttachedFile {
  /** The file stays while the host looks at other games. */
  readonly gameId: GameId;
  /** Untrusted text, and empty for a file that was pasted. */
  readonly name: string;
  readonly facts: Facts;
  readonly hash?: string;
}

/** Someone's place in the order of play. The list's own order is that of the queue. */
export interface SeatingEntry {
  /** The user's. */
  readonly id: string;
  /** Higher for whoever played more recently, and absent until they have. The lowest get the next seats. */
  readonly lastTurn?: number;
  /** Where the winner stays on, whether they want a game. Absent until they say, or one begins. */
  readonly isQueued?: boolean;
  /** They were there when the latest match began, and it had no seat for them. */
  readonly isBenched?: true;
}

/** What a lobby is playing. It changes only through `reduce`, and is stored with the lobby, hence the version. */
export interface GameNight {
  readonly version: 2;
  readonly gameId: GameId;
  /** That of the game, if it is loaded at run time. A page that has another fetches this one. */
  readonly build?: string;
  readonly options: GameOptions;
  /** The games that the lobby's Discord server has turned off. */
  readonly disabledGameIds?: readonly GameId[];
  readonly file?: AttachedFile;
  /** For the seats of a shared device. An empty one is left to its default. */
  readonly nicknames?: readonly string[];
  /** The user who gave them, with whom they are forgotten. */
  readonly nicknamedBy?: string;
  /** How the next start seats people. Absent until the host has said, and then it is `single`. */
  readonly format?: Format;
  readonly arenaMinutes?: number;
  /** The one that is under way, or whose result is on show. */
  readonly tournament?: Tournament;
  /** Whoever is next comes first. */
  readonly seating: readonly SeatingEntry[];
  /** On the next game, in the order in which they were cast. */
  readonly votes: readonly Vote[];
  readonly countdown?: Countdown;
  /** The options of the games that were outvoted. */
  readonly setAside?: Readonly<Partial<Record<GameId, GameOptions>>>;
  /** Absent until a match has finished. */
  readonly evening?: Evening;
  /** By game, what it carries from one match of the evening to the next. */
  readonly memories?: Readonly<Record<GameId, KeptMemory>>;
  /** Rises with every match and every recovery, so that a frame from an earlier one is known as stale. */
  readonly epoch: number;
  /** Those that are running, or whose results are on show. */
  readonly matches: readonly (RunningMatch | FinishedMatch)[];
  /** Why the last matches ended without a result. */
  readonly interruption?: Interruption;
}

export interface KeptMemory {
  readonly shared?: unknown;
  /** By user id. */
  readonly people: Readonly<Record<string, unknown>>;
}

/** With the `epoch` of its round. */
export interface GameNightView extends GameNight {
  readonly round: Round;
}

export function newGameNight({ id, defaultOptions }: GameManifest, options = defaultOptions): GameNight {
  return { version: 2, gameId: id, options, seating: [], votes: [], epoch: 0, matches: [] };
}

/** The relay carries a game night as plain JSON. Only the server writes it, so it needs no validation. */
export function gameNightOf(lobby: { readonly gameNight: object | null }): GameNight | null {
  return lobby.gameNight as GameNight | null;
}

/** The match in which this user has a seat, or else the first. */
export function roundOf({ matches, interruption }: GameNight, userId?: string): Round {
  const own = matches.find(({ roster }) => roster.some((player) => player?.id === userId));
  return own ?? matches[0] ?? { phase: "waiting", interruption: interruption ?? null };
}

export function epochOf(night: GameNight, round: Round): number {
  return (round.phase === "waiting" ? undefined : round.epoch) ?? night.epoch;
}

export function viewOf(night: GameNight, round = roundOf(night)): GameNightView {
  return { ...night, round, epoch: epochOf(night, round) };
}

/** A match is running, or a tournament has more to come. */
export function isUnderWay({ matches, tournament }: GameNight): boolean {
  return tournament ? !tournament.isOver : matches.some(({ phase }) => phase === "playing");
}

/** Nothing is running, and no result is on show. */
export function isInLobby({ matches, tournament }: GameNight): boolean {
  return matches.length === 0 && tournament === undefined;
}

export function matchIdOf({ round }: GameNightView): string | undefined {
  return round.phase === "waiting" ? undefined : round.matchId;
}

/** The file that the chosen game will play, if any. */
export function fileOf({ gameId, file }: GameNight): AttachedFile | undefined {
  return file?.gameId === gameId ? file : undefined;
}

export function isSeated(round: Round, userId: string): boolean {
  return round.phase === "playing" && round.roster.some((player) => player?.id === userId);
}

/** Whether this user is the only person with a seat in a running match. */
export function isSolePlayer(round: Round, userId: string): boolean {
  return round.phase === "playing" && round.roster.every((player) => player === null || player.id === userId);
}

export interface Vote {
  /** The voter's. */
  readonly id: string;
  readonly gameId: GameId;
}

/** Starts the leading game without the host. */
export interface Countdown {
  /** By the server's clock. */
  readonly endsAt: number;
  /** More votes no longer bring it forward. */
  readonly isFirm?: true;
}

export interface Score {
  readonly id: string;
  /** Untrusted text. */
  readonly name: string;
  readonly points: number;
  /** What the latest match added, or the latest tournament. */
  readonly gained: number;
}

/** The points so far. */
export interface Evening {
  readonly version: 1;
  /** How many matches have counted. */
  readonly matches: number;
  /** The latest of them. */
  readonly matchId: string;
  /** Best first. */
  readonly scores: readonly Score[];
  /** The podium is on show, and the next match begins another evening. */
  readonly isOver?: true;
}
