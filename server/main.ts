import { parseArgs } from "node:util";
import type { Command, Running } from "./cli/command.ts";
import { runSandbox } from "./cli/sandbox.ts";
import { runStart } from "./cli/start.ts";
import { VERSION } from "./paths.ts";
import { readEnvironment } from "./settings/env-file.ts";
import { StartupError } from "./startup-error.ts";

const COMMANDS = new Map<string, Command>([
  [
    "start",
    {
      run: runStart,
      summary: "Run the server, the Activity and the bot; on a plainly local run, the sandbox too.",
    },
  ],
  [
    "sandbox",
    { run: runSandbox, summary: "Run the sandbox alone, and print the settings that point a server at it." },
  ],
]);
const SETTINGS_HINT = "Settings come from the environment, or from .env in this folder. See .env.example.";
/** A stop that takes longer than this is stuck on something outside, such as Discord. */
const STOP_MS = 4500;

function usage(name: string | undefined): string {
  const command = COMMANDS.get(name ?? "");
  if (command) return `Usage: moulin ${name}\n\n${command.summary}\n${SETTINGS_HINT}`;
  const lines = [...COMMANDS].map(([each, { summary }]) => `  ${each.padEnd(9)}${summary}`);
  return `Usage: moulin [command] [--help] [--version]\n\n${lines.join("\n")}\n\nThe default is start. ${SETTINGS_HINT}`;
}

function exit(status: number, message: string): never {
  (status === 0 ? console.log : console.error)(message);
  process.exit(status);
}

function chooseCommand(): Command {
  const options = {
    help: { type: "boolean", short: "h" },
    version: { type: "boolean", short: "v" },
  } as const;
  const { values, positionals } = parseArgs({ options, strict: false });
  const [name, extra] = positionals;
  const command = COMMANDS.get(name ?? "start");
  const unknownFlag = Object.keys(values).find((flag) => !(flag in options));
  if (command === undefined) exit(2, `There is no command "${name}".\n\n${usage(undefined)}`);
  if (unknownFlag !== undefined) exit(2, `There is no option "${unknownFlag}".\n\n${usage(name)}`);
  if (extra !== undefined) exit(2, `Unexpected argument "${extra}".\n\n${usage(name)}`);
  if (values.version) exit(0, VERSION);
  if (values.help) exit(0, usage(name));
  return command;
}

function stopOnSignal(running: Running): void {
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    // Under npm, one Ctrl+C arrives twice.
    process.on(signal, async () => {
      if (stopping) return;
      stopping = true;
      setTimeout(() => exit(1, "Gave up waiting for a clean stop."), STOP_MS);
      await running.close();
      process.exit(0);
    });
  }
}

try {
  const running = await chooseCommand().run(readEnvironment(".env", process.env));
  stopOnSignal(running);
  console.log(running.greeting);
} catch (error) {
  if (error instanceof StartupError) exit(1, error.message);
  throw error;
}
