// Each is outlined when it is drawn, which makes it 16 pixels square.

const cheer = `
  ..wyyyyyyyyY..
  yywyyyyyyyyYYY
  y.wyyywyyyyY.Y
  y.wyywwwyyyY.Y
  y.yyyywyyyyY.Y
  .yyyyyyyyyYYY.
  ...yyyyyyYY...
  ....yyyyYY....
  ......yY......
  ......yY......
  .....yyYY.....
  ...tttttttb...
  ...tbSSSSbb...
  ...bbbbbbbb...`;

const laugh = `
  ....yyyyyy....
  ..yywwyyyyyy..
  .yywyyyyyyyyy.
  .yykyyyyyykyy.
  yyyykyyyykyyyY
  yykkyyyyyykkyY
  yoyyyyyyyyyyoY
  yykkkkkkkkkkyY
  yykwwwwwwwwkyY
  yyykRRRRRRkyYY
  .yyykRppRkyyY.
  .YyyykkkkyyYY.
  ..YYyyyyyYYY..
  ....YYYYYY....`;

const wow = `
  ....yyyyyy....
  ..yywwyyyyyy..
  .yyyyyyyyyyyy.
  .ywwwyyyywwwy.
  yywkkyyyykkwyY
  yywkkyyyykkwyY
  yywwwyyyywwwyY
  yyyyyykkyyyyyY
  yyyyykRRkyyyyY
  yyyyykRRkyyyYY
  .yyyykppkyyyY.
  .YyyyykkyyyYY.
  ..YYyyyyyYYY..
  ....YYYYYY....`;

const cry = `
  ....yyyyyy....
  ..yywwyyyyyy..
  .yyyykyykyyyy.
  .yykkyyyykkyy.
  yyyyyyyyyyyyyY
  yykkkyyyykkkyY
  yyfAyyyyyyfAyY
  yyAayyyyyyAayY
  yyAayykkyyAayY
  yyAaykRRkyAaYY
  .yAaykkkkyAaY.
  .YAayyyyyyAaY.
  .fAaYyyyyYAaf.
  AAaaYYYYYYAaaA`;

const heart = `
  ..............
  ..rrr....rrr..
  .rpprr..rrrrr.
  rpwprrrrrrrrrR
  rpprrrrrrrrrrR
  rprrrrrrrrrrrR
  rrrrrrrrrrrrRR
  .rrrrrrrrrrrR.
  ..rrrrrrrrrR..
  ...rrrrrrRR...
  ....rrrrRR....
  .....rrRR.....
  ......RR......
  ..............`;

const fire = `
  ......r.......
  ......rr......
  .....rrrr..r..
  ..r..rorr..r..
  ..r.rroorr.rr.
  .rrrroooorrrr.
  .rrroooyoorrr.
  rrroooyyooorrR
  rrooyyyyyoorrR
  rrooyywwyyoorR
  rrooywwwwyoorR
  .rroywwwwyorR.
  ..rroywwyorR..
  ....rooooR....`;

export const emotes = { cheer, laugh, wow, cry, heart, fire };
