// Each command loads its code when it runs, so that a quick one never waits for discord.js or the database.
import { terminalText as text } from "../../assets/text/terminal.ts";
import type { Environment } from "../settings/env-file.ts";
import type { Command, Flag } from "./command.ts";

export const DEFAULT_COMMAND = "start";

async function environment(): Promise<Environment> {
  const { ENV_FILE, readEnvironment } = await import("../settings/env-file.ts");
  return readEnvironment(ENV_FILE, process.env);
}

const json: Flag = { help: text.usage.json };

const commands: Record<string, Command> = {
  start: {
    ...text.start,
    flags: { tunnel: { help: text.start.tunnel } },
    run: async (call) => (await import("./start.ts")).runStart(call, await environment()),
  },
  sandbox: {
    ...text.sandbox,
    run: async () => (await import("./sandbox.ts")).runSandbox(await environment()),
  },
  setup: {
    ...text.setup,
    run: async () => (await import("./setup/setup.ts")).runSetup(await environment()),
  },
  doctor: {
    ...text.doctor,
    flags: { json },
    run: async (call) => (await import("./doctor/doctor.ts")).runDoctor(call),
  },
  backup: {
    ...text.backup,
    args: ["FILE"],
    flags: { force: { help: text.backup.force }, json },
    run: async (call) => (await import("./backup.ts")).runBackup(call, await environment()),
  },
  restore: {
    ...text.restore,
    args: ["FILE"],
    flags: { json },
    run: async (call) => (await import("./backup.ts")).runRestore(call, await environment()),
  },
  "move-to-postgres": {
    ...text.move,
    run: async () => (await import("./move.ts")).runMove(await environment()),
  },
  check: {
    ...text.check,
    args: ["FILE"],
    flags: { json },
    run: async (call) => (await import("./check.ts")).runCheck(call),
  },
  simulate: {
    ...text.simulate,
    args: ["FILE"],
    flags: {
      frames: { value: "N", help: text.simulate.flags.frames, isRequired: true },
      seed: { value: "S", help: text.simulate.flags.seed },
      press: { value: "KEY@FRAME[-FRAME]", help: text.simulate.flags.press, repeats: true },
      json,
    },
    run: async (call) => (await import("../../games/arcade/commands/simulate.ts")).runSimulate(call),
  },
  solve: {
    ...text.solve,
    args: ["FILE"],
    flags: { json, seconds: { value: "N", help: text.solve.seconds } },
    run: async (call) => (await import("../../games/crests/commands/solve.ts")).runSolve(call),
  },
  replay: {
    ...text.replay,
    args: ["FILE"],
    flags: { json },
    run: async (call) => (await import("./replay.ts")).runReplay(call),
  },
  play: {
    ...text.play,
    args: ["GAME"],
    flags: {
      level: { value: "FILE", help: text.play.flags.level },
      ghosts: { value: "KIND", help: text.play.flags.ghosts },
      seed: { value: "N", help: text.play.flags.seed },
      save: { value: "FILE", help: text.play.flags.save },
    },
    run: async (call) => (await import("../../games/chase/commands/play.ts")).runPlay(call),
  },
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(Object.entries(commands));
