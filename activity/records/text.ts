import * as en from "../../assets/text/en/records.ts";
import * as fr from "../../assets/text/fr/records.ts";
import * as ptBR from "../../assets/text/pt-BR/records.ts";
import { inPlayersLanguage } from "../text.ts";

export const { recordsText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
