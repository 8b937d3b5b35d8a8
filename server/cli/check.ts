import { terminalText } from "../../assets/text/terminal/commands.ts";
import type { Games } from "../../shared/games/registry.ts";
import { printable } from "../printable.ts";
import { problemLine } from "./bad-file.ts";
import { Exit, type Switches } from "./command.ts";
import { readGameFile } from "./files.ts";

export async function runCheck(path: string, options: Switches, games: Games): Promise<Exit> {
  const { game, facts, warnings } = await readGameFile(path, games.all);
  const { name, file } = games.get(game.id).translations.en;
  const format = game.file;
  const printed = Object.entries(facts).filter(([key]) => format.printedFacts?.includes(key) ?? true);
  const line = options.json
    ? JSON.stringify({ ok: true, kind: format.kind, ...Object.fromEntries(printed), warnings })
    : terminalText.check.good(path, name, file?.noun ?? format.kind, file?.describe(facts) ?? "");
  if (!options.json)
    for (const warning of warnings ?? [])
      console.error(terminalText.check.warning(problemLine(path, warning)));
  console.log(printable(line));
  return Exit.success;
}
