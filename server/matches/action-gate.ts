import { Budget } from "../../shared/budget.ts";
import { type Action, HOST_MARK } from "../../shared/games/contract.ts";
import { refusal } from "../../shared/netcode/answers.ts";
import type { Answer } from "../../shared/netcode/view-frames.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { MatchPlan } from "./match.ts";

const ACTIONS_PER_SECOND = 30;
const ACTION_BURST = 90;
/** What one seat may add to a match's log, which is kept in memory and on disk. */
const SEAT_BYTES = 2 * 1024 * 1024;

const UNSTORED = "The action was played, but the server could not store it yet.";
/** The error's own words may hold a secret. */
const FAILED = "The game failed on that action, which changed nothing. The server's log has the cause.";

interface Waiting {
  readonly userId: string;
  readonly answer: Answer;
  /** It is due once this much of the log is stored. */
  readonly length: number;
}

/** Holds a match's actions to their limits on the way in, and their answers until they are stored. */
export class ActionGate {
  readonly #plan: MatchPlan;
  readonly #seats: { readonly budget: Budget; bytes: number }[] = [];
  #waiting: Waiting[] = [];

  constructor(plan: MatchPlan) {
    this.#plan = plan;
  }

  hasAnswersBy(length: number): boolean {
    return this.#waiting.some((each) => each.length <= length);
  }

  /** Returns the action as the log has it. Throws a `RelayError`. */
  admit(userId: string, seat: number, action: Action): Action {
    const { clock, lobby } = this.#plan;
    const [name, ...payload] = action;
    const used = this.#seats[seat] ?? {
      budget: new Budget(clock, ACTIONS_PER_SECOND, ACTION_BURST),
      bytes: 0,
    };
    this.#seats[seat] = used;
    if (name.startsWith(HOST_MARK)) throw refusal("no-such-action");
    if (!used.budget.take())
      throw new RelayError("rate-limited", `A seat may act ${ACTIONS_PER_SECOND} times a second.`);
    used.bytes += JSON.stringify(action).length;
    if (used.bytes > SEAT_BYTES)
      throw new RelayError("too-large", "A seat's actions may take 2 MiB in one match.");
    return userId === lobby.owner.id ? [HOST_MARK + name, ...payload] : action;
  }

  /** Call once the action is in the journal. */
  accept(userId: string, receipt: number): void {
    this.#waiting.push({ userId, answer: [receipt], length: this.#plan.journal.entries.length });
  }

  refuse(userId: string, receipt: number, [name]: Action, error: unknown): void {
    this.report(name, error);
    const answer: Answer =
      error instanceof RelayError
        ? [receipt, error.code, error.reason ?? error.message]
        : [receipt, "server-error", FAILED];
    this.#waiting.push({ userId, answer, length: 0 });
  }

  /** Logs what an action threw, unless that is a refusal. */
  report(name: string, err: unknown): void {
    const { log, journal } = this.#plan;
    if (!(err instanceof RelayError))
      log.error(
        { err, gameId: journal.setup.gameId, action: name.replace(HOST_MARK, "") },
        "An action failed",
      );
  }

  /** A new page numbers its actions afresh. */
  dropAnswersTo(userId: string): void {
    this.#waiting = this.#waiting.filter((each) => each.userId !== userId);
  }

  /** By user id, the answers to the actions in the log's first `length` values. */
  takeAnswers(length: number, isStored = true): Map<string, Answer[]> {
    const byUser = new Map<string, Answer[]>();
    for (const { userId, answer } of this.#waiting.filter((each) => each.length <= length)) {
      const told: Answer = isStored || answer.length > 1 ? answer : [answer[0], "server-error", UNSTORED];
      byUser.set(userId, [...(byUser.get(userId) ?? []), told]);
    }
    if (byUser.size > 0) this.#waiting = this.#waiting.filter((each) => each.length > length);
    return byUser;
  }
}
