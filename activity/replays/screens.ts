// What is fetched when someone first asks for a replay.
import "./replay.css";

export { RecentReplays } from "./recent.tsx";
export { ReplayScreen } from "./screen.tsx";
