// The answers of the routes under /api. A refusal is `{ error: Problem }`.
import type { User } from "./lobby.ts";

export interface SignedIn {
  readonly token: string;
  readonly user: User;
}

export interface SignedInWithDiscord extends SignedIn {
  /** For the SDK's `authenticate`, and for signing in again. The server keeps no copy. */
  readonly accessToken: string;
}

export interface PublicConfig {
  /** Null when Discord is not set up. */
  readonly clientId: string | null;
  readonly allowGuests: boolean;
  /** For a lobby that the Activity makes itself. */
  readonly lobbyCapacity: number;
  readonly cdnUrl: string;
  readonly publicUrl: string;
  /** Whether the bot can tell a user's voice channel in the server that `?guildId=` names. */
  readonly knowsVoice?: boolean;
}
