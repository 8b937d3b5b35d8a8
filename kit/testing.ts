// `moulin/game/testing`: plays a game's rules with no server, under any test runner.
export { type ContractOptions, checkContract } from "../shared/kit/contract-test.ts";
export { type MatchOptions, startMatch, type TestMatch } from "../shared/kit/test-match.ts";
