// `moulin dev`: a game's project in the sandbox, built again on each save.
import { type FSWatcher, mkdtempSync, rmSync, watch } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import open from "open";
import { projectText as text } from "../../assets/text/terminal/project.ts";
import { systemClock } from "../../shared/clock.ts";
import type { Games } from "../../shared/games/registry.ts";
import { startApp } from "../app.ts";
import type { Entry } from "../logging/entry.ts";
import { createLog } from "../logging/log.ts";
import { forTerminal } from "../logging/terminal.ts";
import { Builder } from "../projects/build.ts";
import { Workbench } from "../projects/workbench.ts";
import { Queue } from "../queue.ts";
import { readSettings } from "../settings/settings.ts";
import { openStorage } from "../store/open.ts";
import type { Running } from "./command.ts";
import { failWith, mistakeIn, withoutOurFrames } from "./project.ts";
import { openSandbox } from "./sandbox.ts";

/** An editor's save is several events. */
const SETTLE_MS = 30;

/** Returns how to stop. It watches folders, since an editor may save by replacing the file. */
function rebuildOnSave(root: string, builder: Builder, workbench: Workbench): () => void {
  const watchers = new Map<string, FSWatcher>();
  const changed = new Set<string>();
  const builds = new Queue();
  let timer: NodeJS.Timeout | undefined;

  async function rebuild(): Promise<void> {
    const isNews = workbench.problem !== null || builder.sources.some((path) => changed.has(path));
    for (const path of changed) builder.noteChange(path);
    changed.clear();
    if (!isNews) return;
    const startedAtMs = performance.now();
    try {
      const { game, warnings } = await builder.build();
      workbench.install(game);
      workbench.problem = null;
      console.log([...warnings, text.reloaded(Math.round(performance.now() - startedAtMs))].join("\n"));
    } catch (error) {
      const problem = mistakeIn(error);
      if (problem !== workbench.problem) console.error(problem);
      workbench.problem = problem;
    }
    watchSources();
  }

  function watchSources(): void {
    for (const folder of [root, ...builder.sources.map((path) => dirname(path))]) {
      if (watchers.has(folder)) continue;
      const watcher = watch(folder, (_event, name) => {
        changed.add(join(folder, name ?? ""));
        clearTimeout(timer);
        timer = setTimeout(() => void builds.run(rebuild), SETTLE_MS);
      });
      watchers.set(
        folder,
        watcher.on("error", () => watchers.delete(folder)),
      );
    }
  }

  watchSources();
  return () => {
    clearTimeout(timer);
    for (const watcher of watchers.values()) watcher.close();
  };
}

/** What the game's own code threw is shown as a mistake in a build is: in the terminal, and on the page. */
function tell(entry: Entry, workbench: Workbench): void {
  const { gameId, msg, err } = entry;
  const failure =
    gameId === workbench.read().gameId && err?.stack && `${msg}. ${withoutOurFrames(err.stack)}`;
  if (failure) workbench.failure = failure;
  console.error(failure || forTerminal(entry));
}

export async function runDev(folder: string, games: Games): Promise<Running> {
  process.setSourceMapsEnabled(true);
  const root = resolve(folder);
  const builder = new Builder(root, games.ids, true);
  const workbench = await builder
    .build()
    .then(({ game }) => new Workbench(games, game))
    .catch(failWith);
  // Only these, so that nothing here can reach the real Discord or a real database.
  const { PORT = "0", SANDBOX_PORT } = process.env;
  const sandbox = await openSandbox(readSettings({ SANDBOX_PORT }).sandboxPort, workbench);
  const dataDir = mkdtempSync(join(tmpdir(), "moulin-dev-"));
  process.once("exit", () => rmSync(dataDir, { recursive: true, force: true }));
  const settings = readSettings({ ...sandbox.settings, PORT, DATA_DIR: dataDir, ALLOW_GUESTS: "true" });
  const storage = await openStorage(settings);
  const log = Object.assign(createLog({ write: (line) => tell(JSON.parse(line), workbench) }), {
    level: "warn",
  });
  const app = await startApp(settings, {
    storage,
    clock: systemClock,
    log,
    games,
    onWired: ({ relay, gameNights }) => workbench.attach(relay.lobbies, gameNights),
  });
  sandbox.pointAt(app.url);
  const stopWatching = rebuildOnSave(root, builder, workbench);
  // Where there is no browser, the greeting has the address.
  if (process.stdout.isTTY) await open(sandbox.pageUrl).catch(() => {});
  return {
    greeting: text.developing(workbench.read().name, sandbox.pageUrl, app.url),
    async close(): Promise<void> {
      stopWatching();
      await app.close();
      await Promise.all([storage.close(), sandbox.close()]);
    },
  };
}
