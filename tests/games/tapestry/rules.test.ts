import { checkContract, startMatch } from "moulin/game/testing";
import { describe, expect, test } from "vitest";
import game from "../../../games/tapestry/game.ts";
import { CELLS, packed, stitchesOf, unpacked } from "../../../games/tapestry/rules/canvas.ts";
import { beginPicture, cellAt, line, pictureOf, playThrough, waitOut } from "../../support/tapestry.ts";

const refusal = (reason) => expect.objectContaining({ reason });
const scores = ({ state }) => state.players.map(({ score }) => score);

test("it keeps the kit's contract", () => {
  const actions = [["choose", 1], ["stitch", line()], ["undo"], ["skip"], ["guess", { text: "cat" }]];
  expect(() => checkContract(game, { actions })).not.toThrow();
});

describe("a guess", () => {
  test.each([
    ["Île flottante", "  ile-FLOTTANTE ", "right"],
    ["hot-air balloon", "hotairballoon", "right"],
    ["œuf", "oeuf", "right"],
    ["pão", "pa\u0303o", "right"],
    ["castle", "castel", "near"],
    ["castle", "castles", "right"],
    ["castle", "a castle", "right"],
    ["étoile", "l’étoile", "right"],
    ["giraffe", "giraf", "near"],
    ["penguin", "a pengin", "near"],
    ["balloon", "baloons", "near"],
    ["ice cream", "cream ice", "near"],
    ["castle", "is it a castle?", "near"],
    ["butterfly", "buterflie", "wrong"],
    ["butterfly", "buterfli", "near"],
    ["castle", "candle", "wrong"],
    ["castle", "???", "wrong"],
  ])("of %s as %j is %s", (word, text, verdict) => {
    const { match } = pictureOf(word);
    match.act(0, "guess", { text });
    expect(match.view(0).guesses).toMatchObject([{ seat: 0, verdict }]);
  });

  test("is shown to all if wrong, to its guesser if near, and to nobody if right", () => {
    const { match } = pictureOf("castle");
    for (const text of ["<b>tower</b>", "castel", "Castle"]) match.act(0, "guess", { text });
    const texts = (seat) => match.view(seat).guesses.map(({ text }) => text);
    expect(texts(0)).toEqual(["<b>tower</b>", "castel", ""]);
    for (const seat of [1, 2, null]) expect(texts(seat)).toEqual(["<b>tower</b>", ""]);
    expect([0, 1, 2, null].map((seat) => match.view(seat).word)).toEqual([
      "castle",
      "castle",
      undefined,
      undefined,
    ]);
    for (const seat of [0, 1])
      expect(() => match.act(seat, "guess", { text: "a fort" })).toThrow(refusal("already-known"));
  });

  test("earns more the sooner it comes, and earns its drawer a share", () => {
    const { match } = pictureOf("castle");
    match.act(0, "guess", { text: "castle" });
    expect(scores(match)).toEqual([100, 40, 0]);
    match.wait(match.state.phaseMs / 2);
    match.act(2, "guess", { text: "castle" });
    expect(scores(match)).toEqual([100, 80, 70]);
    expect(match.view(null)).toMatchObject({ phase: "showing", outcome: "guessed", word: "castle" });
  });

  test("is limited in length and in rate", () => {
    const { match } = pictureOf("castle");
    expect(() => match.act(0, "guess", { text: "x".repeat(41) })).toThrow(refusal("too-long"));
    for (const text of "abcde") match.act(0, "guess", { text });
    expect(() => match.act(0, "guess", { text: "f" })).toThrow(refusal("too-fast"));
    match.wait(1000);
    match.act(0, "guess", { text: "castle" });
    expect(match.state.players[0].hasGuessed).toBe(true);
  });
});

test("letters are revealed as time runs, and most stay hidden", () => {
  const { match } = pictureOf("hot-air balloon");
  expect(match.view(0).hint).toBe("___-___ _______");
  const hiddenAfter = (ms) => {
    match.wait(ms);
    return match.view(0).hint.match(/_/g).length;
  };
  expect([15_000, 1000, 14_000, 14_999].map(hiddenAfter)).toEqual([13, 12, 10, 8]);
  expect("hot-air balloon").toMatch(new RegExp(match.view(0).hint.replaceAll("_", ".")));
});

