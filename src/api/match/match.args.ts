import { ArgsType, ID, InputType, Int } from 'type-graphql';
import { KeyedArgs } from '../changes/change';
import { Always, Maybe } from '../fields';

@InputType({ description: 'Who fills a place.' })
class PlaceInput {
  @Maybe(() => ID, 'Without one it is vacant.')
  readonly playerId?: string | null;

  @Maybe(() => Int, "In place of what the league's figures give, 0 to 300.")
  readonly average?: number | null;

  @Maybe(() => Int, 'The same, -300 to 300, taken as it is.')
  readonly handicap?: number | null;
}

@InputType({
  description: 'Give `pins` or `absent: true`. With neither, it takes back what was entered.',
})
class ScoreInput {
  @Always(() => Int, 'Which game of the series, from 1.')
  readonly game!: number;

  @Always(() => Int, 'Which place, from 1.')
  readonly position!: number;

  @Maybe(() => Int, 'The scratch score, 0 to 300.')
  readonly pins?: number | null;

  @Maybe(() => Boolean, 'Only for a game that was not started on the lanes.')
  readonly absent?: boolean | null;
}

@ArgsType()
export class MatchArgs extends KeyedArgs {
  @Always(() => ID, 'The match.')
  readonly matchId!: string;
}

@ArgsType()
class SideArgs extends MatchArgs {
  @Always(() => ID, "One of the match's teams.")
  readonly teamId!: string;
}

@ArgsType()
export class SetLineupArgs extends SideArgs {
  @Always(() => [PlaceInput], 'Exactly `teamSize`, in bowling order.')
  readonly places!: readonly PlaceInput[];

  @Always(() => Int, 'The first game that it applies to.', 1)
  readonly fromGame!: number;
}

@ArgsType()
export class EnterScoresArgs extends SideArgs {
  @Always(() => [ScoreInput], 'Places that are not named stay as they are.')
  readonly scores!: readonly ScoreInput[];
}

@ArgsType()
export class ForfeitMatchArgs extends SideArgs {
  @Always(() => Boolean, 'False takes it back.', true)
  readonly forfeited!: boolean;
}

@ArgsType()
export class MoveMatchArgs extends MatchArgs {
  @Always(() => Int, "The odd lane of a pair. The match's own will do.")
  readonly lane!: number;
}
