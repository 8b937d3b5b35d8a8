import { useState } from "preact/hooks";
import type { ProblemText } from "../../assets/text/en/activity.ts";
import { codeOf, describe } from "./problem.ts";

interface Attempt {
  readonly busy: boolean;
  readonly refusal: ProblemText | null;
  run(action: () => Promise<void>): void;
}

/** Runs a form's action, and keeps its refusal for the form to show beside what was typed. */
export function useAttempt(): Attempt {
  const [{ busy, refusal }, setState] = useState<Omit<Attempt, "run">>({ busy: false, refusal: null });
  function run(action: () => Promise<void>): void {
    setState({ busy: true, refusal: null });
    action().then(
      () => setState({ busy: false, refusal: null }),
      (error: unknown) => setState({ busy: false, refusal: describe(codeOf(error)) }),
    );
  }
  return { busy, refusal, run };
}