describe("the canvas", () => {
  const count = (marks, thread) => stitchesOf(marks).filter((each) => each === thread).length;
  const diamond = line(1, {
    cells: [cellAt(10, 5), cellAt(15, 10), cellAt(10, 15), cellAt(5, 10), cellAt(10, 5)],
  });

  test("holds a fill inside a fine outline, and is wiped by the eraser and by clear", () => {
    const filled = [diamond, line(2, { tool: "fill", thread: 5, cells: [cellAt(10, 10)] })];
    expect([count(filled, 3), count(filled, 5)]).toEqual([20, 41]);
    expect(count([...filled, line(3, { tool: "thick", thread: 0, cells: [cellAt(10, 10)] })], 5)).toBe(4);
    expect(count([...filled, line(3, { tool: "clear" })], 0)).toBe(CELLS);
    expect(unpacked(packed(stitchesOf(filled)))).toEqual(stitchesOf(filled));
  });

  test("does not wrap a brush round its edge", () => {
    expect(count([line(1, { tool: "thick", cells: [cellAt(79, 0)] })], 3)).toBe(13);
  });

  test("joins the parts of a stroke, undoes it whole, and takes only the drawer's", () => {
    const { match, drawer } = pictureOf("castle");
    for (const cell of [1, 2]) match.act(drawer, "stitch", line(2, { cells: [cell] }));
    expect(match.view(0).marks.at(-1).cells).toEqual([1, 2]);
    match.act(drawer, "undo");
    expect(match.view(0).marks).toEqual([line()]);
    expect(() => match.act(0, "stitch", line())).toThrow(refusal("not-your-turn"));
    expect(() => match.act(drawer, "stitch", line(3, { cells: [CELLS] }))).toThrow(refusal("bad-payload"));
  });

  test("runs out of thread before a view outgrows its limit", () => {
    const { match, drawer } = pictureOf("castle");
    const scribble = () => match.act(drawer, "stitch", line(2, { cells: Array(700).fill(CELLS - 1) }));
    for (let part = 0; part < 11; part++) scribble();
    expect(scribble).toThrow(refusal("out-of-thread"));
  });
});

describe("turns", () => {
  test.each([2, 3, 4, 5, 6, 25])("among %i take about five minutes, and are shared evenly", (seats) => {
    const match = startMatch(game, { seats });
    const drawers = playThrough(match).map(({ drawer }) => drawer);
    const counts = [...Array(seats).keys()].map((seat) => drawers.filter((each) => each === seat).length);
    expect(Math.max(...counts) - Math.min(...counts)).toBe(seats > 6 ? 1 : 0);
    expect(match.now).toBe(300_000);
  });

  test("in an evening, everyone draws before anyone draws again, and no word comes twice", () => {
    const turns = [];
    let memory = {};
    for (let seed = 1; seed <= 20; seed++) {
      const match = startMatch(game, { seats: 25, seed, memory });
      turns.push(...playThrough(match));
      ({ memory } = match.result);
    }
    expect(new Set(turns.slice(0, 25).map(({ drawer }) => drawer)).size).toBe(25);
    expect(new Set(turns.map(({ word }) => word)).size).toBe(120);
  });

  test("a short list is used up before any of it comes again", () => {
    const words = playThrough(startMatch(game, { file: "ant\nbee\ncow\n" })).map(({ word }) => word);
    expect(words.slice(0, 3).toSorted()).toEqual(["ant", "bee", "cow"]);
    expect(words.slice(3)).toEqual(words.slice(0, 3));
  });

  test("a drawer who does nothing is passed over, and not asked again while others are awake", () => {
    const match = startMatch(game, { seats: 3 });
    const { drawer } = match.state;
    match.wait(15_000);
    expect(match.state).toMatchObject({ outcome: "idle", gallery: [] });
    waitOut(match);
    expect(playThrough(match).map((turn) => turn.drawer)).not.toContain(drawer);
  });

  test("clearing an empty canvas is not drawing", () => {
    const match = startMatch(game);
    match.act(match.state.drawer, "choose", 0);
    match.act(match.state.drawer, "stitch", line(1, { tool: "clear" }));
    match.wait(12_000);
    expect(match.state.outcome).toBe("idle");
  });

  test("a drawer who leaves ends the turn, and the last but one to leave ends the match", () => {
    const { match } = pictureOf("castle");
    match.leave(1);
    expect(match.state.outcome).toBe("left");
    waitOut(match);
    match.leave(2);
    waitOut(match);
    expect(match.result).not.toBeNull();
  });

  test("a latecomer sees the drawing so far, and can guess", () => {
    const { match } = pictureOf("castle");
    match.join();
    expect(match.view(3)).toMatchObject({ marks: [line()], hint: "______" });
    match.act(3, "guess", { text: "castle" });
    expect(scores(match)[3]).toBe(100);
  });

  test("only the host can skip, which wipes the drawing and its points, and bars its drawer", () => {
    const { match } = pictureOf("castle");
    match.act(2, "guess", { text: "castle" });
    expect(() => match.act(2, "skip")).toThrow(refusal("not-the-host"));
    match.act(0, "skip");
    expect(match.view(null)).toMatchObject({ outcome: "skipped", marks: [], gallery: [] });
    expect(scores(match)).toEqual([0, 0, 0]);
    waitOut(match);
    expect(playThrough(match).map(({ drawer }) => drawer)).not.toContain(1);
  });

  test("each picture goes to the gallery, and from there to the card's tapestry", () => {
    const match = startMatch(game);
    const { drawer, word } = beginPicture(match);
    const blank = game.picture(match.state);
    waitOut(match);
    expect(match.view(null).gallery).toEqual([
      { turn: 1, seat: drawer, title: word, stitches: "A810D11A3979" },
    ]);
    expect(game.picture(match.state).pixels).not.toEqual(blank.pixels);
    waitOut(match);
    playThrough(match);
    expect(game.picture(match.state)).toMatchObject({ width: 351, height: 394 });
  });
});
