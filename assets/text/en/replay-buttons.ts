/** Apart from the rest of the replays' words, which are loaded with the viewer. */
export const replayButtonText = { watch: "Replay", recent: "Replays" };
