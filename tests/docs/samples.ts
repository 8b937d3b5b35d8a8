// Type-checks code against the built `moulin/client`, and runs it.
import { runCommands } from "./shell.ts";

const TSC = "node node_modules/typescript/bin/tsc --strict --module nodenext --target es2022 --skipLibCheck";

/** What the manual's fragments take for granted. */
const GIVEN = `
import { connect, type Lobby } from "moulin/client";
const url = "http://localhost:3000";
const relay = await connect({ url, auth: { guest: "Ada" } });
const friend = await connect({ url, auth: { guest: "Bram" } });
const lobby = await relay.createLobby({ visibility: "public", metadata: { rating: "1400" } });
let play!: (lobby: Lobby) => void;
const played = new Promise<Lobby>((resolve) => { play = resolve; });
`;

export function checkScript(workspace, { file }) {
  return runCommands(workspace, [{ command: `${TSC} --types node --noEmit --allowJs --checkJs ${file}` }]);
}

/** Afterwards, the expression `outcome` must be true. */
export function runFragment(outcome) {
  return (workspace, { text }) => {
    const ending = `console.log("outcome:", ${outcome}); relay.close(); friend.close();`;
    workspace.save("fragment.mts", GIVEN + text + ending);
    return runCommands(workspace, [
      { command: `${TSC} fragment.mts` },
      { command: "node fragment.mjs", shown: "...outcome: true..." },
    ]);
  };
}
