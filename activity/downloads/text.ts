import * as en from "../../assets/text/en/files.ts";
import * as fr from "../../assets/text/fr/files.ts";
import * as ptBR from "../../assets/text/pt-BR/files.ts";
import { inPlayersLanguage } from "../text.ts";

export const { exportText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
