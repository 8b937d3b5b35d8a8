import { Command, CommanderError } from "commander";
import { terminalText as text } from "../assets/text/terminal/commands.ts";
import { addGameCommands } from "../games/commands.ts";
import { Exit } from "./cli/command.ts";
import { addCommands } from "./cli/commands.ts";
import { VERSION } from "./paths.ts";
import { printable } from "./printable.ts";

const program = new Command("moulin")
  .version(VERSION, "-v, --version")
  .addHelpText("after", `\n${text.overview}`)
  .configureOutput({ outputError: (message, write) => write(message.split("\n").map(printable).join("\n")) })
  .showHelpAfterError()
  .exitOverride();
addCommands(program, async () => (await import("../games/server.ts")).builtInGames);
addGameCommands(program);

const words = process.argv.slice(2);
// Commander's own default command would take a misspelt command for its argument.
const namesNoCommand = words.every((word) => word.startsWith("-") && !["-h", "--help"].includes(word));
await program
  .parseAsync(namesNoCommand ? ["start", ...words] : words, { from: "user" })
  .catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    // Not `process.exit`, which would cut short what is still on its way down a pipe.
    process.exitCode = error.exitCode === 0 ? Exit.success : Exit.badUsage;
  });
