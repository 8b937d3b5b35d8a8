import { existsSync, statSync } from "node:fs";
import { doctorText } from "../../../assets/text/terminal/doctor.ts";
import { printable } from "../../printable.ts";
import { ENV_FILE, type Environment, readEnvironment } from "../../settings/env-file.ts";
import { readSettings, type Settings } from "../../settings/settings.ts";
import { settingsWarnings } from "../../settings/warnings.ts";
import { StartupError } from "../../startup-error.ts";
import { Exit, type Switches } from "../command.ts";
import { checkAccess } from "./access.ts";
import { checkDiscord } from "./application.ts";
import { checkDatabase } from "./database.ts";
import { type Finding, failed, isFailed, ok, warning } from "./finding.ts";
import { checkReach } from "./reach.ts";
import { asJson, asText } from "./report.ts";

const text = doctorText.settings;

function checkSettings(environment: Environment, settings: Settings): Finding[] {
  const findings = settingsWarnings(environment, settings).map((message) =>
    warning("settings", { message: `${message}.`, fix: text.fix }),
  );
  const mode = statSync(ENV_FILE, { throwIfNoEntry: false })?.mode ?? 0;
  // Windows has no such modes.
  if (process.platform !== "win32" && mode & 0o004) findings.push(warning("settings", text.exposed));
  if (settings.discord === null)
    findings.push(failed("credentials", existsSync(`${ENV_FILE}.txt`) ? text.misnamed : text.none));
  return findings.length > 0 ? findings : [ok("settings", text.ok)];
}

/** In the order in which to mend them. */
async function examine(): Promise<Finding[]> {
  const environment = readEnvironment(ENV_FILE, process.env);
  const settings = readSettings(environment);
  const { discord } = settings;
  if (discord === null) return [...checkSettings(environment, settings), await checkDatabase(settings)];
  const [database, { findings, publicUrl }] = await Promise.all([
    checkDatabase(settings),
    checkReach(settings, discord),
  ]);
  const application = await checkDiscord(discord, publicUrl);
  const isTokenAccepted = application.some(({ id, status }) => id === "bot-token" && status === "ok");
  return [
    ...checkSettings(environment, { ...settings, publicUrl }),
    ...application,
    ...(await checkAccess(settings, discord, isTokenAccepted)),
    database,
    ...findings,
  ];
}

export async function runDoctor(options: Switches): Promise<Exit> {
  const findings = await examine().catch((error: unknown) => {
    if (!(error instanceof StartupError)) throw error;
    return [failed("settings", { message: error.message, fix: text.fix })];
  });
  console.log((options.json ? asJson : asText)(findings).map(printable).join("\n"));
  return findings.some(isFailed) ? Exit.failure : Exit.success;
}
