import { inPlayersLanguage } from "moulin/game/text";
import * as en from "./en/workshop.ts";
import * as fr from "./fr/workshop.ts";
import * as ptBR from "./pt-BR/workshop.ts";

export const { workshopText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
