export const EXAMPLE_LEVEL = [
  "###########",
  "#Poooooooo#",
  "#o###o###o#",
  "#o#+ooo+#o#",
  "#o###o###o#",
  "#ooooooooF#",
  "###########",
  "",
].join("\n");
