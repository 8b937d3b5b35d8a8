type Descriptions = Readonly<Record<string, string>>;

const keys: Descriptions = {
  $schema: "Where a code editor finds this schema.",
  version: "The version of the format. Without it, 1.",
  goal: "One line that tells players what to do.",
  game_name: "Ignored.",
  screen: "The field of play. (0, 0) is its middle, and y grows upwards.",
  width: "In pixels.",
  height: "In pixels.",
  color: "A CSS colour name, #rgb or #rrggbb.",
  scoreboard: "How the score is shown.",
  position: "The edge that the score stands at.",
  font: "A font family.",
  lives: "How many times lose_life can happen before the game is lost. Without it, 1.",
  time_limit: "Ends the game after a time.",
  seconds: "How long the game lasts.",
  outcome: "How the game ends when the time is up.",
  actors: "The kinds of thing in the game. One with inputs is played by a person.",
  components: "How it looks, faces and collides.",
  speed: "Ignored. An action's param sets the pace.",
  heading: "In degrees: 0 is up, 90 right, 180 down and 270 left.",
  collision_field:
    "A tenth of the radius within which it hits others, as a rule's actor1. Without it, the size.",
  sprite: "A picture to draw in place of the square.",
  spawn: "When and where it appears.",
  type: "unique keeps one alive. multiple, the default, keeps up to max_num.",
  max_num: "How many may be alive at once.",
  screen_update_count: "Frames between appearances. A frame is 30 ms. Without it, every frame.",
  when: "start: one at each position, never replaced. shot: only when another actor shoots it.",
  positions: "Each one appears at one of these, chosen at random.",
  x: "Pixels to the right of the middle.",
  y: "Pixels above the middle.",
  colors: "Each one takes one of these, chosen at random.",
  behaviors: "What it does. An action applies to every actor of this kind.",
  inputs: "Actions that a key sets off.",
  updates: "Actions that happen on every frame.",
  key: "A letter, a digit, space, Return, Up, Down, Left or Right.",
  action:
    "forward and backward follow the heading, right and left turn, strife_left and strife_right slide along x, and shoot makes an actor.",
  param: "Pixels to move, degrees to turn, or frames between shots.",
  rules: "Checked once a frame, in this order.",
  trigger: "collision: two actors meet. position: an actor passes a line. score: the score is reached.",
  actor1: "The name of the actor that the consequences act on.",
  actor2: "The name of the actor that it meets, which remove_actor removes.",
  x_pos: "The x to compare with.",
  x_cond: "How the actor's x must compare with x_pos.",
  y_pos: "The y to compare with.",
  y_cond: "How the actor's y must compare with y_pos.",
  win_score: "The rule holds from this score up. It wins only if game_won is a consequence.",
  consequences: "What happens, in this order.",
  sound: "The sound to play.",
};

/** A few keys mean several things. Each entry is for the object that has the key it is filed under. */
const beside: Readonly<Record<string, Descriptions>> = {
  screen: { name: "The title of the game." },
  spawn: { name: "What rules call this kind of actor." },
  font: { size: "In points." },
  sprite: { size: "The side of its square, in units of 20 pixels. Without it, 1." },
  action: { actor: "The name of the actor to shoot." },
  trigger: { actor: "The older name of actor1." },
};

/** What a code editor shows for each key of a map. */
export const mapSchemaText = {
  title: "Moulin arcade map",
  description: "An arcade game in one file, in the format of Padloper with Moulin's optional keys.",
  keysOf: (siblings: readonly string[]): Descriptions =>
    Object.assign({ name: "What happens.", ...keys }, ...siblings.map((key) => beside[key])),
};
