import type { Logger } from "pino";
import type { LobbyDesk } from "../shared/lobby-desk.ts";
import type { CardKeeper } from "./cards/keeper.ts";

/** What every action is handed. */
export interface BotParts {
  readonly desk: LobbyDesk;
  readonly cards: CardKeeper;
  /** The messages whose New lobby button was clicked a moment ago. */
  readonly justClicked: Set<string>;
  /** Where attachments may be downloaded from. */
  readonly cdnUrl: string;
  readonly log: Logger;
}
