// What a reader has in front of them: a checkout, the files that the manual told them to save, and a running server.
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import vectors from "../games/crests/vectors.json";
import { ADMIN_KEY } from "../support/admin.ts";
import { LAUNCHER } from "../support/cli.ts";
import { scratchFolder, startServer } from "../support/moulin.ts";
import { pinnedJson, pinnedText } from "../support/replays.ts";
import { blocks, ROOT } from "./manual.ts";

/** Never `.env` or `data`, which are the developer's own. */
const LINKED = ["bin", "dist", "node_modules", "package.json"];

/** The files that the manual uses without showing them. */
function unshownFiles(saved) {
  const { layout, game, late } = vectors.cases[0];
  const edited = pinnedJson("snake-v1");
  edited.result.standings[1].score = 400;
  return {
    "typo.json": saved["apples.json"].replace('"forward"', '"foward"'),
    "game.json": JSON.stringify({ layout, moves: game.moves.slice(0, late.ply) }),
    "illegal.json": JSON.stringify({ layout, moves: [game.moves[0], game.moves[1], game.moves[0]] }),
    "snake-7.replay.json": pinnedText("snake-v1"),
    "edited.json": JSON.stringify(edited),
  };
}

export async function openWorkspace() {
  const server = await startServer({ env: { ADMIN_KEY } });
  const localised = (text) => text.replace(/http:\/\/(localhost|127\.0\.0\.1):3000/g, server.url);
  const home = scratchFolder();
  const [folder, programs] = [join(home, "moulin"), join(home, "bin")];
  for (const path of [folder, programs]) mkdirSync(path);
  for (const name of LINKED) symlinkSync(join(ROOT, name), join(folder, name));
  cpSync(join(ROOT, "examples"), join(folder, "examples"), { recursive: true });
  writeFileSync(join(programs, "moulin"), `#!/bin/sh\nexec node "${LAUNCHER}" "$@"\n`, { mode: 0o755 });

  const save = (name, text) => writeFileSync(join(folder, name), localised(text));
  const saved = Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, text }) => [file, text]));
  for (const [name, text] of Object.entries({ ...saved, ...unshownFiles(saved) })) save(name, text);

  const env = {
    PATH: `${programs}:${process.env.PATH}`,
    HOME: home,
    PORT: "0",
    SANDBOX_PORT: "0",
    ADMIN_KEY,
    NO_COLOR: "1",
    npm_config_offline: "true",
    npm_config_update_notifier: "false",
  };
  return { server, folder, env, localised, save };
}
