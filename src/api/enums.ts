import { registerEnumType } from 'type-graphql';
import type * as caller from '../app/access/caller';
import type { ScoreSource } from '../app/records/list';
import type { EquipmentStatus } from '../equipment/health';
import type { ReadingOutcome } from '../equipment/reading';
import type * as event from '../game/event';
import type * as game from '../game/game';
import type { CallReason } from '../game/visit';
import type { Use } from '../league/roster/headings';
import type { PlaceKind } from '../match/places';
import type { MatchStatus } from '../match/recap';
import type { HandicapMethod } from '../match/rules';
import { RULESET_NAMES, RULESETS } from '../scoring/rulesets';
import type { SheetLayout } from '../scoring/sheet';
import type { StageKind } from '../tournament/tournament';

export const RulesetEnum = describedEnum(
  'Ruleset',
  'How a game is scored.',
  Object.fromEntries(RULESET_NAMES.map((name) => [name, RULESETS[name].description])),
);

export const GameStatusEnum = describedEnum<game.GameStatus>('GameStatus', 'Where a game stands.', {
  IN_PROGRESS: 'Somebody has a ball left to bowl.',
  COMPLETE: 'No bowler has a ball left to bowl.',
  STOPPED: 'Cut short by `stopGame`.',
});

export const BowlerStatusEnum = describedEnum<event.BowlerStatus>(
  'BowlerStatus',
  'Whether a bowler takes their turns.',
  {
    ACTIVE: 'Bowls in turn.',
    SKIPPED: 'Passed over while an active bowler can bowl. Up until caught up once active again.',
    WITHDRAWN: 'Has left, or was scored on paper: keeps the score so far and bowls no more.',
  },
);

export const GameEventKindEnum = describedEnum<event.Change['kind']>(
  'GameEventKind',
  'What a change did.',
  {
    GAME_CREATED: 'The game was started.',
    BALL_ROLLED: 'A ball was recorded.',
    FRAME_CORRECTED: "A frame's balls were replaced.",
    UNDONE: 'An earlier change was taken back.',
    BOWLER_ADDED: 'A bowler joined.',
    BOWLER_UPDATED:
      "A bowler's name, handicap, status, player, no-tap, rotation or position changed.",
    BOWLER_REMOVED: 'A bowler was removed, with their score.',
    GAME_MOVED: 'The game went to another lane.',
    GAME_STOPPED: 'The game was cut short, or its match or stage was reset.',
    GAME_RESUMED: 'Its match or stage took the stopped game up again.',
    LANE_CLEARED: 'The game, being over, was taken off its lane.',
    BOWLER_ERASED: "A bowler's names were erased from the game and its history.",
  },
);

export const RoleEnum = describedEnum<caller.Role>('Role', 'What a token allows.', {
  VIEWER: 'May read everything but `tokens`, `changes`, `backups` and `laneUse`.',
  SCORER: 'Scores one lane, one visit or one game.',
  DESK: 'May do all that the staff token may, except issue or revoke DESK tokens.',
  PLAYER:
    "A player's own pass: reads and adds to their record, makes it public, signs in another phone, and renames or erases them.",
  PINSETTER:
    "A lane's sensors: reports readings, balls and its own health. With a `lane`, only on that lane's pair.",
  COUNTER:
    "Reads as a VIEWER does, runs lanes and open play, and starts and moves matches and stages. Changes no competition's scores or set-up.",
  ORGANISER:
    'Runs one league or one tournament, but may not delete it or see private players outside it.',
});

export const ReadingOutcomeEnum = describedEnum<ReadingOutcome>(
  'ReadingOutcome',
  'What became of a reading. None is an error.',
  {
    SCORED: 'It is on the sheet, for whoever was up on the lane.',
    DOUBLE: 'It was thrown within 3 seconds of the last reading that was no double.',
    CLOSED: 'It was thrown while the lane was out of order.',
    PRACTICE: 'It was thrown during practice.',
    OVERTAKEN: "A person has changed the lane's turn since it was thrown. It is set aside.",
    NOBODY_UP: 'Nobody is up, or their game came onto the lane after the throw. It is set aside.',
  },
);

