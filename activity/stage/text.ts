import * as en from "../../assets/text/en/stage.ts";
import * as fr from "../../assets/text/fr/stage.ts";
import * as ptBR from "../../assets/text/pt-BR/stage.ts";
import { inPlayersLanguage } from "../text.ts";

export const { stageText } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
