import { terminalText } from "../../assets/text/terminal/commands.ts";
import { type Sandbox, startSandbox } from "../../sandbox/index.ts";
import type { ProjectTools } from "../../sandbox/project.ts";
import { systemClock } from "../../shared/clock.ts";
import { bundled } from "../paths.ts";
import type { Environment } from "../settings/env-file.ts";
import { localUrl, readSettings } from "../settings/settings.ts";
import { explainListenError } from "../startup-error.ts";
import type { Running } from "./command.ts";

export function openSandbox(port: number, project?: ProjectTools): Promise<Sandbox> {
  return startSandbox({ port, project, pageDir: bundled("sandbox"), clock: systemClock }).catch(
    (error: unknown) => {
      throw explainListenError(error, `127.0.0.1:${port} for the sandbox`, "SANDBOX_PORT");
    },
  );
}

export async function runSandbox(environment: Environment): Promise<Running> {
  const { host, port, sandboxPort } = readSettings(environment);
  const sandbox = await openSandbox(sandboxPort);
  const serverUrl = localUrl(host, port);
  sandbox.pointAt(serverUrl);
  const settings = Object.entries({ ...sandbox.settings, DATA_DIR: "./data/sandbox" });
  const greeting = [
    terminalText.sandbox.greeting(sandbox.pageUrl, serverUrl),
    ...settings.map(([name, value]) => `${name}=${value}`),
  ];
  return { greeting: greeting.join("\n"), close: sandbox.close };
}
