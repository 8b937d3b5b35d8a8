import * as en from "../../assets/text/en/moderation.ts";
import * as fr from "../../assets/text/fr/moderation.ts";
import * as ptBR from "../../assets/text/pt-BR/moderation.ts";
import { inPlayersLanguage } from "../text.ts";

export const { moderationText: text } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });
