import { join } from "node:path";
import type { Settings } from "../settings/settings.ts";

/** What is played in the sandbox is kept apart from a real installation's data. */
export function dataFolder({ dataDir, sandbox }: Pick<Settings, "dataDir" | "sandbox">): string {
  return sandbox ? join(dataDir, "sandbox") : dataDir;
}
