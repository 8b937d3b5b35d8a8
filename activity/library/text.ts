import * as en from "../../assets/text/en/library.ts";
import * as fr from "../../assets/text/fr/library.ts";
import * as ptBR from "../../assets/text/pt-BR/library.ts";
import { inPlayersLanguage } from "../text.ts";

export const { libraryText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
