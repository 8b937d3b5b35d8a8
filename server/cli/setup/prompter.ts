import { createInterface } from "node:readline";
import { Writable } from "node:stream";

/** Ctrl+C, or the end of the input where an answer is needed. */
export class Stopped extends Error {}

export interface Prompter {
  /** Null at the end of the input. */
  ask(prompt: string, isSecret: boolean): Promise<string | null>;
  close(): void;
}

/** Reads a terminal or a pipe. Typing shows only during an open question, so a secret pasted early stays hidden. */
export function openPrompter(): Prompter {
  const { stdin, stdout } = process;
  const terminal = stdin.isTTY === true;
  let [isEchoing, isClosed, isInterrupted] = [false, false, false];
  const echo = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      if (isEchoing) stdout.write(chunk);
      done();
    },
  });
  // With no history, the Up key cannot bring a secret back.
  const reader = createInterface({
    input: stdin,
    output: Object.assign(echo, { columns: stdout.columns }),
    terminal,
    historySize: 0,
  });
  const waiting: string[] = [];
  let wake = (): void => {};
  reader
    .on("line", (line) => {
      waiting.push(line);
      isEchoing = false;
      wake();
    })
    .on("close", () => {
      isClosed = true;
      wake();
    })
    .on("SIGINT", () => {
      isInterrupted = true;
      reader.close();
    })
    .on("SIGCONT", () => reader.resume());

  async function ask(prompt: string, isSecret: boolean): Promise<string | null> {
    const mustWait = waiting.length === 0 && !isClosed;
    const isShown = terminal && mustWait && !isSecret;
    isEchoing = isShown;
    if (isShown) {
      reader.setPrompt(prompt);
      reader.prompt(true);
    } else stdout.write(prompt);
    if (mustWait)
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    const line = waiting.shift() ?? null;
    if (!isShown || line === null) stdout.write("\n");
    if (isInterrupted) throw new Stopped();
    return line;
  }
  return { ask, close: () => reader.close() };
}
