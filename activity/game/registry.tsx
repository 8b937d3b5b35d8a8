import type { ComponentType, JSX } from "preact";
import type { Game } from "../../shared/games/contract.ts";
import type { GameRegistry, LocalisedGame } from "../../shared/games/registry.ts";
import { KnightPortrait } from "../art/knight-portrait.tsx";
import type { GameClient, PortraitProps } from "./view.ts";

interface GameParts extends LocalisedGame, GameClient {
  loadRules(): Promise<Game>;
}

/** A game as the Activity has it. */
export interface ActivityGame extends GameParts {
  readonly Cover: ComponentType;
  readonly Portrait: ComponentType<PortraitProps>;
}

export interface ActivityGames extends GameRegistry<ActivityGame> {
  /** Asks the server again which games it has. */
  refresh(): Promise<void>;
}

function DefaultCover(): JSX.Element {
  return <KnightPortrait seat={0} scale={3} />;
}

function DefaultPortrait({ seat, scale, cheers }: PortraitProps): JSX.Element {
  return <KnightPortrait seat={seat} scale={scale} pose={cheers ? "cheer" : "idle-down"} />;
}

/** Knights stand in for any art that the game does not bring. */
export function activityGame(parts: GameParts): ActivityGame {
  return { Cover: DefaultCover, Portrait: DefaultPortrait, ...parts };
}
