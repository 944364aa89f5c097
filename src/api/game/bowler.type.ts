import { ID, Int, ObjectType } from 'type-graphql';
import type { BowlerStatus } from '../../game/event';
import type { Bowler } from '../../game/game';
import { scoreWithHandicap } from '../../game/totals';
import { BowlerStatusEnum } from '../enums';
import { Always, Maybe } from '../fields';
import { ScorecardType } from '../scorecard/scorecard.type';

@ObjectType('Bowler', { description: 'One person in one game.' })
export class BowlerType {
  @Always(() => ID, 'Unique across games.')
  readonly id!: string;

  @Always(() => String, 'Two bowlers may have the same one.')
  readonly name!: string;

  @Maybe(
    () => ID,
    'The player whose game this is; null if there is none, or they have been erased.',
  )
  readonly playerId!: string | null;

  @Always(() => Int, 'How many pins count as a strike on a fresh rack: 10, or 7 to 9 in no-tap.')
  readonly strikeAt!: number;

  @Always(() => BowlerStatusEnum, 'Whether they take their turns.')
  readonly status!: BowlerStatus;

  @Always(() => Int, 'Pins added to the score, -300 to 300.')
  readonly handicap!: number;

  @Always(() => Int, "The scorecard's score.")
  readonly score!: number;

  @Always(() => Int, 'The score plus the whole handicap.')
  readonly scoreWithHandicap!: number;

  @Always(() => ScorecardType, 'Their frames.')
  readonly scorecard!: ScorecardType;
}

export function toBowlerType(bowler: Bowler): BowlerType {
  const { id, name, playerId, status, handicap, scorecard } = bowler;
  return {
    id,
    name,
    playerId,
    strikeAt: scorecard.strikeAt,
    status,
    handicap,
    score: scorecard.score,
    scoreWithHandicap: scoreWithHandicap(bowler),
    scorecard: new ScorecardType(id, scorecard),
  };
}
