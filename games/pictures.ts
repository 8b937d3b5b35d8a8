import type { Finish } from "../server/pictures/finish.ts";
import type { GameId } from "../shared/games/contract.ts";
import { inFolder } from "./index.ts";

const pictures = import.meta.glob<Finish>("./*/picture.ts", { eager: true, import: "picture" });

/** How a built-in game draws its finish, if it does. */
export const pictureOf = (id: GameId): Finish | undefined => inFolder(pictures, id);
