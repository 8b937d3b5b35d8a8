import type * as en from "../en/replay-buttons.ts";

export const replayButtonText: typeof en.replayButtonText = { watch: "Revoir", recent: "Replays" };
