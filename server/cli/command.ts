// What every command shares: how it is declared, and how its outcome ends the process.
import { type Command, InvalidArgumentError } from "commander";
import { terminalText as text } from "../../assets/text/terminal/commands.ts";
import { printable } from "../printable.ts";
import { StartupError } from "../startup-error.ts";
import { BadFile } from "./bad-file.ts";

export const Exit = { success: 0, failure: 1, badUsage: 2 } as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

/** Ctrl+C, a service manager's stop, and a terminal that closes. */
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
export const JSON_OPTION = ["--json", text.json] as const;

/** A stop that takes longer than this is stuck on something outside, such as Discord. */
const STOP_MS = 4500;

/** A command that goes on until it is signalled. */
export interface Running {
  /** Printed once everything is listening. */
  readonly greeting: string;
  close(): Promise<void>;
}

/** Options that take no value. */
export type Switches = Readonly<Record<string, true | undefined>>;

function fail(message: string): never {
  console.error(message);
  process.exit(Exit.failure);
}

function runUntilSignalled(running: Running): Exit {
  let stopping = false;
  // Once the terminal has gone, every line that is printed fails.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  for (const signal of STOP_SIGNALS) {
    // Under npm, one Ctrl+C arrives twice.
    process.on(signal, async () => {
      if (stopping) return;
      stopping = true;
      setTimeout(() => fail(text.stuck), STOP_MS);
      await running.close().catch((error: Error) => fail(error.message));
      process.exit(Exit.success);
    });
  }
  console.log(running.greeting);
  return Exit.success;
}

/** Declares a command. `run` gets its arguments, then its options, and may throw a `BadFile` or a `StartupError`. */
export function addCommand<Args extends unknown[]>(
  program: Command,
  synopsis: string,
  { summary, notes }: { readonly summary: string; readonly notes: string },
  run: (...args: Args) => Promise<Running | Exit>,
): Command {
  const command = program.command(synopsis).description(summary).addHelpText("after", `\n${notes}`);
  return command.action(async (...args) => {
    try {
      const outcome = await run(...(args as Args));
      process.exitCode = typeof outcome === "number" ? outcome : runUntilSignalled(outcome);
    } catch (error) {
      // Whatever had started listening would keep the process alive.
      if (error instanceof StartupError) fail(error.message);
      if (!(error instanceof BadFile)) throw error;
      if (command.opts().json)
        console.log(printable(JSON.stringify({ ok: false, problems: error.problems })));
      else console.error(error.message);
      process.exitCode = Exit.failure;
    }
  });
}

/** Reads an option's value. */
export function wholeNumberUpTo(most: number): (given: string) => number {
  return (given) => {
    if (/^\d+$/.test(given) && Number(given) <= most) return Number(given);
    throw new InvalidArgumentError(text.notWhole(most));
  };
}
