import { ArgsType, ID, Int } from 'type-graphql';
import { Field, Optional } from '../fields';
import { ExpectedVersion, KeyedArgs } from '../games/changes/change';
import { IS_PUBLIC } from '../leagues/league.args';
import { EntryInput, StageInput, StageScoreInput } from './inputs';
import { TournamentRulesInput } from './rules.type';

@ArgsType()
export class CreateTournamentArgs extends KeyedArgs {
  @Field(() => String, '1 to 60 characters.')
  readonly name!: string;

  @Optional(() => Boolean, IS_PUBLIC)
  readonly isPublic?: boolean | null;

  @Optional(() => TournamentRulesInput, 'Those that differ from the usual.')
  readonly rules?: TournamentRulesInput | null;

  @Field(() => [StageInput], '1 to 8, in order.')
  readonly stages!: readonly StageInput[];

  @Field(() => [EntryInput], "2 to 512. Their order is the first stage's seeding.")
  readonly entries!: readonly EntryInput[];
}

@ArgsType()
class TournamentArgs extends KeyedArgs {
  @Field(() => ID, 'The tournament to change.')
  readonly tournamentId!: string;
}

@ArgsType()
export class UpdateTournamentArgs extends TournamentArgs {
  @ExpectedVersion('`settingsVersion`')
  readonly expectedVersion?: number | null;

  @Optional(() => String, '1 to 60 characters.')
  readonly name?: string | null;

  @Optional(() => Boolean, IS_PUBLIC)
  readonly isPublic?: boolean | null;

  @Optional(() => TournamentRulesInput, 'Those that are to change.')
  readonly rules?: TournamentRulesInput | null;

  @Optional(() => [StageInput], 'All of them, in order.')
  readonly stages?: readonly StageInput[] | null;
}

@ArgsType()
export class SaveEntryArgs extends TournamentArgs {
  @ExpectedVersion("the entry's `version`")
  readonly expectedVersion?: number | null;

  @Optional(() => ID, 'Without it, the entry is a new one.')
  readonly entryId?: string | null;

  @Optional(
    () => EntryInput,
    'A changed average refigures every game. A new member bowls from the next game started.',
  )
  readonly entry?: EntryInput | null;

  @Optional(() => Boolean, 'True ends its cards in play. False brings it back.')
  readonly isWithdrawn?: boolean | null;
}

@ArgsType()
export class RemoveEntryArgs extends TournamentArgs {
  @Field(() => ID, 'The entry. Its players stay.')
  readonly entryId!: string;
}

@ArgsType()
class StageArgs extends TournamentArgs {
  @Field(() => Int, "The stage's number, from 1.")
  readonly stage!: number;
}

@ArgsType()
export class AssignLanesArgs extends StageArgs {
  @Field(() => Int, 'An odd lane.')
  readonly firstLane!: number;

  @Field(() => Int, 'Only whole pairs up to it are used.')
  readonly lastLane!: number;

  @Optional(() => [Int], 'The pairs of these lanes are left out.')
  readonly skipLanes?: readonly number[] | null;

  @Optional(
    () => [ID],
    'One squad of a block. Without it, the whole field, in the place of any squads.',
  )
  readonly entryIds?: readonly string[] | null;

  @Field(() => Int, "How many pairs to the right a pair's bowlers move after each game.", {
    defaultValue: 1,
  })
  readonly movePairs!: number;
}

@ArgsType()
export class StartStageGamesArgs extends StageArgs {
  @Optional(() => Int, 'Either lane of the one pair to start. A scorer must give it.')
  readonly lane?: number | null;
}

@ArgsType()
export class EnterStageScoresArgs extends StageArgs {
  @Field(() => [StageScoreInput], 'They take the place of anything bowled.')
  readonly scores!: readonly StageScoreInput[];
}

@ArgsType()
export class ResetStageArgs extends StageArgs {
  @Optional(() => Int, "In a bracket or a stepladder: the duel's number.")
  readonly duel?: number | null;
}

@ArgsType()
export class BreakTieArgs extends ResetStageArgs {
  @Field(() => [ID], 'All who are level, best first.')
  readonly entryIds!: readonly string[];
}
