import { describe, expect, test } from "vitest";
import { costumeOf } from "../../../../games/arcade/art/costumes.ts";
import { SPRITES } from "../../../../games/arcade/rules/map.ts";
import { BUILT_IN_MAPS } from "../../../../games/arcade/rules/maps/index.ts";
import { eachActor } from "../../../../games/arcade/view/interpolation.ts";
import { clustersOf, handsOf, keysByCode } from "../../../../games/arcade/view/pads.ts";

const { crossing, breaker, duo } = BUILT_IN_MAPS;
const signs = (clusters) => clusters.map(({ pads }) => pads.map(({ key, sign }) => `${key} ${sign}`));
const steered = (heading, ...inputs) => ({
  components: { heading },
  behaviors: { updates: [], inputs: inputs.map(([key, action, param = 5]) => ({ key, action, param })) },
});

test.each([...SPRITES, undefined])("the sprite %s has frames of one size, which take a colour", (sprite) => {
  const { frames, dye } = costumeOf(sprite);
  expect(new Set(frames.map(({ width, height }) => `${width}x${height}`)).size).toBe(1);
  for (const { pixels } of frames) expect(pixels).toContain(dye.charCodeAt(1));
});

describe("a map's keys", () => {
  test("are labelled by where they lead", () => {
    expect(
      signs(clustersOf([steered(90, ["i", "forward"], ["k", "backward"], ["j", "strife_left", -5])])),
    ).toEqual([["i right", "k left", "j right"]]);
    expect(signs(clustersOf([steered(90, ["t", "forward"], ["f", "left"], ["1", "shoot"])]))).toEqual([
      ["t ahead", "f turnLeft", "1 fire"],
    ]);
  });

  test("are shared between the thumbs, once each", () => {
    const hands = (actors) => signs(handsOf(clustersOf(actors)));
    expect(hands(breaker.actors)).toEqual([["a left"], ["d right"]]);
    expect(hands(crossing.actors)).toEqual([["w up", "s down", "a left", "d right"]]);
    const ship = steered(0, ["w", "forward"], ["a", "left"], ["d", "right"]);
    expect(hands([ship])).toEqual([["a turnLeft", "d turnRight"], ["w ahead"]]);
    expect(hands(duo.actors.slice(-1))).toEqual([["Left left", "Right right"], ["Up fire"]]);
  });

  test("have stand-ins only where there is no doubt", () => {
    const codes = (actors) => Object.fromEntries(keysByCode(clustersOf(actors)));
    expect(codes(breaker.actors)).toEqual({ KeyA: "a", KeyD: "d", ArrowLeft: "a", ArrowRight: "d" });
    expect(codes(duo.actors.slice(-1))).toMatchObject({ KeyA: "Left", Space: "Up", KeyW: "Up" });
    expect(codes(duo.actors)).toEqual({
      KeyA: "a",
      KeyD: "d",
      KeyW: "w",
      ArrowLeft: "Left",
      ArrowRight: "Right",
      ArrowUp: "Up",
    });
  });
});

test("actors glide between frames, but not across a teleport or into another's place", () => {
  const actor = (id, x, more) => ({ id, x, y: 0, heading: 350, ...more });
  const from = { actors: [[actor(1, 0), actor(2, 100), actor(3, 200)]] };
  const to = { actors: [[actor(2, 110, { heading: 10 }), actor(3, 0, { teleportedAt: 7 }), actor(4, 50)]] };
  const places = [];
  eachActor({ from, to, progress: 0.5 }, 0, (_, { x, heading }) => places.push([x, heading]));
  expect(places).toEqual([
    [0, 350],
    [105, 360],
    [200, 350],
  ]);
});
