import { inPlayersLanguage } from "moulin/game/text";
import * as en from "./en/view.ts";
import * as fr from "./fr/view.ts";
import * as ptBR from "./pt-BR/view.ts";

export const { chaseText, ghostName, levelName } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
