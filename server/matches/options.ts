import type { Game, GameOptions } from "../../shared/games/contract.ts";
import { type ErrorCode, RelayError } from "../../shared/protocol/errors.ts";

export function checkOptions(
  { optionChoices }: Game,
  options: GameOptions,
  code: ErrorCode = "bad-request",
): void {
  for (const [name, value] of Object.entries(options)) {
    const choices = Object.hasOwn(optionChoices, name) ? optionChoices[name] : undefined;
    if (choices?.includes(value)) continue;
    const expected = choices ? `expected one of ${choices.join(", ")}` : "the game has no such option";
    throw new RelayError(code, `options.${name.slice(0, 64)}: ${expected}`);
  }
}
