/** Apart from the rest of the replays' words, which are loaded with the viewer. */
export const replayDoorText = { watch: "Replay", recent: "Replays" };
