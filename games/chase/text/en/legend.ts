export const ESIR_KEY = "# wall, o grain, + lantern, P start, F spook";

export const BERKELEY_KEY = "% wall, . grain, o lantern, P start, G spook";
