// A `{name}` in a sentence is where a field stands. A translation may put the fields in any order.

import { inSentence, type Question, type Sparse } from "moulin/game/text";
import { count } from "moulin/game/text/en";
import type { Consequence } from "../../rules/map.ts";
import type { KeyNames } from "../keys.ts";

interface ListText {
  readonly add: string;
  row(number: number): string;
  remove(number: number): string;
}

const list = (add: string, noun: string): ListText => ({
  add,
  row: (number) => `${noun} ${number}`,
  remove: (number) => `Remove ${noun.toLowerCase()} ${number}`,
});

const game = {
  about: "Your game",
  name: "It is called {name}",
  goal: "Players are told: {goal}",
  goalExample: "Catch ten apples!",
  ending: "Lives and time",
  lives: "Lives to start with: {lives}",
  timed: "The game {outcome} after {seconds} seconds.",
  untimed: "The game {outcome}",
  outcomes: { none: "has no time limit", lost: "is lost", won: "is won" },
  look: "Screen",
  screen: "It is {width} pixels wide and {height} high, in {colour}",
  scoreboard: "The score is at the {position} in {font} of size {size} in {colour}",
  positions: { top: "top", bottom: "bottom" },
  labels: {
    name: "Name of the game",
    goal: "Goal",
    lives: "Lives",
    outcome: "When time runs out",
    seconds: "Time limit in seconds",
    width: "Screen width",
    height: "Screen height",
    ground: "Screen colour",
    position: "Place of the score",
    font: "Font of the score",
    size: "Size of the score",
    ink: "Colour of the score",
  },
};

const actor = {
  add: "Add an actor",
  remove: (rules: number) =>
    rules === 0 ? "Delete this actor" : `Delete this actor and its ${count(rules, "rule")}`,
  title: "What it is",
  name: "It is called {name}",
  taken: "Another actor has that name.",
  look: "It looks like {sprite} of size {size}",
  heading: "It faces {heading} degrees: 0 is up, 90 right, 180 down.",
  reach: "It touches things within a reach of {reach}",
  units: "Size 1 is 20 pixels wide. Reach 1 is 10 pixels, from middle to middle.",
  walls: "It stops at the edges of the screen",
  colours: list("Add a colour", "Colour"),
  sprites: {
    square: "a square",
    knight: "a knight",
    mouse: "a mouse",
    spook: "a spook",
    sheep: "a sheep",
    frog: "a frog",
    bird: "a bird",
    cart: "a cart",
    boat: "a boat",
    barrel: "a barrel",
    boulder: "a boulder",
    ball: "a ball",
    brick: "a brick",
    plank: "a plank",
    basket: "a basket",
    apple: "an apple",
    coin: "a coin",
    heart: "a heart",
    star: "a star",
    arrow: "an arrow",
    bomb: "a bomb",
    tree: "a tree",
    flag: "a flag",
  },
  labels: {
    name: "Name of the actor",
    sprite: "Picture",
    size: "Size",
    colour: "Colour",
    heading: "Heading in degrees",
    reach: "Reach",
  },
};

const behaviour = {
  title: "What it does",
  input: "When {button} is pressed, {action}",
  update: "On every frame, {action}",
  move: "{action} by {amount}",
  turn: "{action} by {amount} degrees",
  shoot: "{action} {actor} at most once in {amount} frames",
  inputs: list("Add a key", "Key"),
  updates: list("Add a move of its own", "Own move"),
  actions: {
    forward: "move forward",
    backward: "move back",
    strife_left: "slide left",
    strife_right: "slide right",
    left: "turn left",
    right: "turn right",
    shoot: "shoot",
  },
  keys: { space: "Space", Return: "Enter", Up: "Up", Down: "Down", Left: "Left", Right: "Right" } as KeyNames,
  labels: {
    key: "Key",
    action: "Action",
    amount: "Amount",
    shot: "What it shoots",
    reload: "Frames between shots",
  },
};

const spawn = {
  title: "Where it appears",
  arrivals: {
    unique: "one at a time",
    multiple: "again and again",
    start: "at the start",
    shot: "when it is shot",
  },
  sentences: (period: number) => ({
    unique: `It appears {arrival} after waiting up to {period} ${period === 1 ? "frame" : "frames"}.`,
    multiple: `It appears {arrival} every {period} ${period === 1 ? "frame" : "frames"}, up to {most} at once.`,
    start: "It appears {arrival} on every point.",
    shot: "It appears {arrival} up to {most} at once.",
  }),
  hints: {
    unique: "It picks one of its points, and comes back if it is removed. A second has 33 frames.",
    multiple: "Each picks one of the points. A second has 33 frames.",
    start: "Those that are removed do not come back.",
    shot: "Give another actor the action “shoot”.",
  },
  count: (points: number) => count(points, "spawn point"),
  point: "x {x} y {y}",
  points: list("Add a point", "Point"),
  labels: {
    arrival: "How it appears",
    period: "Frames between appearances",
    most: "Most at once",
    x: "x",
    y: "y",
  },
};

