// Groups and lists of sentences, each with the problems that lie in it.

import type { FileProblem } from "moulin/game";
import { Button, explainProblem, Notice } from "moulin/game/ui";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { game } from "../game.ts";
import { isWithin } from "./draft.ts";
import { replaced, without } from "./edits.ts";
import type { Editing } from "./fields.tsx";

/** What is wrong in the map that the forms show. */
export const Remarks = createContext<readonly FileProblem[]>([]);

export function RemarksOn({ where }: { readonly where: (path: string) => boolean }): JSX.Element {
  const here = useContext(Remarks).filter(({ path = "" }) => where(path));
  return (
    <>
      {here.map((remark) => (
        <Notice key={JSON.stringify(remark)} text={explainProblem(game, { ...remark, line: undefined })} />
      ))}
    </>
  );
}

interface GroupProps {
  readonly title: string;
  /** The parts of the map that it edits. */
  readonly paths?: readonly string[];
  readonly children: ComponentChildren;
}

export function Group({ title, paths = [], children }: GroupProps): JSX.Element {
  return (
    <fieldset class="workshop-group">
      <legend>{title}</legend>
      {children}
      <RemarksOn where={(path) => paths.some((each) => isWithin(path, each))} />
    </fieldset>
  );
}

interface RowsProps<Item> extends Editing<readonly Item[]> {
  readonly words: { readonly add: string; row(number: number): string; remove(number: number): string };
  readonly min?: number;
  readonly max: number;
  readonly look?: "lines" | "cards" | "inline";
  readonly onAdd: () => void;
  readonly children: (row: Editing<Item>, index: number) => ComponentChildren;
}

export function Rows<Item>({
  value,
  onChange,
  words,
  min = 0,
  max,
  look = "lines",
  onAdd,
  children,
}: RowsProps<Item>): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  function remove(index: number): void {
    // The pressed button is about to go, and would take the focus with it.
    list.current?.focus({ preventScroll: true });
    onChange(without(value, index));
  }
  // On a phone, a new card would otherwise lie out of sight.
  const count = useRef(value.length);
  useLayoutEffect(() => {
    if (look === "cards" && value.length > count.current)
      list.current?.children[value.length - 1]?.scrollIntoView({ block: "nearest" });
    count.current = value.length;
  }, [value.length]);
  return (
    <div ref={list} class="workshop-rows" data-look={look} tabIndex={-1}>
      {value.map((item, index) => (
        <fieldset key={index} aria-label={words.row(index + 1)}>
          <div>
            {children({ value: item, onChange: (next) => onChange(replaced(value, index, next)) }, index)}
          </div>
          {value.length > min && (
            <Button
              look="icon-button"
              icon={look === "cards" ? "trash" : "close"}
              label={words.remove(index + 1)}
              onClick={() => remove(index)}
            />
          )}
        </fieldset>
      ))}
      <Button icon="add" label={words.add} disabled={value.length >= max} onClick={onAdd} />
    </div>
  );
}
