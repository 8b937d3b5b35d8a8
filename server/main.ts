import { terminalText as text } from "../assets/text/terminal.ts";
import { BadFile } from "./cli/bad-file.ts";
import { type Call, type Command, Exit, type Running, STOP_SIGNALS, UsageError } from "./cli/command.ts";
import { COMMANDS, DEFAULT_COMMAND } from "./cli/commands.ts";
import { helpFor, overview, readCall } from "./cli/usage.ts";
import { VERSION } from "./paths.ts";
import { printable } from "./printable.ts";
import { StartupError } from "./startup-error.ts";

/** A stop that takes longer than this is stuck on something outside, such as Discord. */
const STOP_MS = 4500;

function fail(message: string): never {
  console.error(message);
  process.exit(Exit.failure);
}

function stopOnSignal(running: Running): void {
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
}

async function run(command: Command, call: Call): Promise<Exit> {
  try {
    const outcome = await command.run(call);
    if (typeof outcome === "number") return outcome;
    stopOnSignal(outcome);
    console.log(outcome.greeting);
    return Exit.success;
  } catch (error) {
    // Whatever had started listening would keep the process alive.
    if (error instanceof StartupError) fail(error.message);
    if (!(error instanceof BadFile)) throw error;
    const { problems, message } = error;
    if (call.flags.has("json")) console.log(printable(JSON.stringify({ ok: false, problems })));
    else console.error(message);
    return Exit.failure;
  }
}

async function main(words: string[]): Promise<Exit> {
  const at = words.findIndex((word) => !word.startsWith("-"));
  const name = words[at] ?? DEFAULT_COMMAND;
  const command = COMMANDS.get(name);
  const help = command && at >= 0 ? helpFor(name, command) : overview(COMMANDS);
  try {
    if (command === undefined) throw new UsageError(text.usage.noCommand(name));
    const call = readCall(command, at < 0 ? words : words.toSpliced(at, 1));
    if (!call.flags.has("version") && !call.flags.has("help")) return await run(command, call);
    console.log(call.flags.has("version") ? VERSION : help);
    return Exit.success;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`${printable(error.message)}\n\n${help}`);
    return Exit.badUsage;
  }
}

// Not `process.exit`, which would cut short what is still on its way down a pipe.
process.exitCode = await main(process.argv.slice(2));
