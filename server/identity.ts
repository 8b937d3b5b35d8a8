import type { User } from "../shared/protocol/lobby.ts";

/** The Discord server and channel that someone, or a lobby, came from. */
export interface Origin {
  /** Null in a direct message, and outside Discord. */
  readonly guildId: string | null;
  /** Null outside Discord. */
  readonly channelId: string | null;
}

/** Who someone is, as the server verified it at sign-in. */
export interface Identity {
  readonly user: User;
  /** `link` is a browser link, `code` a code from `/link`, and `backend` a token that the developer's own server minted. */
  readonly via: "activity" | "link" | "code" | "guest" | "backend";
  readonly origin: Origin;
  /** The lobby that a browser link or a minted token was made for. */
  readonly lobbyId: string | null;
  /** Of the token that they showed. */
  readonly tokenHash?: string;
  /** Their socket's hello had `desktop: true`. */
  readonly saysDesktop?: boolean;
}

/** A desktop game takes its seats itself, and is sent `join` where another client would be seated. */
export const isDesktop = ({ via, saysDesktop = false }: Identity): boolean => via === "code" || saysDesktop;

/** A Discord server is one scope, and so is a direct message. Everyone outside Discord shares another. It is stored. */
export function scopeOf({ guildId, channelId }: Origin): string {
  if (guildId !== null) return `guild ${guildId}`;
  return channelId === null ? "outside" : `channel ${channelId}`;
}

/** The inverse of `scopeOf`, but for the channel within a server. */
export function originOfScope(scope: string): Origin {
  const [kind, id = null] = scope.split(" ");
  return { guildId: kind === "guild" ? id : null, channelId: kind === "channel" ? id : null };
}
