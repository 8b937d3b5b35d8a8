import { narrator } from "../../assets/text/common/replays.ts";
import * as en from "../../assets/text/en/replays.ts";
import * as fr from "../../assets/text/fr/replays.ts";
import * as ptBR from "../../assets/text/pt-BR/replays.ts";
import { activityText, computerName, inPlayersLanguage, sharedSeatName } from "../text.ts";

export const { replayText, replayProblem } = inPlayersLanguage({ en, fr, "pt-BR": ptBR });

export const { recordedName, seatNames, replayHeadline } = narrator({
  results: activityText.results,
  computerName,
  sharedSeatName,
});
