import { createInterface } from "node:readline";
import { isCancel, password, text } from "@clack/prompts";

/** Ctrl+C, or the end of the input where an answer is needed. */
export class Stopped extends Error {}

export interface Prompter {
  /** Null at the end of the input. */
  ask(message: string, isSecret: boolean): Promise<string | null>;
  close(): void;
}

function terminalPrompter(): Prompter {
  return {
    async ask(message, isSecret): Promise<string | null> {
      const ended = new AbortController();
      const onKey = (key: string): void => void (key === "\u0004" && ended.abort());
      process.stdin.on("keypress", onKey);
      const answer = await (isSecret ? password : text)({ message, signal: ended.signal });
      // Between questions the terminal would otherwise show a secret that is pasted early.
      process.stdin.off("keypress", onKey).setRawMode(true);
      if (ended.signal.aborted) return null;
      if (isCancel(answer)) throw new Stopped();
      return answer ?? "";
    },
    close: () => process.stdin.setRawMode(false),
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
