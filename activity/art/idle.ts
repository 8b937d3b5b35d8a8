// Decoration moves while something is going on, and then stands still, so that a lobby left open draws nothing.
import { effort, FULL_EFFORT } from "../thermal.ts";

const FLOURISH_MS = 5000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** art.css pauses the loops. */
function setResting(isResting: boolean): void {
  document.documentElement.toggleAttribute("data-resting", isResting);
}

/** Sets the decoration moving for a few seconds more, unless the device is hot. */
export function stir(): void {
  clearTimeout(timer);
  setResting(effort.value !== FULL_EFFORT);
  timer = setTimeout(setResting, FLOURISH_MS, true);
}
