// Who may ask what of a game night, and when.
import type { GameManifest } from "../games/contract.ts";
import { RelayError } from "../protocol/errors.ts";
import type { GameNightRequest } from "./requests.ts";
import { type Attendance, playerIds } from "./seating.ts";
import { type GameNight, isSolePlayer, isUnderWay, roundOf } from "./state.ts";

type Action = GameNightRequest["action"];

/** The host may ask for anything that the last two may. */
type Who = "member" | "player" | "host" | "next-player" | "sole-player";
type When = "always" | "between-matches";

const PERMISSIONS: Readonly<Record<Action, readonly [Who, When]>> = {
  "find-save": ["member", "always"],
  "join-queue": ["player", "always"],
  "leave-queue": ["player", "always"],
  vote: ["player", "between-matches"],
  "name-seats": ["next-player", "between-matches"],
  pause: ["sole-player", "always"],
  resume: ["sole-player", "always"],
  save: ["sole-player", "always"],
  stop: ["sole-player", "always"],
  restart: ["host", "always"],
  start: ["host", "between-matches"],
  choose: ["host", "between-matches"],
  format: ["host", "between-matches"],
  attach: ["host", "between-matches"],
  "attach-published": ["host", "between-matches"],
  "read-attached": ["host", "between-matches"],
  detach: ["host", "between-matches"],
  "load-save": ["host", "between-matches"],
  wait: ["host", "between-matches"],
  "end-evening": ["host", "between-matches"],
  "new-evening": ["host", "between-matches"],
};

export interface Asker extends Attendance {
  readonly userId: string;
}

function isAmong(who: Who, game: GameManifest, night: GameNight, asker: Asker): boolean {
  const { userId, ownerId, members } = asker;
  switch (who) {
    case "member":
      return true;
    case "player":
      return members.some(({ id, role }) => id === userId && role === "player");
    case "host":
      return userId === ownerId;
    case "next-player":
      return userId === ownerId || playerIds(game, night, asker).includes(userId);
    case "sole-player":
      return userId === ownerId || isSolePlayer(roundOf(night, userId), userId);
  }
}

/** Refuses with `read-only`, `not-owner` or `match-running`. */
export function checkPermission(action: Action, game: GameManifest, night: GameNight, asker: Asker): void {
  const [who, when] = PERMISSIONS[action];
  if (!isAmong(who, game, night, asker))
    throw who === "player"
      ? new RelayError("read-only", `Spectators cannot ${action === "vote" ? "vote" : "queue"}.`)
      : new RelayError("not-owner", "Only the lobby's owner can do that.");
  if (when === "between-matches" && isUnderWay(night))
    throw new RelayError("match-running", "A match is already running.");
}
