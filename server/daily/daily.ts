import { randomInt } from "node:crypto";
import type { DailyApi } from "../../shared/bot-api.ts";
import { type Clock, DAY_MS } from "../../shared/clock.ts";
import { type DailyBoard, dayOf, type Ghost, isDailyLobby, type Streak } from "../../shared/daily.ts";
import type { Game, GameOptions, MatchSetup } from "../../shared/games/contract.ts";
import type { Games } from "../../shared/games/registry.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { User } from "../../shared/protocol/lobby.ts";
import type { PresetMatch } from "../game-night/starts.ts";
import { type Origin, scopeOf } from "../identity.ts";
import type { Recorder } from "../matches/journal.ts";
import type { Lobby } from "../relay/lobby.ts";
import type { Writer } from "../store/writer.ts";
import type { Attempt, Course, DailyStore } from "./store.ts";

/** `days` are in rising order. */
export function streakOf(days: readonly number[], today: number): Streak {
  let length = 0;
  let best = 0;
  for (const [index, day] of days.entries()) {
    length = days[index - 1] === day - 1 ? length + 1 : 1;
    best = Math.max(best, length);
  }
  const last = days.at(-1);
  return { current: last !== undefined && last >= today - 1 ? length : 0, best };
}

/** Ten thousand key presses. A longer log is nobody's best run, and would be costly to send. */
const GHOST_ENTRIES = 30_000;

export function dailyGame({ daily }: Games): Game & { readonly dailyOptions: GameOptions } {
  if (daily?.dailyOptions === undefined)
    throw new RelayError("bad-request", "No game here has a daily challenge.");
  return { ...daily, dailyOptions: daily.dailyOptions };
}

/** Each day's course, who has attempted it, and how they did. */
export class Daily implements PresetMatch {
  readonly #clock: Clock;
  readonly #games: Games;
  readonly #store: DailyStore;
  readonly #writer: Writer;

  constructor(clock: Clock, games: Games, store: DailyStore, writer: Writer) {
    this.#writer = writer;
    this.#clock = clock;
    this.#games = games;
    this.#store = store;
  }

  covers(lobby: Lobby): boolean {
    return isDailyLobby(lobby.metadata);
  }

  /** The attempt is spent in the transaction that stores its match, so a crash keeps both or neither. */
  async start(lobby: Lobby, { id: userId, name }: User, open: (setup: MatchSetup) => void): Promise<void> {
    // An earlier attempt of theirs may be waiting to be stored.
    await this.#writer.confirm(() => false);
    const now = this.#clock.now();
    const attempt = { scope: scopeOf(lobby.origin), day: dayOf(now), userId };
    const course = await this.#store.settleCourse(attempt, this.#newCourse());
    const isFirst =
      !(await this.#store.isMarked(attempt)) && (await this.#store.claim(attempt, name, now, lobby.id));
    open({ ...course, computers: [false], daily: { day: attempt.day, isPractice: !isFirst } });
    if (isFirst)
      this.#writer.put(`daily attempt ${lobby.id}`, () => ({ queries: [this.#store.confirm(attempt)] }));
  }

  readonly record: Recorder = ({ head, entries }, { standings: [standing] }) => {
    const { daily } = head.setup;
    const [runner] = head.roster;
    if (daily === undefined || daily.isPractice || !runner) return [];
    if (standing === undefined || standing.timeMs === null || standing.byComputer) return [];
    const attempt = { scope: scopeOf(head.origin), day: daily.day, userId: runner.id };
    const ghost =
      entries.length <= GHOST_ENTRIES ? [this.#store.keepGhost(attempt, entries as number[])] : [];
    return [this.#store.finish(attempt, standing.timeMs, head.id), ...ghost];
  };

  async board(origin: Origin, userId: string, askedDay?: number): Promise<DailyBoard> {
    const now = this.#clock.now();
    const today = dayOf(now);
    const attempt = { scope: scopeOf(origin), day: askedDay ?? today, userId };
    const [runs, finishers, own, todays, isMarked, days] = await Promise.all([
      this.#store.fastest(attempt),
      this.#store.countFinishers(attempt),
      this.#outcomeOf(attempt),
      this.#store.timeOf({ ...attempt, day: today }),
      this.#store.isMarked({ ...attempt, day: today }),
      this.#store.finishedDays(attempt.scope, userId),
    ]);
    return {
      day: attempt.day,
      today,
      msUntilTomorrow: (today + 1) * DAY_MS - now,
      runs,
      finishers,
      own,
      nextCounts: todays === undefined && !isMarked,
      streak: streakOf(days, today),
    };
  }

  /** It has nothing of today's, so it cannot give today's course away. */
  async digest(guildId: string, today: number): ReturnType<DailyApi["digest"]> {
    const scope = scopeOf({ guildId, channelId: null });
    const yesterday = { scope, day: today - 1 };
    const [runs, finishers, days] = await Promise.all([
      this.#store.fastest(yesterday),
      this.#store.countFinishers(yesterday),
      this.#store.daysBefore({ scope, day: today }),
    ]);
    const [winner] = runs;
    const finishedDays = days.filter(({ hasFinisher }) => hasFinisher).map(({ day }) => day);
    return {
      runs,
      finishers,
      streakDays: streakOf(finishedDays, today).current,
      lastPlayedDay: days.at(-1)?.day ?? null,
      winningMatch: winner ? await this.#store.matchOf({ ...yesterday, userId: winner.userId }) : null,
    };
  }

  /** A ghost gives the way away, so it is only for those who have begun their own attempt. */
  async ghost(origin: Origin, userId: string, day: number): Promise<Ghost | null> {
    const attempt = { scope: scopeOf(origin), day, userId };
    return (await this.#store.timeOf(attempt)) === undefined ? null : this.#store.bestGhost(attempt);
  }

  /** Yesterday's stay, for runs that span midnight. */
  async removeExpired(): Promise<void> {
    const today = dayOf(this.#clock.now());
    await this.#store.removeCoursesBefore(today - 1);
    await this.#store.removeMarksBefore(today);
  }

  async #outcomeOf(attempt: Attempt): Promise<DailyBoard["own"]> {
    const timeMs = await this.#store.timeOf(attempt);
    if (timeMs === undefined) return null;
    if (timeMs === null) return "unfinished";
    return { timeMs, place: 1 + (await this.#store.countFinishers(attempt, timeMs)) };
  }

  #newCourse(): Course {
    const { id, dailyOptions, rulesVersion } = dailyGame(this.#games);
    return { gameId: id, options: dailyOptions, rulesVersion, seed: randomInt(2 ** 31) };
  }
}
