import { VERSION } from "./paths.ts";

/** Discord may block a request that names no address and version. The address is the installation's own. */
export function userAgent(publicUrl: string | null): string {
  return `DiscordBot (${publicUrl ?? "http://localhost"}, ${VERSION}) Moulin`;
}
