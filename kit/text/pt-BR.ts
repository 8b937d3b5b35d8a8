// `moulin/game/text/pt-BR`: Brazilian Portuguese grammar.
export { count, number, ordinal, plural } from "../../assets/text/pt-BR/grammar.ts";
