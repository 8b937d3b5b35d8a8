/** The oldest browsers that Moulin runs in, as a bundler's targets. activity/index.html names them to older ones. */
export const BROWSERS = ["chrome110", "safari16", "ios16", "firefox125"];
