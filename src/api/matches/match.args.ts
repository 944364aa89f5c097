import { ArgsType, ID, InputType, Int } from 'type-graphql';
import { Field, Optional } from '../fields';
import { ExpectedVersion, KeyedArgs } from '../games/changes/change';

@InputType({ description: 'Who fills a place.' })
class PlaceInput {
  @Optional(() => ID, 'Without one it is vacant.')
  readonly playerId?: string | null;

  @Optional(
    () => Int,
    "In place of what the league's figures give, 0 to 300, in every game that this player stands in. Left out, one given before for this player stays.",
  )
  readonly average?: number | null;

  @Optional(() => Int, 'The same, -300 to 300, taken as it is.')
  readonly handicap?: number | null;

  @Optional(() => Boolean, "As `setLineup`'s `refigure`, for this place alone.")
  readonly refigure?: boolean | null;
}

@InputType({
  description: 'Give `pins` or `absent: true`. With neither, it takes back what was entered.',
})
class ScoreInput {
  @Field(() => Int, 'Which game of the series, from 1.')
  readonly game!: number;

  @Field(() => Int, 'Which place, from 1.')
  readonly position!: number;

  @Optional(() => Int, 'The scratch score, 0 to 300.')
  readonly pins?: number | null;

  @Optional(() => Boolean, 'True gives the absent score, in place of any balls.')
  readonly absent?: boolean | null;
}

@ArgsType()
export class MatchArgs extends KeyedArgs {
  @Field(() => ID, 'The match.')
  readonly matchId!: string;
}

@ArgsType()
export class StartMatchArgs extends MatchArgs {
  @Optional(
    () => ID,
    "Only this team, as for a pre-bowl. The other's line-up and averages stay open.",
  )
  readonly teamId?: string | null;
}

@ArgsType()
class SideArgs extends MatchArgs {
  @Field(() => ID, "One of the match's teams.")
  readonly teamId!: string;
}

@ArgsType()
export class SetLineupArgs extends SideArgs {
  @ExpectedVersion("the side's `lineupVersion`")
  readonly expectedVersion?: number | null;

  @Field(() => [PlaceInput], 'Exactly `teamSize`, in bowling order.')
  readonly places!: readonly PlaceInput[];

  @Optional(
    () => Int,
    'The first game that it applies to. Without it, the first from which no ball, entered score or finished game would go to another player.',
  )
  readonly fromGame?: number | null;

  @Optional(() => [PlaceInput], 'Figures for players who stand only in the games before that one.')
  readonly others?: readonly PlaceInput[] | null;

  @Optional(
    () => Boolean,
    "Works the whole side's figures out afresh, and drops those given before.",
  )
  readonly refigure?: boolean | null;
}

@ArgsType()
export class EnterScoresArgs extends SideArgs {
  @Field(() => [ScoreInput], 'Places that are not named stay as they are.')
  readonly scores!: readonly ScoreInput[];

  @Optional(
    () => Boolean,
    "For a week typed in late. True if it was bowled on time: its players' averages are worked out again in later matches that have no ball. False leaves those alone. It must be given when completing the match would change one.",
  )
  readonly refigureLater?: boolean | null;
}

@ArgsType()
export class ForfeitMatchArgs extends SideArgs {
  @Field(() => Boolean, 'False takes it back.', { defaultValue: true })
  readonly forfeited!: boolean;
}

@ArgsType()
export class MoveMatchArgs extends MatchArgs {
  @Field(() => Int, "The odd lane of a pair. The match's own will do.")
  readonly lane!: number;
}
