import { Args, ArgsType, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { readRoster, rosterColumns } from '../../app/leagues/roster';
import { MAX_MEMBERS } from '../../league/league';
import { MAX_COLUMNS } from '../../league/roster/columns';
import type { Use } from '../../league/roster/headings';
import { RosterUseEnum } from '../enums';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';

@ObjectType('RosterRow', { description: 'One bowler of a roster.' })
class RosterRowType {
  @Field(() => Int, 'Its line in the text.')
  readonly line!: number;

  @Optional(() => String, 'Null for a substitute, and without `hasTeams`.')
  readonly team?: string | null;

  @Optional(() => Int, "The team's number, if the roster gives one.")
  readonly teamNumber?: number | null;

  @Field(() => String, 'As written, with tidy spaces.')
  readonly name!: string;

  @Optional(() => Int, 'Null if there is none.')
  readonly enteringAverage?: number | null;

  @Optional(() => Int, 'Games so far this season; null if there are none.')
  readonly priorGames?: number | null;

  @Optional(() => Int, 'The pins of those games.')
  readonly priorPins?: number | null;

  @Optional(() => Int, 'The best of those games.')
  readonly priorHighGame?: number | null;

  @Optional(() => Int, 'The best series among them.')
  readonly priorHighSeries?: number | null;
}

@ObjectType('RosterColumn', { description: 'One column of a roster.' })
class RosterColumnType {
  @Field(
    () => String,
    'As written. For a column that has text and no heading, its first text and its place.',
  )
  readonly heading!: string;

  @Optional(() => RosterUseEnum, 'Null if it is left out.')
  readonly use?: Use | null;
}

@ArgsType()
class RosterArgs {
  @Field(() => String, 'With commas, semicolons or tabs, and headings for the team and the name.')
  readonly text!: string;

  @Field(() => Boolean, 'False for a list of singles, which needs no column for the team.', {
    defaultValue: true,
  })
  readonly hasTeams!: boolean;
}

@Resolver()
export class RosterResolver {
  @Query(() => [RosterRowType], {
    description: 'Reads a roster as a spreadsheet saves or copies it, and stores nothing.',
  })
  @Size(MAX_MEMBERS)
  readRoster(@Args(() => RosterArgs) { text, hasTeams }: RosterArgs): RosterRowType[] {
    return readRoster(text, hasTeams);
  }

  @Query(() => [RosterColumnType], {
    description: 'What `readRoster` takes each headed column for.',
  })
  @Size(MAX_COLUMNS)
  rosterColumns(@Args(() => RosterArgs) { text, hasTeams }: RosterArgs): RosterColumnType[] {
    return rosterColumns(text, hasTeams);
  }
}
