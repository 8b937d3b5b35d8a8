import * as en from "../../assets/text/en/privacy.ts";
import * as fr from "../../assets/text/fr/privacy.ts";
import * as ptBR from "../../assets/text/pt-BR/privacy.ts";
import { inPlayersLanguage } from "../text.ts";

export const { privacyText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
