import * as en from "../../assets/text/en/tournament.ts";
import * as fr from "../../assets/text/fr/tournament.ts";
import * as ptBR from "../../assets/text/pt-BR/tournament.ts";
import { inPlayersLanguage } from "../text.ts";

export const { tournamentText: text } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
