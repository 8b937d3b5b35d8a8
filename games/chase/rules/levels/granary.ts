// Our own levels, in the ESIR format, in the order of play.

/** Rings within rings, and two ghosts: room to learn. */
const THRESHING_FLOOR = `
###############
#+ooooooooooo+#
#o####o#o####o#
#o#ooooooooo#o#
#o#o### ###o#o#
#ooo##F F##ooo#
#o#o#######o#o#
#o#ooooooooo#o#
#o###o###o###o#
#ooo#ooooo#ooo#
#o#o###o###o#o#
#+ooo  P  ooo+#
###############
`;

/** Long shelves with few ways off them, and the first tunnel. */
const APPLE_LOFT = `
#################
#ooooooo#ooooooo#
#+#####o#o#####+#
#ooooooooooooooo#
###o### # ###o###
###o##F F F##o###
###o#########o###
   ooooooooooo
###o###o#o###o###
#ooooooo#ooooooo#
#o#####o#o#####o#
#ooo#ooooooo#ooo#
#o#o#o#####o#o#o#
#+oooo  P  oooo+#
#################
`;

/** Four round stones to run about, and a chute from top to bottom. */
const MILLSTONES = `
######### #########
##ooooo## ##ooooo##
#oo###ooooooo###oo#
#+#####o###o#####+#
#oo###ooooooo###oo#
##oo#oo## ##oo#oo##
###ooo##F F##ooo###
#ooo#o##F F##o#ooo#
#o###o#######o###o#
#ooo#ooooooooo#ooo#
###ooo###o###ooo###
##oo#oo##o##oo#oo##
#oo###ooooooo###oo#
#+#####o###o#####+#
#oo###oo P oo###oo#
##ooooo## ##ooooo##
######### #########
`;

/** Vaults whose lanterns stand in dead ends, and two tunnels. */
const CHEESE_CELLAR = `
###################
#ooooo#ooooo#ooooo#
#o#+#o#o###o#o#+#o#
#o###ooooooooo###o#
#ooo#o###o###o#ooo#
###o#ooo#o#ooo#o###
   ooo#ooooo#ooo
###o##### #####o###
#ooooo##F F##ooooo#
#o###o##F F##o###o#
#ooooo#######ooooo#
###o#ooooooooo#o###
   ooo#o###o#ooo
###o###ooooo###o###
#ooooo###o###ooooo#
#o###ooooooooo###o#
#o#+#o### ###o#+#o#
#ooooo   P   ooooo#
###################
`;

/** Tall shafts. The mice start in the middle, and a ghost comes from every corner. */
const SACK_HOIST = `
##### ######### #####
#F  # #ooooooo# #  F#
### #o#o##o##o#o# ###
#ooooooo#ooo#ooooooo#
#o#o#o#o#o#o#o#o#o#o#
#o#o#o#ooo#ooo#o#o#o#
#+#ooo#o#####o#ooo#+#
#o#o#o#ooooooo#o#o#o#
#o#o#o#o## ##o#o#o#o#
#ooo#ooo  P  ooo#ooo#
#o#o#o#o## ##o#o#o#o#
#o#o#o#ooooooo#o#o#o#
#+#ooo#o#####o#ooo#+#
#o#o#o#ooo#ooo#o#o#o#
#o#o#o#o#o#o#o#o#o#o#
#ooooooo#ooo#ooooooo#
### #o#o##o##o#o# ###
#F  # #ooooooo# #  F#
##### ######### #####
`;

/** Stairs under the roof, five ghosts, and one lantern at the very top. */
const HAUNTED_ATTIC = `
#######################
#########ooooo#########
#######ooo#+#ooo#######
#####ooo#ooooo#ooo#####
###ooo#ooo###ooo#ooo###
#ooo#ooo#ooooo#ooo#ooo#
#o###o#####o#####o###o#
#+oooooo#ooooo#oooooo+#
###o###o## # ##o###o###
   o#ooo#F F F#ooo#o
###o#o###F   F###o#o###
#ooooo###########ooooo#
#o###ooooooooooooo###o#
#ooo#o###o###o###o#ooo#
###o#ooo#ooooo#ooo#o###
   ooo#o###o###o#ooo
###o###ooooooooo###o###
#ooooo#o###o###o#ooooo#
#o###ooo###o###ooo###o#
#+oooo#oo  P  oo#oooo+#
#######################
`;

export const LEVEL_TEXTS = {
  "threshing-floor": THRESHING_FLOOR,
  "apple-loft": APPLE_LOFT,
  millstones: MILLSTONES,
  "cheese-cellar": CHEESE_CELLAR,
  "sack-hoist": SACK_HOIST,
  "haunted-attic": HAUNTED_ATTIC,
};

export type LevelId = keyof typeof LEVEL_TEXTS;
