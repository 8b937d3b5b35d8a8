// Each command loads its code when it runs, so that a quick one never waits for discord.js or the database.

import { type Command, Option } from "commander";
import { terminalText as text } from "../../assets/text/terminal/commands.ts";
import { projectText } from "../../assets/text/terminal/project.ts";
import type { Games } from "../../shared/games/registry.ts";
import { withSmallHeap } from "../heap.ts";
import { TEMPLATES, type Template } from "../projects/new.ts";
import type { Environment } from "../settings/env-file.ts";
import { addCommand, JSON_OPTION, type Switches } from "./command.ts";

async function environment(): Promise<Environment> {
  const { ENV_FILE, readEnvironment } = await import("../settings/env-file.ts");
  return readEnvironment(ENV_FILE, process.env);
}

export function addCommands(program: Command, loadBuiltIn: () => Promise<Games>): void {
  async function loadGames(): Promise<Games> {
    const { gamesOf } = await import("../games/load.ts");
    // A file is judged whatever the settings are. `start` and `doctor` name a mistake in them.
    return gamesOf(await environment().catch(() => process.env), await loadBuiltIn(), console.error);
  }

  addCommand(program, "start", text.start, (options: Switches) =>
    withSmallHeap(async () =>
      (await import("./start.ts")).runStart(options, await environment(), await loadBuiltIn()),
    ),
  ).option("--tunnel", text.start.tunnel);

  addCommand(program, "sandbox", text.sandbox, async () =>
    (await import("./sandbox.ts")).runSandbox(await environment()),
  );

  addCommand(
    program,
    "new <FOLDER>",
    projectText.new,
    async (folder: string, { template }: { template: Template }) =>
      (await import("./project.ts")).runNew(folder, template, await loadBuiltIn()),
  ).addOption(new Option("--template <KIND>", projectText.new.template).choices(TEMPLATES).default("turns"));

  addCommand(program, "dev [FOLDER]", projectText.dev, async (folder: string = ".") =>
    (await import("./dev.ts")).runDev(folder, await loadBuiltIn()),
  );

  addCommand(program, "build [FOLDER]", projectText.build, async (folder: string = ".") =>
    (await import("./project.ts")).runBuild(folder, await loadBuiltIn()),
  );

  addCommand(program, "setup", text.setup, async () =>
    (await import("./setup/setup.ts")).runSetup(await environment()),
  );

  addCommand(program, "doctor", text.doctor, async (options: Switches) =>
    (await import("./doctor/doctor.ts")).runDoctor(options),
  ).option(...JSON_OPTION);

  addCommand(program, "backup <FILE>", text.backup, async (path: string, options: Switches) =>
    (await import("./backup.ts")).runBackup(path, options, await environment()),
  )
    .option("--force", text.backup.force)
    .option(...JSON_OPTION);

  addCommand(program, "restore <FILE>", text.restore, async (path: string, options: Switches) =>
    (await import("./backup.ts")).runRestore(path, options, await environment()),
  ).option(...JSON_OPTION);

  addCommand(program, "move-to-postgres", text.move, async () =>
    (await import("./move/move.ts")).runMove(await environment()),
  );

  addCommand(program, "check <FILE>", text.check, async (path: string, options: Switches) =>
    (await import("./check.ts")).runCheck(path, options, await loadGames()),
  ).option(...JSON_OPTION);

  addCommand(program, "replay <FILE>", text.replay, async (path: string, options: Switches) =>
    (await import("./replay.ts")).runReplay(path, options, await loadGames()),
  ).option(...JSON_OPTION);
}