export const EquipmentStatusEnum = describedEnum<EquipmentStatus>(
  'EquipmentStatus',
  "How a lane's equipment is.",
  {
    ONLINE: 'It has reported in the last 30 seconds, with no fault.',
    FAULT: 'It has reported a fault.',
    SILENT: 'It has not reported for 30 seconds.',
  },
);

export const CallReasonEnum = describedEnum<CallReason>(
  'CallReason',
  'Why a lane wants the desk.',
  {
    PINS: 'Pins are down, stuck or missing.',
    BALL_RETURN: 'A ball has not come back.',
    SCORING: 'The sheet needs help.',
    SERVICE: 'Anything else, such as food or drink.',
  },
);

export const ScoreSourceEnum = describedEnum<ScoreSource>(
  'ScoreSource',
  "Where a player's score comes from.",
  {
    LANES: 'A card that was scored here, ball by ball.',
    PAPER: 'It was entered for a match or a stage, in place of any card.',
    OWN: '`recordScores`: the player says that they bowled it elsewhere.',
  },
);

export const SpeedUnitEnum = describedEnum('SpeedUnit', 'How the screens show a speed.', {
  MPH: 'Miles an hour.',
  KMH: 'Kilometres an hour.',
});

export const MatchStatusEnum = describedEnum<MatchStatus>(
  'MatchStatus',
  'Where a match, a stage or a duel stands.',
  {
    SCHEDULED: 'No game has been started, no score entered and no side forfeited.',
    IN_PROGRESS: 'It has begun, and is not complete.',
    COMPLETE: 'Every score is final, or every duel has a winner. A correction can take it back.',
  },
);

export const StageKindEnum = describedEnum<StageKind>('StageKind', 'How a stage is bowled.', {
  BLOCK: 'Everyone bowls the same number of games, and pins rank them.',
  BRACKET: 'A knockout in the standard draw, with byes for the best seeds.',
  STEPLADDER: 'The last two seeds meet, and each winner meets the next seed up.',
});

export const PlaceKindEnum = describedEnum<PlaceKind>(
  'PlaceKind',
  "Where a place's pins come from.",
  {
    PENDING: 'Nothing yet, or in a stopped game that is still to be taken up, so 0.',
    BOWLING: 'Its bowler has a ball left: the score so far.',
    BOWLED: 'A complete scorecard.',
    ENTERED: '`enterScores`.',
    UNFINISHED:
      'Withdrawn after a ball: the score, plus a tenth of the absent score for each frame without a ball.',
    ABSENT: 'The absent score: the average less `absentPenalty`.',
    VACANT: 'No player: `vacancyScore`.',
  },
);

export const HandicapMethodEnum = describedEnum<HandicapMethod>(
  'HandicapMethod',
  'Who gets a handicap.',
  {
    INDIVIDUAL: 'Each bowler, from the gap between their average and the basis.',
    TEAM_DIFFERENCE: "The side with the lower sum of averages, from the gap to the other's.",
  },
);

export const RosterUseEnum = describedEnum<Use>(
  'RosterUse',
  "What a roster's column is taken for.",
  {
    TEAM: "The team's name.",
    TEAM_NUMBER: "The team's number, which stands in for a missing name.",
    NAME: "The bowler's whole name.",
    FIRST_NAME: "The bowler's first name.",
    LAST_NAME: "The bowler's last name.",
    AVERAGE: 'The entering average.',
    GAMES: 'Games so far this season.',
    PINS: 'The pins of those games.',
    HIGH_GAME: 'The best of those games.',
    HIGH_SERIES: 'The best series among them.',
  },
);

export const SheetLayoutEnum = describedEnum<SheetLayout>(
  'SheetLayout',
  'How a row of cells is meant, where it could be either.',
  {
    BALLS: 'One ball after another, with nothing after a strike.',
    BOXES: 'As on paper: two cells for each frame, and three for the tenth.',
  },
);

/** Typed by the domain's union, so the compiler misses no value. */
function describedEnum<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
): object {
  const entries = Object.entries<string>(values);
  const enumObject = Object.fromEntries(entries.map(([value]) => [value, value]));
  registerEnumType(enumObject, {
    name,
    description: `${description} More values may be added.`,
    valuesConfig: Object.fromEntries(
      entries.map(([value, text]) => [value, { description: text }]),
    ),
  });
  return enumObject;
}
