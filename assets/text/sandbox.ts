export const sandboxText = {
  proxy: {
    title: "The Activity's server is not answering",
    unset: "This sandbox is not pointed at a server yet. Start Moulin, then launch the Activity again.",
    down: (origin: string): string => `Nothing answers at ${origin}. Start Moulin there, then launch again.`,
  },
} as const;
