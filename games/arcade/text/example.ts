export const exampleMap = (name: string): string => `{
  "name": "${name}",
  "screen": { "width": 600, "height": 600, "color": "darkgreen" },
  "actors": [
    {
      "name": "basket",
      "components": { "size": 3, "sprite": "basket" },
      "spawn": { "type": "unique", "positions": [{ "x": 0, "y": -240 }], "colors": ["tan"] },
      "behaviors": {
        "inputs": [
          { "key": "a", "action": "strife_left", "param": 12 },
          { "key": "d", "action": "strife_right", "param": 12 }
        ]
      }
    },
    {
      "name": "apple",
      "components": { "size": 2, "heading": 180, "sprite": "apple" },
      "spawn": {
        "max_num": 5,
        "screen_update_count": 40,
        "positions": [{ "x": -180, "y": 320 }, { "x": 0, "y": 320 }, { "x": 180, "y": 320 }],
        "colors": ["red"]
      },
      "behaviors": { "updates": [{ "action": "forward", "param": 6 }] }
    }
  ],
  "rules": [
    {
      "trigger": "collision",
      "actor1": "basket",
      "actor2": "apple",
      "consequences": [{ "name": "point" }, { "name": "remove_actor" }]
    },
    { "trigger": "score", "win_score": 10, "consequences": [{ "name": "game_won" }] }
  ]
}
`;
