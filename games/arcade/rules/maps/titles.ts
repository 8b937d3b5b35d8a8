/** The name of a map that was given none. */
export const UNTITLED = "Untitled";

/** How each built-in map is announced. The lobby shows these without fetching the maps. */
export const TITLES = {
  crossing: {
    name: "Market Road",
    goal: "Hop to the flags for 5 points, and grab coins on the way. Reach 60!",
  },
  breaker: {
    name: "Castle Wall",
    goal: "Knock out 28 bricks. The ends of the plank aim wide.",
  },
  catcher: {
    name: "Windfall",
    goal: "Catch apples for 1 and stars for 3, but no bombs. Reach 80!",
  },
  duo: {
    name: "Night Watch",
    goal: "Two archers, one flock. Let nothing reach the sheep, and score 120!",
  },
};
