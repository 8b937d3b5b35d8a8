// The ids of the panel's buttons and menus. Each holds all that is needed, so a panel still works after a restart.

export const PAGES = ["games", "channels", "daily", "nights"] as const;
export type Page = (typeof PAGES)[number];

/** Each control, with the page that it leads to. */
const CONTROLS = {
  games: "games",
  "set-games": "games",
  channels: "channels",
  "set-channels": "channels",
  "all-channels": "channels",
  daily: "daily",
  "daily-channel": "daily",
  "daily-role": "daily",
  "daily-no-role": "daily",
  "daily-off": "daily",
  nights: "nights",
  "pick-event": "nights",
  "night-channel": "nights",
  "night-off": "nights",
} as const satisfies Record<string, Page>;

export type ControlName = keyof typeof CONTROLS;

export interface Control {
  readonly name: ControlName;
  readonly page: Page;
  /** The id of the first game in the menu, or of the chosen event. It may be empty. */
  readonly item: string;
}

const VERSION = "m1";

const isControlName = (name: string): name is ControlName => Object.hasOwn(CONTROLS, name);

export const controlId = (name: ControlName, item = ""): string => [VERSION, name, item].join(":");

export function readControlId(id: string): Control | undefined {
  const [version, name = "", item = ""] = id.split(":");
  return version === VERSION && isControlName(name) ? { name, page: CONTROLS[name], item } : undefined;
}
