/** What `moulin replay` and `moulin solve` say of a replay. */
export const replayTerminalText = {
  ticks: (game: string, version: number, time: string): string =>
    `${game}, rules version ${version}, ${time}`,
  turns: (game: string, version: number, turns: number): string =>
    `${game}, rules version ${version}, ${turns} ${turns === 1 ? "move" : "moves"}`,
  standing: (rank: number, name: string, figure: string): string => `  ${rank}. ${name}: ${figure}`,
  confirmed: "This is the recorded result.",
  notCrests: (game: string): string => `This is a replay of ${game}, and only Crests can be solved.`,
};
