// Engines round their own sines differently, so ours uses only arithmetic that they all round alike.

const RADIANS_PER_DEGREE = 0.017453292519943295;
/** Enough for the last bit, up to 45 degrees. */
const SERIES_TERMS = 9;

/** Taylor's series in Horner's form: of the cosine from power 0, and of the sine over its angle from 1. */
function series(radians: number, firstPower: 0 | 1): number {
  let sum = 1;
  for (let power = 2 * SERIES_TERMS + firstPower; power > 1; power -= 2)
    sum = 1 - (sum * radians * radians) / (power * (power - 1));
  return sum;
}

function quarterSine(degrees: number): number {
  if (degrees > 45) return series((90 - degrees) * RADIANS_PER_DEGREE, 0);
  const radians = degrees * RADIANS_PER_DEGREE;
  return radians * series(radians, 1);
}

/** The same direction, from 0 up to but not including 360. Never -0, which JSON would not keep. */
export function normalHeading(degrees: number): number {
  const rest = degrees % 360;
  return rest < 0 ? (rest + 360) % 360 : rest + 0;
}

/** Exact at right angles. */
export function sine(degrees: number): number {
  const heading = normalHeading(degrees);
  const half = heading % 180;
  const size = quarterSine(half > 90 ? 180 - half : half);
  return heading > 180 ? 0 - size : size;
}

export const cosine = (degrees: number): number => sine(90 - degrees);
