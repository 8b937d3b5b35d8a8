import { gameText } from "../../assets/text/games.ts";
import { terminalText } from "../../assets/text/terminal.ts";
import { gameIds } from "../../shared/games/registry.ts";
import { printable } from "../printable.ts";
import { problemLine } from "./bad-file.ts";
import { type Call, Exit } from "./command.ts";
import { readGameFile } from "./files.ts";

export async function runCheck({ args: [path = ""], flags }: Call): Promise<Exit> {
  const { gameId, format, facts, warnings } = await readGameFile(path, gameIds);
  const { name, file } = gameText[gameId];
  const printed = Object.entries(facts).filter(([key]) => format.printedFacts?.includes(key) ?? true);
  const line = flags.has("json")
    ? JSON.stringify({ ok: true, kind: format.kind, ...Object.fromEntries(printed), warnings })
    : terminalText.check.good(path, name, file?.noun ?? format.kind, file?.describe(facts) ?? "");
  if (!flags.has("json"))
    for (const warning of warnings ?? [])
      console.error(terminalText.check.warning(problemLine(path, warning)));
  console.log(printable(line));
  return Exit.success;
}
