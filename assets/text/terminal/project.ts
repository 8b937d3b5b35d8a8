/** What the commands for a game's project print. */
export const projectText = {
  new: {
    summary: "Write the project of a new game, which takes its name from the folder.",
    notes: "docs/tutorial.md goes on from there.",
    template: "A turn-based game, or a real-time one",
  },
  dev: {
    summary: "Play a game's project in the sandbox, and reload it on each save.",
    notes: "It reads only PORT and SANDBOX_PORT, and keeps nothing.",
  },
  build: {
    summary: "Build a game's project into its dist folder.",
    notes: "A server loads it with GAMES.",
  },
  written: (folder: string): string =>
    [
      "The project is written. To play it:",
      "",
      ...(folder ? [`  cd ${/^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder)}`] : []),
      "  npm install",
      "  npm run dev",
    ].join("\n"),
  built: (name: string, folder: string): string =>
    `${name} is built. To offer it, start Moulin with GAMES=${folder}`,
  developing: (name: string, sandbox: string, server: string): string =>
    [
      `\n${name} is running. Save a file to see the change.\n`,
      `  Play it in the sandbox  ${sandbox}`,
      `  For bots and guests     ${server}\n`,
    ].join("\n"),
  reloaded: (ms: number): string => `Reloaded in ${ms} ms.`,
};
