import type { Advice } from "../../../assets/text/terminal/doctor.ts";

export interface Finding {
  /** Stable, for scripts. */
  readonly id: string;
  readonly status: "ok" | "warning" | "failed" | "skipped";
  readonly message: string;
  readonly fix?: string;
}

export const ok = (id: string, message: string): Finding => ({ id, status: "ok", message });
export const skipped = (id: string, message: string): Finding => ({ id, status: "skipped", message });
export const warning = (id: string, advice: Advice): Finding => ({ id, status: "warning", ...advice });
export const failed = (id: string, advice: Advice): Finding => ({ id, status: "failed", ...advice });

export const isFailed = ({ status }: Finding): boolean => status === "failed";

/** Ends a check early, from wherever the fault is met. */
export class Fault extends Error {
  readonly advice: Advice;

  constructor(advice: Advice) {
    super(advice.message);
    this.advice = advice;
  }
}

/** For `catch`: a `Fault` becomes the failure of this check. */
export function failureOf(id: string): (error: unknown) => Finding {
  return (error) => {
    if (error instanceof Fault) return failed(id, error.advice);
    throw error;
  };
}
