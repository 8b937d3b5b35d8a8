import { forgottenName } from "../../assets/text/en/names.ts";
import { FORGOTTEN_ID } from "../../shared/games/players.ts";
import type { Tournament } from "../../shared/tournament/state.ts";
import type { PartyProps } from "../session/session.ts";
import { playerName } from "../text.ts";

export interface TournamentProps extends PartyProps {
  readonly tournament: Tournament;
}

export function nameIn({ session, tournament }: TournamentProps, userId: string): string {
  const entrant = tournament.entrants.find(({ id }) => id === userId);
  return entrant ? session.nameOf(entrant) : playerName({ id: FORGOTTEN_ID, name: forgottenName });
}
