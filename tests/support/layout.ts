import { expect } from "vitest";

/** A phone both ways up, Discord's pane beside its chat, and desktops. */
export const SIZES = [
  [360, 640],
  [667, 320],
  [900, 700],
  [1000, 640],
  [1920, 1080],
];

/** Runs in the page. It lists the controls that are cut off, or that lie on other controls or on words. */
async function layoutFaults() {
  // What a resize observer changes is in place after the frame, and what slides in must have arrived.
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();

  const SLACK_PX = 2;
  const CONTROLS = "button, input, select, textarea, summary, a[href]";
  /** These lie over the rest on purpose, or move with the game. */
  const FLOATING = ".emote-tray > .emote-buttons, .reactions, .banner, .stage-tag, .crests-cells";
  /** Nobody should have to scroll to these, unless they are in a dialog or a list. */
  const ALWAYS_IN_SIGHT = ":is(.primary, footer *, .match *):not(dialog *, ol *, ul *)";

  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK_PX && box.bottom - box.top > SLACK_PX;
  const overflowsX = (box, frame) => box.left < frame.left - SLACK_PX || box.right > frame.right + SLACK_PX;
  const overflowsY = (box, frame) => box.top < frame.top - SLACK_PX || box.bottom > frame.bottom + SLACK_PX;
  const nameOf = (element) =>
    `"${(element.ariaLabel ?? (element.closest("label") ?? element).textContent).trim().slice(0, 40)}"`;

  /** The part of a box inside `element` that is on screen, and whether the rest is cut off or can be scrolled to. */
  function sight(element, whole) {
    let [box, isCut, isScrolled] = [whole, false, false];
    for (let around = element; around; around = around.parentElement) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(around);
      if (clipPath === "inset(50%)") return null;
      if (overflowX !== "visible" || overflowY !== "visible") {
        const frame = around.getBoundingClientRect();
        // As with a label that is left to screen readers.
        if (frame.width <= 1 && frame.height <= 1) return null;
        for (const [overflow, overflows] of [
          [overflowX, overflowsX],
          [overflowY, overflowsY],
        ])
          if (hasArea(box) && overflows(box, frame)) {
            if (/auto|scroll/.test(overflow)) isScrolled = true;
            else isCut = true;
          }
        box = meet(box, frame);
      }
      if (position === "fixed") break;
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    isCut ||= hasArea(box) && (overflowsX(box, screen) || overflowsY(box, screen));
    return { element, whole, box: meet(box, screen), isCut, isScrolled };
  }

  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // A screen that is drawn over a match, as the pause is, takes the match's place.
  const isMatchCovered = document.querySelector(".match ~ .screen") !== null;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    // A radio button or a file input may be transparent, over the label that stands for it.
    element.parentElement.checkVisibility({ opacityProperty: true }) &&
    !element.closest(`[inert], ${FLOATING}`) &&
    !(isMatchCovered && element.closest(".match"));
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)]
      .filter(isShown)
      .flatMap((element) => sight(element, element.getBoundingClientRect()) ?? [])
      .filter(({ whole }) => hasArea(whole));

  const words = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    if (data.trim() === "" || parentElement.matches("textarea, option") || !isShown(parentElement)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A line's box is taller than its letters.
    for (const { left, right, top, bottom, height } of range.getClientRects())
      words.push(sight(parentElement, { left, right, top: top + height / 4, bottom: bottom - height / 4 }));
  }
  const lines = words.filter((line) => line !== null);

  const faults = new Set();
  const controls = shown(CONTROLS);
  for (const [index, { element, whole, box, isCut, isScrolled }] of controls.entries()) {
    if (isCut) faults.add(`${nameOf(element)} is cut off`);
    if (isScrolled && element.matches(ALWAYS_IN_SIGHT)) faults.add(`${nameOf(element)} is scrolled away`);
    for (const other of controls.slice(index + 1))
      if (hasArea(meet(box, other.box))) faults.add(`${nameOf(element)} overlaps ${nameOf(other.element)}`);
    // A control that is transparent, or that covers a whole card, lies over the words that stand for it.
    const { opacity, position, inset } = getComputedStyle(element);
    const isOverlay = opacity === "0" || (position === "absolute" && inset === "0px");
    const owner = element.closest("label") ?? (isOverlay ? element.parentElement : element);
    const frame = owner === element ? whole : owner.getBoundingClientRect();
    for (const line of lines) {
      // People's names are of any length, so they end in an ellipsis.
      if (owner.contains(line.element) && !line.element.closest(".name, bdi")) {
        if (line.isCut || overflowsX(line.whole, frame) || overflowsY(line.whole, frame))
          faults.add(`the label of ${nameOf(element)} does not fit`);
      } else if (!owner.contains(line.element) && hasArea(meet(box, line.box)))
        if (!line.element.closest("[aria-hidden=true]"))
          faults.add(`${nameOf(element)} overlaps the words ${nameOf(line.element)}`);
    }
  }
  for (const badge of shown("label [role=img]"))
    for (const line of lines)
      if (!badge.element.contains(line.element) && hasArea(meet(badge.box, line.box)))
        faults.add(`${nameOf(badge.element)} hides the words ${nameOf(line.element)}`);
  for (const { element, whole } of shown(".ranking")) {
    const rows = [...element.children].slice(0, 2).reduce((sum, row) => sum + row.offsetHeight, 0);
    if (whole.height < rows - SLACK_PX) faults.add(`${nameOf(element)} shows less than two rows`);
  }
  return [...faults];
}

/**
 * Takes the page through every size and back, and expects no control to be clipped or overlapped at any.
 * With SCREENSHOTS=folder it also leaves a picture of each there.
 */
export async function expectFit(page, name, sizes = SIZES) {
  const usual = page.viewportSize();
  const faults = [];
  const folder = process.env.SCREENSHOTS;
  // Its own size comes last, which saves going back to it.
  const isUsual = ([width, height]) => Number(width === usual.width && height === usual.height);
  for (const [width, height] of sizes.toSorted((a, b) => isUsual(a) - isUsual(b))) {
    await page.setViewportSize({ width, height });
    for (const fault of await page.evaluate(layoutFaults)) faults.push(`${width} x ${height}: ${fault}`);
    if (folder) await page.screenshot({ path: `${folder}/${`${name}`.replace(/\W+/g, "-")}-${width}.png` });
  }
  await page.setViewportSize(usual);
  expect.soft(faults, `the layout of ${name}`).toEqual([]);
}
