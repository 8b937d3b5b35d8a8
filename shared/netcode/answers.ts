import { withDeadline } from "../deadline.ts";
import type { Action } from "../games/contract.ts";
import { RelayError } from "../protocol/errors.ts";
import { type Answer, decodeAction, encodeAction } from "./view-frames.ts";

const ANSWER_MS = 15_000;
const UNANSWERED = "The action was not answered. It may still have been played.";

export const refusal = (reason: string): RelayError =>
  new RelayError("refused", `The game refused that: ${reason}.`, reason);

/** The action as the server will have it, so that a prediction sees the same. Throws `too-large`. */
export const asSent = (action: Action): Action => decodeAction(encodeAction(action));

/** A client's actions that the server has yet to answer. */
export class Answers {
  readonly #waiting = new Map<number, (error: RelayError | null) => void>();

  expect(receipt: number): Promise<void> {
    this.#waiting.get(receipt)?.(new RelayError("rate-limited", "Too many actions are unanswered."));
    const answer = new Promise<void>((resolve, reject) =>
      this.#waiting.set(receipt, (error) => (error ? reject(error) : resolve())),
    );
    return withDeadline(answer, ANSWER_MS, () => new RelayError("timeout", UNANSWERED));
  }

  settle(answers: readonly Answer[] = []): void {
    for (const [receipt, code, reason = ""] of answers) {
      const error = code === "refused" ? refusal(reason) : code ? new RelayError(code, reason) : null;
      this.#waiting.get(receipt)?.(error);
      this.#waiting.delete(receipt);
    }
  }

  /** No answer will come for these. */
  abandon(): void {
    this.settle([...this.#waiting.keys()].map((receipt) => [receipt, "disconnected", UNANSWERED]));
  }
}
