import type { Entry } from "./entry.ts";

const TALLY_MS = 30_000;

type Print = (entry: Entry) => void;

interface Trouble {
  /** Without its stack, which has been printed. */
  readonly brief: Entry;
  readonly timer: NodeJS.Timeout;
  repeats: number;
}

/** Prints a warning or an error once, and then only how often it has come again, for as long as it does. */
export function foldRepeats(print: Print): Print {
  const troubles = new Map<string, Trouble>();

  function tally(trouble: Trouble): void {
    if (trouble.repeats > 0) print({ ...trouble.brief, time: Date.now(), repeats: trouble.repeats });
    trouble.repeats = 0;
  }

  function forget(key: string, trouble: Trouble): void {
    tally(trouble);
    clearInterval(trouble.timer);
    troubles.delete(key);
  }

  return (entry: Entry): void => {
    if (entry.level === "info") {
      // Something works again, so its next failure is news.
      for (const [key, trouble] of troubles) forget(key, trouble);
      print(entry);
      return;
    }
    const brief = { ...entry, time: 0, ...(entry.err && { err: { ...entry.err, stack: undefined } }) };
    const key = JSON.stringify(brief);
    const known = troubles.get(key);
    if (known !== undefined) {
      known.repeats++;
      return;
    }
    const timer = setInterval(() => (trouble.repeats > 0 ? tally(trouble) : forget(key, trouble)), TALLY_MS);
    const trouble: Trouble = { brief, timer: timer.unref(), repeats: 0 };
    troubles.set(key, trouble);
    print(entry);
  };
}
