import * as en from "../../assets/text/en/daily.ts";
import * as fr from "../../assets/text/fr/daily.ts";
import * as ptBR from "../../assets/text/pt-BR/daily.ts";
import { inPlayersLanguage } from "../text.ts";

export const { dailyText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
