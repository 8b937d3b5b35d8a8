// Each command loads its code when it runs, so that a quick one never waits for discord.js or the database.
import { terminalText as text } from "../../assets/text/terminal.ts";
import type { Environment } from "../settings/env-file.ts";
import type { Command } from "./command.ts";

export const DEFAULT_COMMAND = "start";

async function environment(): Promise<Environment> {
  return (await import("../settings/env-file.ts")).readEnvironment(".env", process.env);
}

const commands: Record<string, Command> = {
  start: {
    ...text.start,
    run: async () => (await import("./start.ts")).runStart(await environment()),
  },
  sandbox: {
    ...text.sandbox,
    run: async () => (await import("./sandbox.ts")).runSandbox(await environment()),
  },
  check: {
    ...text.check,
    args: ["FILE"],
    flags: { json: { help: text.check.json } },
    run: async (call) => (await import("./check.ts")).runCheck(call),
  },
  simulate: {
    summary: text.simulate.summary,
    notes: text.simulate.notes,
    args: ["FILE"],
    flags: {
      frames: { value: "N", help: text.simulate.flags.frames, isRequired: true },
      seed: { value: "S", help: text.simulate.flags.seed },
      press: { value: "KEY@FRAME[-FRAME]", help: text.simulate.flags.press, repeats: true },
      json: { help: text.check.json },
    },
    run: async (call) => (await import("./simulate.ts")).runSimulate(call),
  },
  solve: {
    ...text.solve,
    args: ["FILE"],
    flags: { json: { help: text.check.json }, seconds: { value: "N", help: text.solve.seconds } },
    run: async (call) => (await import("./solve/solve.ts")).runSolve(call),
  },
  play: {
    summary: text.play.summary,
    notes: text.play.notes,
    args: ["GAME"],
    flags: {
      level: { value: "FILE", help: text.play.flags.level },
      ghosts: { value: "KIND", help: text.play.flags.ghosts },
      seed: { value: "N", help: text.play.flags.seed },
      save: { value: "FILE", help: text.play.flags.save },
    },
    run: async (call) => (await import("./play/play.ts")).runPlay(call),
  },
};

export const COMMANDS: ReadonlyMap<string, Command> = new Map(Object.entries(commands));
