import { inPlayersLanguage } from "moulin/game/text";
import * as en from "./en/maps.ts";
import * as fr from "./fr/maps.ts";
import * as ptBR from "./pt-BR/maps.ts";

export const { titleOf, overBudgetText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
