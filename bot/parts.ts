import type { Logger } from "pino";
import type { LobbyDesk } from "../shared/lobby-desk.ts";
import type { CardKeeper } from "./cards/keeper.ts";

/** What every action is handed. */
export interface BotParts {
  readonly desk: LobbyDesk;
  readonly cards: CardKeeper;
  readonly log: Logger;
}
