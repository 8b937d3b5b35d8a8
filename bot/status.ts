import type { Logger } from "pino";
import type { BotStatus } from "./retry.ts";

type Part = "gateway" | "rest";

const rank = ({ state, problem }: BotStatus): number =>
  ["ready", "connecting", "failed"].indexOf(state) * 2 + Number(problem !== undefined);

/** The state of the bot's two ways to Discord. Each new problem is logged, and so is its end. */
export class StatusReport {
  readonly #log: Logger;
  readonly #onReady: () => void;
  readonly #parts: Record<Part, BotStatus> = {
    gateway: { state: "connecting" },
    rest: { state: "connecting" },
  };
  #hasLoggedProblem = false;

  constructor(log: Logger, onReady: () => void) {
    this.#log = log;
    this.#onReady = onReady;
  }

  /** That of the part which is worse off. */
  get overall(): BotStatus {
    const { gateway, rest } = this.#parts;
    return rank(rest) > rank(gateway) ? rest : gateway;
  }

  set(part: Part, status: BotStatus): void {
    const known = this.#parts[part];
    // Another try says nothing new, and must not hide why it is needed.
    if (status.state === known.state && status.problem === undefined) return;
    this.#parts[part] = status;
    if (status.problem !== undefined && status.problem !== known.problem) {
      this.#log[status.state === "failed" ? "error" : "warn"](status.problem);
      this.#hasLoggedProblem = true;
    }
    if (status.state === "ready") this.#onReady();
    if (this.overall.state !== "ready" || !this.#hasLoggedProblem) return;
    this.#hasLoggedProblem = false;
    this.#log.info("The bot is connected to Discord again");
  }
}
