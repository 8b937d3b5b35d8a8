import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { isCancel, password, text } from "@clack/prompts";

/** Ctrl+C, or the end of the input where an answer is needed. */
export class Stopped extends Error {}

export interface Prompter {
  /** Null at the end of the input. */
  ask(message: string, isSecret: boolean): Promise<string | null>;
  close(): void;
}

/** Each question gets one line of what is typed, so that answers may be pasted early or together. */
function terminalPrompter(): Prompter {
  let unread = "";
  let passOn = (): void => {};
  // Raw throughout, or between questions the terminal would show a secret that is pasted early.
  process.stdin
    .setRawMode(true)
    .setEncoding("utf8")
    .on("data", (keys: string) => {
      unread += keys.replace(/\r?\n/g, "\r");
      passOn();
    });
  return {
    async ask(message, isSecret): Promise<string | null> {
      const [input, ended] = [new PassThrough(), new AbortController()];
      const asked = (isSecret ? password : text)({ message, input, signal: ended.signal });
      passOn = (): void => {
        const keys = unread.slice(0, unread.indexOf("\r") + 1 || undefined);
        unread = unread.slice(keys.length);
        if (keys.endsWith("\r")) passOn = (): void => {};
        if (keys.includes("\u0004")) ended.abort();
        else input.write(keys);
      };
      passOn();
      const answer = await asked;
      if (ended.signal.aborted) return null;
      if (isCancel(answer)) throw new Stopped();
      return answer ?? "";
    },
    close: () => process.stdin.setRawMode(false).pause(),
  };
}

function pipePrompter(): Prompter {
  const reader = createInterface({ input: process.stdin });
  const lines = reader[Symbol.asyncIterator]();
  return {
    async ask(message): Promise<string | null> {
      console.log(message);
      return (await lines.next()).value ?? null;
    },
    close: () => reader.close(),
  };
}

export const openPrompter = (): Prompter => (process.stdin.isTTY ? terminalPrompter() : pipePrompter());
