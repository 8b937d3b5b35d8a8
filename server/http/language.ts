import type { Request } from "express";
import { LANGUAGE_PARAMETER, type Language, languageOf } from "../../shared/language.ts";

/** The language that the link names, or else the browser's. */
export function languageAsked(request: Request): Language {
  return languageOf(String(request.query[LANGUAGE_PARAMETER]), ...request.acceptsLanguages());
}
