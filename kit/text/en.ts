// `moulin/game/text/en`: English grammar.
export { count, ordinal } from "../../assets/text/en/grammar.ts";
