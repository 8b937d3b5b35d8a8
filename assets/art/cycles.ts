export const CYCLE_FRAMES = 6;

/** Water, wheat and flames move by colour cycling: such a pixel shows these colours in turn. */
export const cycles = {
  deepWave: "DDdadD",
  deepWaveTip: "DDDdDD",
  wave: "ddaAad",
  surf: "wfAAAA",
  swell: "Aaaaaa",
  ripple: "fAaaaa",
  current: "Aadddd",
  wheatEar: "SSyyyy",
  wheatStalk: "yYYYYY",
};
