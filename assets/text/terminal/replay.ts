/** What `moulin replay` says of a replay. */
export const replayTerminalText = {
  ticks: (game: string, version: number, time: string): string =>
    `${game}, rules version ${version}, ${time}`,
  turns: (game: string, version: number, turns: number): string =>
    `${game}, rules version ${version}, ${turns} ${turns === 1 ? "move" : "moves"}`,
  standing: (rank: number, name: string, figure: string): string => `  ${rank}. ${name}: ${figure}`,
  confirmed: "This is the recorded result.",
};
