import type { Language } from "moulin/game";
import { en, type Text } from "./en.ts";
import { fr } from "./fr.ts";
import { ptBR } from "./pt-BR.ts";

export const TEXT: Readonly<Record<Language, Text>> = { en, fr, "pt-BR": ptBR };
