import type * as en from "../replay-door.ts";

export const replayDoorText: typeof en.replayDoorText = { watch: "Revoir", recent: "Replays" };
