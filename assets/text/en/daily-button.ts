/** Apart from the rest of the daily maze's words, which the lobby does not need. */
export const dailyButtonText = {
  title: "Daily maze",
  givingUp: {
    title: "Give up today's run?",
    warning: "This is your one attempt that counts. You will have no time today, and your streak will end.",
    yes: "Yes, quit",
  },
};
