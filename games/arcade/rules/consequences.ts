import { normalHeading } from "moulin/game";
import { COST, spend } from "./budget.ts";
import { type ActorGroup, announce, type Draft } from "./draft.ts";
import type { Consequence } from "./map.ts";
import { type Actor, GRACE_FRAMES } from "./state.ts";

export interface Party {
  readonly group: ActorGroup;
  actor: Actor;
}

/** Whom a rule fired for. A score rule has nobody, and only a collision has a second. */
export interface Match {
  readonly first?: Party;
  readonly second?: Party;
  /** False while the rule goes on holding for an actor that it has bounced. */
  readonly mayBounce: boolean;
}

/** -1 once an earlier consequence has removed it. */
function placeOf(draft: Draft, { group, actor }: Party): number {
  spend(draft, COST.look * group.actors.length);
  return group.actors.indexOf(actor);
}

function change(draft: Draft, party: Party | undefined, changes: (actor: Actor) => Partial<Actor>): void {
  const place = party ? placeOf(draft, party) : -1;
  if (party === undefined || place < 0) return;
  party.actor = { ...party.actor, ...changes(party.actor) };
  party.group.actors[place] = party.actor;
}

function remove(draft: Draft, party: Party | undefined): void {
  const place = party ? placeOf(draft, party) : -1;
  if (party === undefined || place < 0) return;
  party.group.actors.splice(place, 1);
  draft.actorsLeft++;
  const { id, x, y, heading, color } = party.actor;
  announce(draft, { kind: "removed", type: party.group.type, actor: { id, x, y, heading, color } });
}

function bounce(draft: Draft, { first, mayBounce }: Match, mirror: number): void {
  if (!mayBounce) return;
  change(draft, first, ({ heading }) => ({ heading: normalHeading(mirror - heading) }));
  announce(draft, { kind: "bounce" });
}

function loseLife(draft: Draft): void {
  if (draft.frame < draft.safeUntil) return;
  draft.lives--;
  draft.safeUntil = draft.frame + GRACE_FRAMES;
  announce(draft, { kind: "life-lost" });
  if (draft.lives === 0) draft.ending ??= { outcome: "lost", cause: "lives" };
}

export function applyConsequence(draft: Draft, consequence: Consequence, match: Match): void {
  spend(draft, 2 * COST.change);
  switch (consequence.name) {
    case "point":
      draft.score++;
      announce(draft, { kind: "point" });
      break;
    case "remove_actor":
      remove(draft, match.second);
      break;
    case "remove_self":
      remove(draft, match.first);
      break;
    case "move_to":
      change(draft, match.first, () => ({
        x: consequence.x + 0,
        y: consequence.y + 0,
        teleportedAt: draft.frame,
      }));
      break;
    case "set_heading":
      change(draft, match.first, () => ({ heading: normalHeading(consequence.heading) }));
      break;
    case "bounce_x":
      bounce(draft, match, 360);
      break;
    case "bounce_y":
      bounce(draft, match, 180);
      break;
    case "lose_life":
      loseLife(draft);
      break;
    case "sound":
      announce(draft, { kind: "sound", sound: consequence.sound });
      break;
    case "game_won":
    case "game_over":
      draft.ending ??= { outcome: consequence.name === "game_won" ? "won" : "lost", cause: "rule" };
  }
}