const rule = {
  none: "Rules say how to score, win and lose. Add your first.",
  order:
    "Rules are checked in order, on every frame. The middle of the screen is x 0, y 0, and y grows upwards.",
  repeats: (cure: string) => `One touch will score many times. To score once, also “${cure}”.`,
  outOfReach: (most: number) =>
    most === 0 ? "No rule scores a point yet." : `Only ${count(most, "point")} can be scored in this game.`,
  rules: list("Add a rule", "Rule"),
  consequences: list("And also…", "Effect"),
  triggers: { collision: "touches", position: "is", score: "the score reaches" },
  sentences: {
    collision: "When {first} {trigger} {second}",
    position: "When {first} {trigger} {y} and {x}",
    score: "When {trigger} {score}",
  },
  axis: "{condition} {position}",
  conditions: {
    x: { greater: "right of", lesser: "left of", equals: "exactly at x", any: "anywhere across" },
    y: { greater: "above", lesser: "below", equals: "exactly at y", any: "at any height" },
  },
  effects: (first: string, second: string): Record<Consequence["name"], string> => ({
    point: "score a point",
    remove_actor: `remove the ${first === second ? "other " : ""}${second}`,
    remove_self: `remove the ${first}`,
    bounce_x: `bounce the ${first} sideways`,
    bounce_y: `bounce the ${first} up or down`,
    move_to: `send the ${first}`,
    set_heading: `turn the ${first}`,
    sound: "play the sound",
    lose_life: "lose a life",
    game_won: "win the game",
    game_over: "lose the game",
  }),
  plain: "{effect}",
  details: {
    move_to: "{effect} to {point}",
    set_heading: "{effect} to face {heading} degrees",
    sound: "{effect} {sound}",
  } as Sparse<Record<"move_to" | "set_heading" | "sound", string>, Consequence["name"]>,
  sounds: {
    blip: "blip",
    coin: "coin",
    bounce: "bounce",
    shoot: "shot",
    hit: "hit",
    explode: "explosion",
    jump: "jump",
    fanfare: "fanfare",
  },
  labels: {
    trigger: "What happens",
    first: "Actor",
    second: "Other actor",
    score: "Score",
    effect: "Effect",
    sound: "Sound",
    condition: { x: "Where across", y: "At what height" },
    position: { x: "x", y: "y" },
  },
};

export const workshopText = {
  title: "Workshop",
  close: "Back to the lobby",
  undo: "Undo",
  redo: "Redo",
  tabs: { game: "Game", actors: "Actors", rules: "Rules", json: "JSON" },
  hasProblems: "has a problem",
  copied: "Another tab changed this draft, so you are working on a copy. Both are under Drafts.",
  unsaved:
    "This browser cannot keep your draft: its storage is full or turned off. Use Share to export it before you leave.",
  starter: {
    name: "My game",
    player: "player",
    template: "A blank field",
    copyOf: (name: string): string => `My ${name}`,
    /** What an actor of a built-in map is called in a copy of it. The maps are written in English. */
    actorName: (name: string): string => name,
  },
  steps: {
    title: "First steps",
    close: "Hide the first steps",
    count: (step: number, steps: number) => `${step}/${steps}`,
    advice: {
      actor: "Your knight can already walk. Give it something to collect.",
      touch: "Drag the apples about. Then say what a touch does.",
      win: "Each touch scores a point. Now say how to win.",
      test: "That is a game! Press Test to play it.",
      name: "Make it yours: give it a name and a goal.",
      share: "Press Share to play it with your friends.",
    },
    buttons: { actor: "Add apples", touch: "Add the rule", win: "Add a win", name: "Name it" },
    goal: "Pick all the apples!",
  },
  fields: {
    range: (min: number, max: number) => `Use a number from ${min} to ${max}.`,
    wholeRange: (min: number, max: number) => `Use a whole number from ${min} to ${max}.`,
    now: (value: string) => `It is now ${inSentence(value)}.`,
    nameless: "It needs a name.",
  },
  game,
  actor,
  behaviour,
  spawn,
  rule,
  json: {
    label: "The map as JSON",
    good: "The forms and this text are in step.",
    apart: "The JSON has a mistake. The forms wait, with the last good map, until you mend it.",
    discard: "Go back to the forms’ map",
  },
  preview: {
    label: "Preview",
    test: "Test",
    stop: "Stop",
    restart: "Restart",
    add: "Add a spawn point",
    remove: "Remove the spawn point",
    hint: (name: string) => `Drag to place ${inSentence(name)}`,
    point: (name: string, number: number, x: number, y: number) => `${name}, point ${number}: x ${x}, y ${y}`,
    failed: "The preview cannot be drawn in this browser.",
  },
  drafts: {
    title: "Drafts",
    templates: "Start a new game from",
    date: (date: Date) => date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" }),
    welcome: "Make your first game on a blank field, step by step. Or change one of ours.",
    yours: "Your drafts",
    unreadable: (drafts: number) =>
      `${count(drafts, "draft")} cannot be read by this version of Moulin, and will be left alone.`,
    remove: (name: string) => `Delete ${name}`,
    confirm: (name: string): Question => ({
      title: "Delete this draft?",
      warning: `“${inSentence(name)}” cannot be brought back. What you have published stays.`,
      yes: "Delete",
    }),
    import: "Import a map",
    pasted: "Paste a map here",
    open: "Open as a draft",
  },
  share: {
    title: "Share",
    mendFirst: "Mend the map’s problems before you play or publish it.",
    play: "Play in the lobby",
    hostOnly: "Only the host chooses the lobby’s map. Publish yours, and they can pick it.",
    hostElsewhere: "Only the host chooses the lobby’s map. To have yours played, send them a copy.",
    publish: "Publish",
    aboutGuests:
      "Publishing puts your game in the library that guests share. People who come from Discord have their own.",
    nameTaken: (name: string) => ({
      title: `Replace “${inSentence(name)}”?`,
      warning:
        "You have already published a game under this name, and this one would take its place. To keep both, cancel, and give this one another name under Game.",
      yes: "Yes, replace it",
    }),
    aboutPublishing: "Publishing puts your game in the library, for everyone here to play.",
    published: (name: string, version: number) =>
      `“${inSentence(name)}” is published as version ${version}. A version never changes: publish again to make the next.`,
    inLibrary: "The Library now offers it.",
    inDiscord: "The Library now offers it, and so does “/play map:” in Discord.",
    export: "Keep a copy",
  },
};
