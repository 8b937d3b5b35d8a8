import type { ArcadeMap } from "../map.ts";
import { breaker } from "./breaker.ts";
import { catcher } from "./catcher.ts";
import { crossing } from "./crossing.ts";
import { duo } from "./duo.ts";

export const BUILT_IN_MAPS: Record<"crossing" | "breaker" | "catcher" | "duo", ArcadeMap> = {
  crossing,
  breaker,
  catcher,
  duo,
};
