import { Button, type IconName } from "moulin/game/ui";
import type { JSX } from "preact";
import { workshopText } from "../text/workshop.ts";
import { STARTER } from "./defaults.ts";
import { canBeWon } from "./scoring.ts";
import type { FormMap } from "./walls.ts";
import "./first-steps.css";

const text = workshopText.steps;
const STEPS = ["actor", "touch", "win", "test", "name", "share"] as const;
export type Step = (typeof STEPS)[number];

/** The others are done with the Workshop's own buttons. */
const BUTTONS: Partial<Record<Step, { readonly icon: IconName; readonly label: string }>> = {
  actor: { icon: "add", label: text.buttons.actor },
  touch: { icon: "add", label: text.buttons.touch },
  win: { icon: "add", label: text.buttons.win },
  name: { icon: "edit", label: text.buttons.name },
};

/** It is read from the map, so it follows an undo, or a step that was taken in the forms. */
export function stepOf(map: FormMap, isTested: boolean): Step {
  if (map.actors.length < 2) return "actor";
  if (map.rules.every(({ trigger }) => trigger !== "collision")) return "touch";
  if (!canBeWon(map)) return "win";
  if (!isTested) return "test";
  return map.name === STARTER.name ? "name" : "share";
}

export const isBarelyBegun = (map: FormMap): boolean => map.rules.length < 2 && !canBeWon(map);

interface FirstStepsProps {
  readonly step: Step;
  readonly onTake: () => void;
  readonly onClose: () => void;
}

/** Leads from a blank field to a game, one press at a time. */
export function FirstSteps({ step, onTake, onClose }: FirstStepsProps): JSX.Element {
  const button = BUTTONS[step];
  return (
    <section class="workshop-steps" aria-label={text.title} tabIndex={-1}>
      <p role="status">
        <b>{text.count(STEPS.indexOf(step) + 1, STEPS.length)}</b> {text.advice[step]}
      </p>
      {button && <Button look="button primary" {...button} onClick={onTake} />}
      <Button look="icon-button" icon="close" label={text.close} onClick={onClose} />
    </section>
  );
}
