// `moulin/game/picture`: for the picture of a finish, which the server draws.
export { type Finish, lastState } from "../server/pictures/finish.ts";
export { blend, emptyRaster, lay, layCentred, type Raster, rasterOf } from "../server/pictures/raster.ts";
