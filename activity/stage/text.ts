import * as en from "../../assets/text/en/stage.ts";
import * as fr from "../../assets/text/fr/stage.ts";
import * as ptBR from "../../assets/text/pt-BR/stage.ts";
import { languageOf, translate } from "../../shared/language.ts";

// From the page, since a game that was built elsewhere has its own copy of the stage.
export const { stageText } = translate({ en, fr, "pt-BR": ptBR }, languageOf(document.documentElement.lang));
