import type { GameId } from "../../shared/games/registry.ts";

export interface OptionText {
  readonly label: string;
  readonly choices: Readonly<Record<string, { readonly name: string; readonly hint: string }>>;
}

export interface GameText {
  readonly name: string;
  readonly tagline: string;
  readonly options: Readonly<Record<string, OptionText>>;
}

export const gameText: Readonly<Record<GameId, GameText>> = {
  maze: {
    name: "Windmill Run",
    tagline: "Find your way through the island's maze to the windmill.",
    options: {
      mode: {
        label: "Mode",
        choices: {
          race: { name: "Race", hint: "The first to arrive wins, and starts the closing countdown." },
          together: { name: "Together", hint: "One shared map. You win when everyone has arrived." },
        },
      },
      size: {
        label: "Maze",
        choices: {
          small: { name: "Small", hint: "10 × 10, a quick sprint." },
          medium: { name: "Medium", hint: "18 × 18, about a minute." },
          large: { name: "Large", hint: "30 × 30, a real expedition." },
        },
      },
      computers: {
        label: "Computer runners",
        choices: {
          none: { name: "None", hint: "Only people play." },
          fill: { name: "A few", hint: "They bring the party up to four." },
          crowd: { name: "A crowd", hint: "They take every free seat, up to 25." },
        },
      },
    },
  },
};

const COMPUTER_NAMES = (
  "Barley Rye Spelt Millet Oat Bran Emmer Sheaf Chaff Grist Hopper Quern Flail Sickle Thresher " +
  "Bushel Peck Sieve Cog Sail Vane Crumb Crust Leaven Kernel"
).split(" ");

/** What a computer player is called, wherever it is shown. */
export function computerName(seat: number): string {
  return `Sir ${COMPUTER_NAMES[seat % COMPUTER_NAMES.length]}`;
}
