// The library. Whatever is exported here has to keep working in every later release.
export { Refusal } from './refusal/refusal';
export type { Ball, BallInput } from './scoring/ball';
export type { Frame } from './scoring/frame';
export type { RulesetName } from './scoring/rulesets';
export { Scorecard } from './scoring/scorecard';
export { scoreSheet, type SheetLayout } from './scoring/sheet';
