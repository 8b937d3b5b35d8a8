// `moulin/game/text/fr`: French grammar.
export { count, number, ordinal, plural } from "../../assets/text/fr/grammar.ts";
