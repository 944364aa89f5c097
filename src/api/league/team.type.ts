import { Float, ID, Int, ObjectType } from 'type-graphql';
import { MAX_ROSTER } from '../../league/league';
import { Size } from '../extensions';
import { Always, Maybe } from '../fields';
import { PlayerType } from '../player/player.type';

@ObjectType('Member', { description: 'A player in one league.' })
export class MemberType {
  @Always(() => ID, 'Names this player in this league.')
  readonly id!: string;

  @Always(() => PlayerType, 'Who it is.')
  readonly player!: PlayerType;

  @Maybe(() => ID, 'Null for a substitute.')
  readonly teamId?: string | null;

  @Maybe(() => Int, 'Used until their own is established; null if they gave none.')
  readonly enteringAverage?: number | null;

  @Maybe(() => Int, "In place of the league's; null to use that.")
  readonly handicapBasis?: number | null;

  @Always(() => Int, 'Games that count: bowled or entered, in complete matches.')
  readonly games!: number;

  @Always(() => Int, 'The pins of those games.')
  readonly pins!: number;

  @Maybe(
    () => Int,
    'What a match after all the complete ones would use; null if there is none yet.',
  )
  readonly average?: number | null;

  @Maybe(() => Int, 'What that average gives; null without one.')
  readonly handicap?: number | null;

  @Maybe(() => Int, 'Null without a game that counts.')
  readonly highGame?: number | null;

  @Maybe(() => Int, 'Of matches in which all the games count for this member; null without one.')
  readonly highSeries?: number | null;
}

@ObjectType('Team', { description: 'A name and a roster, in one league.' })
export class TeamType {
  @Always(() => ID, 'Opaque, and the same for ever.')
  readonly id!: string;

  @Always(() => Int, 'From 1, in the order in which teams joined.')
  readonly number!: number;

  @Always(() => String, '1 to 60 characters.')
  readonly name!: string;

  @Always(() => [MemberType], 'In their usual order.')
  @Size(MAX_ROSTER)
  readonly roster!: readonly MemberType[];
}

@ObjectType('Standing', { description: "A team's line in the table." })
export class StandingType {
  @Always(() => ID, 'Names this team over these weeks.')
  readonly id!: string;

  @Always(() => Int, 'From 1; teams level on both points and pins with handicap share one.')
  readonly rank!: number;

  @Always(() => TeamType, 'Whose line it is.')
  readonly team!: TeamType;

  @Always(() => Float, 'Points won.')
  readonly won!: number;

  @Always(() => Float, 'Points that opponents won, or that were forfeited.')
  readonly lost!: number;

  @Always(() => Float, 'Points that nobody took, against a bye or a forfeit.')
  readonly unearned!: number;

  @Always(() => Int, 'Absent and vacancy scores included.')
  readonly pins!: number;

  @Always(() => Int, 'The same, with handicaps.')
  readonly pinsWithHandicap!: number;
}
