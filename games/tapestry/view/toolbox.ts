import { type Colour, palette, parseGrid, recoloured, toRgba } from "moulin/game/art";
import { icons } from "../art/icons.ts";
import { type Mark, THREADS } from "../rules/canvas.ts";
import type { Text } from "../text/en.ts";
import { add } from "./dom.ts";
import type { Needle } from "./needle.ts";
import "./toolbox.css";

const CHOICES = ["fine", "medium", "thick", "fill", "eraser"] as const;
const ICON_SIDE = 12;

export interface Toolbox {
  choice(): Pick<Mark, "tool" | "thread">;
  /** Back to a brush, so that the last picture's fill does not flood the next. */
  reset(): void;
}

export function mountToolbox(root: HTMLElement, needle: Needle, text: Text): Toolbox {
  const box = add(root, "div", { className: "tp-toolbox" });
  const tools = add(box, "fieldset", { ariaLabel: text.toolbox });
  const threads = add(box, "fieldset", { ariaLabel: text.threadBox });
  const painters: (() => void)[] = [];
  let [tool, thread] = ["medium" as (typeof CHOICES)[number], 1];

  function addIcon(parent: HTMLElement, name: keyof typeof icons): void {
    const pen = add(parent, "canvas", { width: ICON_SIDE, height: ICON_SIDE }).getContext("2d");
    painters.push(() =>
      pen?.putImageData(
        new ImageData(toRgba(recoloured(parseGrid(icons[name]), { X: THREADS[thread] ?? "k" })), ICON_SIDE),
        0,
        0,
      ),
    );
  }

  function addRadio(
    parent: HTMLElement,
    name: string,
    title: string,
    isChecked: () => boolean,
    choose: () => void,
  ): HTMLElement {
    const label = add(parent, "label", { title });
    const input = add(label, "input", { type: "radio", name, ariaLabel: title });
    input.onclick = (): void => {
      choose();
      for (const paint of painters) paint();
    };
    painters.push(() => Object.assign(input, { checked: isChecked() }));
    return label;
  }

  for (const name of CHOICES) {
    const choose = (): void => {
      tool = name;
    };
    addIcon(
      addRadio(tools, "tp-tool", text.tools[name], () => tool === name, choose),
      name,
    );
  }
  const commands = {
    undo: () => needle.undo(),
    clear: () => needle.lower({ tool: "clear", thread: 0, cells: [] }),
  };
  for (const name of ["undo", "clear"] as const)
    addIcon(
      add(tools, "button", {
        type: "button",
        title: text.tools[name],
        ariaLabel: text.tools[name],
        onclick: commands[name],
      }),
      name,
    );
  for (const [index, name] of text.threads.entries()) {
    const choose = (): void => {
      thread = index + 1;
      if (tool === "eraser") tool = "medium";
    };
    addRadio(threads, "tp-thread", name, () => thread === index + 1, choose).style.backgroundColor =
      palette[THREADS[index + 1] as Colour];
  }
  function reset(): void {
    [tool, thread] = ["medium", 1];
    for (const paint of painters) paint();
  }
  return { choice: () => (tool === "eraser" ? { tool: "thick", thread: 0 } : { tool, thread }), reset };
}
