import { Float, ID, Int, ObjectType } from 'type-graphql';
import { MAX_ROSTER } from '../../league/league';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { PlayerType } from '../players/player.type';

@ObjectType('Member', { description: 'A player in one league.' })
export class MemberType {
  @Field(() => ID, 'Names this player in this league.')
  readonly id!: string;

  @Field(() => PlayerType, 'Who it is.')
  readonly player!: PlayerType;

  @Optional(() => ID, 'Null for a substitute.')
  readonly teamId?: string | null;

  @Optional(
    () => Int,
    'Used until their own is established. Without one, it is any that a line-up gave them for their first games, or else null.',
  )
  readonly enteringAverage?: number | null;

  @Optional(() => Int, "In place of the league's; null to use that.")
  readonly handicapBasis?: number | null;

  @Field(() => Boolean, 'Whether they are on the list of substitutes.')
  readonly isSubstitute!: boolean;

  @Field(() => Int, 'What they bowled this season before the league was kept here.')
  readonly priorGames!: number;

  @Field(() => Int, 'The pins of those games.')
  readonly priorPins!: number;

  @Optional(() => Int, 'The best of those games, if it was carried over.')
  readonly priorHighGame?: number | null;

  @Optional(() => Int, 'The best series among them, if it was carried over.')
  readonly priorHighSeries?: number | null;

  @Field(
    () => Int,
    'Games that count: prior ones, and those bowled or entered in complete matches.',
  )
  readonly games!: number;

  @Field(() => Int, 'The pins of those games.')
  readonly pins!: number;

  @Optional(
    () => Int,
    'What a match after all the complete ones would use; null if there is none yet.',
  )
  readonly average?: number | null;

  @Field(() => Boolean, 'False while that is their entering average, or there is none.')
  readonly isEstablished!: boolean;

  @Optional(() => Int, 'What that average gives; null without one.')
  readonly handicap?: number | null;

  @Optional(() => Int, 'Null without a game that counts.')
  readonly highGame?: number | null;

  @Optional(() => Int, 'Of matches in which all the games count for this member; null without one.')
  readonly highSeries?: number | null;
}

@ObjectType('Team', { description: 'A name and a roster, in one league.' })
export class TeamType {
  @Field(() => ID, 'Opaque, and the same for ever.')
  readonly id!: string;

  @Field(() => Int, 'As given, or else from 1 in the order in which teams joined.')
  readonly number!: number;

  @Field(() => String, '1 to 60 characters.')
  readonly name!: string;

  @Optional(() => Int, 'The first week without it; null unless it has withdrawn.')
  readonly withdrawnFromWeek?: number | null;

  @Field(() => [MemberType], 'In their usual order.')
  @Size(MAX_ROSTER)
  readonly roster!: readonly MemberType[];
}

@ObjectType('Standing', { description: "A team's line in the table." })
export class StandingType {
  @Field(() => ID, 'Names this team over these weeks.')
  readonly id!: string;

  @Field(() => Int, 'From 1; teams level on both points and pins with handicap share one.')
  readonly rank!: number;

  @Field(() => TeamType, 'Whose line it is.')
  readonly team!: TeamType;

  @Field(() => Float, 'Points won.')
  readonly won!: number;

  @Field(() => Float, 'Points that opponents won, or that were forfeited.')
  readonly lost!: number;

  @Field(() => Float, 'Points that nobody took, against a bye or a forfeit.')
  readonly unearned!: number;

  @Field(() => Int, 'Absent and vacancy scores included.')
  readonly pins!: number;

  @Field(() => Int, 'The same, with handicaps.')
  readonly pinsWithHandicap!: number;

  @Optional(() => Int, "The team's best scratch game; null without one.")
  readonly highGame?: number | null;

  @Optional(() => Int, 'The same for a series.')
  readonly highSeries?: number | null;
}
