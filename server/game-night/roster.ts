import { forgottenName, sharedSeatName } from "../../assets/text/en/names.ts";
import { type Attendance, nextPlayers, seatsPerUser } from "../../shared/game-night/seating.ts";
import type { GameNight } from "../../shared/game-night/state.ts";
import type { GameManifest } from "../../shared/games/contract.ts";
import { FORGOTTEN_ID, type Player } from "../../shared/games/players.ts";
import { RelayError } from "../../shared/protocol/errors.ts";
import type { Member } from "../../shared/protocol/lobby.ts";
import type { Table } from "../../shared/tournament/state.ts";

/** Takes the place of someone who asked to be forgotten. */
export const SOMEONE = { id: FORGOTTEN_ID, name: forgottenName } as const;

export function rosterWithout(roster: readonly Player[], userId: string): Player[] {
  return roster.map((player) => (player?.id === userId ? SOMEONE : player));
}

function seatsOf({ id, name }: Member, count: number, nicknames: GameNight["nicknames"]): Player[] {
  return Array.from({ length: count }, (_, index) => {
    const typed = count > 1 ? nicknames?.[index] : undefined;
    return typed || index > 0 ? { id, name: typed || sharedSeatName(index), isNickname: true } : { id, name };
  });
}

function withComputers(game: GameManifest, { options }: GameNight, people: readonly Player[]): Player[] {
  const computers = game.computerSeats?.(options, people.length) ?? 0;
  return [...people, ...Array.from({ length: computers }, () => null)];
}

/** Who has each seat of a match that starts now. */
export function nextRoster(game: GameManifest, night: GameNight, attendance: Attendance): Player[] {
  const people = nextPlayers(game, night, attendance).flatMap((member) =>
    seatsOf(member, seatsPerUser(game, night), night.nicknames),
  );
  if (people.length === 0) throw new RelayError("not-member", "Nobody is there to play.");
  const { minPlayers = 1 } = game;
  if (people.length < minPlayers)
    throw new RelayError("too-few-players", `This game needs ${minPlayers} players.`);
  return withComputers(game, night, people);
}

export function tableRoster(game: GameManifest, night: GameNight, { playerIds }: Table): Player[] {
  const people = playerIds.map((id) => {
    const entrant = night.tournament?.entrants.find((each) => each.id === id);
    return entrant ? { id, name: entrant.name } : SOMEONE;
  });
  return withComputers(game, night, people);
}
