import axe from "axe-core";
import { expect } from "vitest";
import { expectFit } from "./layout.ts";
import { button } from "./pages.ts";

const MOST_TAB_STOPS = 80;

/** Runs in the page. Every rule is on, and so is the one for the size of targets, which axe leaves off. */
async function violations() {
  // Text that is still fading in has no contrast yet.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
  const options = {
    resultTypes: ["violations"],
    preload: false,
    rules: { "target-size": { enabled: true } },
  };
  const found = await window.axe.run(options);
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
  );
}

/** Runs in the page, after each Tab. It notes what is wrong with the focus, and is true once that has gone round. */
function inspectFocus() {
  const { seen, faults } = window.round;
  const focused = document.activeElement;
  if (seen.has(focused)) return true;
  // After its last stop, the focus leaves the page for one press.
  if (focused === document.body) return ++window.round.exits > 1;
  seen.add(focused);
  const fault = (what) => faults.push(`${what}: ${focused.outerHTML.slice(0, 120)}`);
  const { left, top, right, bottom } = focused.getBoundingClientRect();
  if (right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight) fault("out of sight");
  // These draw their own ring: a slider on its thumb, and the Crests board on its canvas.
  const isRinged =
    focused.matches("[type=range], .crests-cells > *") ||
    [focused, focused.parentElement].some((each) => getComputedStyle(each).outlineStyle !== "none");
  if (!isRinged) fault("no ring");
  if (document.querySelector("dialog[open]") && !focused.closest("dialog")) fault("behind the dialog");
  return false;
}

/** Runs in the page, after a round. */
function roundFaults() {
  const { seen, faults } = window.round;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const isReached = (control) =>
    [...seen].some((each) => each === control || (control.type === "radio" && each.name === control.name));
  const missed = [...scope.querySelectorAll("button, input, select, textarea, a[href]")].filter(
    (control) =>
      window.round.controls.has(control) &&
      control.checkVisibility({ visibilityProperty: true }) &&
      !control.matches(":disabled, [inert] *, [tabindex='-1']") &&
      !isReached(control),
  );
  return [...faults, ...missed.map((control) => `not reached: ${control.outerHTML.slice(0, 120)}`)];
}

/** Tries what is on screen at every size, scans it, then tabs all round it, and puts the focus back. */
export async function audit(page, name) {
  await expectFit(page, name);
  // Crests' cells follow the board, which is back in place only once the game has drawn again.
  await page.evaluate(async () => {
    const frames = document.querySelector(".crests-cells") ? 3 : 0;
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  });
  if (await page.evaluate(() => window.axe === undefined)) await page.evaluate(axe.source);
  const found = await page.evaluate(violations);
  await page.evaluate(() => {
    const controls = new Set(document.querySelectorAll("*"));
    window.round = { seen: new Set(), faults: [], exits: 0, controls, start: document.activeElement };
  });
  for (let presses = 0; presses < MOST_TAB_STOPS; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate(inspectFocus)) break;
  }
  expect.soft([...found, ...(await page.evaluate(roundFaults))], `${name}`).toEqual([]);
  await page.evaluate(() => window.round.start.focus());
}

const hasFocus = (target) => target.evaluate((element) => element === document.activeElement);
export const expectFocus = (target) =>
  expect.poll(() => hasFocus(target), { message: `${target}` }).toBe(true);

/** Presses `key`, and nothing else, until the focus is on `target`. Resolves to the number of presses. */
export async function tabTo(target, key = "Tab") {
  await target.waitFor();
  let presses = 0;
  while (!(await hasFocus(target))) {
    expect(++presses, `${key} does not reach ${target}`).toBeLessThan(MOST_TAB_STOPS);
    await target.page().keyboard.press(key);
  }
  return presses;
}

/** Presses a key on a control. `audit` proves that Tab gets there. */
export const press = (scope, name) => button(scope, name).press("Enter");

/** Opens a dialog from its button, or by a path of them, audits it, and sees Escape bring the focus back. */
export async function visitDialog(page, path, inside = undefined) {
  const names = [path].flat();
  const opener = button(page, names[0]);
  for (const name of names) await press(page, name);
  await page.locator("dialog[open]:focus-within").waitFor();
  await inside?.(page.getByRole("dialog"));
  await audit(page, names.at(-1));
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await expectFocus(opener);
}
