// `moulin/game/text`: for a game's words.
export { activityText, inPlayersLanguage, lobbyTextOf } from "../activity/text.ts";
export { inSentence } from "../assets/text/common/names.ts";
export type { Sparse, Translated } from "../assets/text/common/translated.ts";
export type { Question } from "../assets/text/en/activity.ts";
export { formatTime } from "../shared/format-time.ts";
export type { GameText, OptionText } from "../shared/games/text.ts";
