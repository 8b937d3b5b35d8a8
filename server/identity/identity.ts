import type { Place } from "../../shared/lobby-desk.ts";
import type { User } from "../../shared/protocol/lobby.ts";

/** Who someone is, as the server verified it at sign-in. */
export interface Identity {
  readonly user: User;
  readonly via: "activity" | "link" | "guest";
  /** Null for a guest. */
  readonly place: Place | null;
  /** The lobby that a browser link was made for. */
  readonly lobbyId: string | null;
}
