import weakMemoize from '@emotion/weak-memoize';
import { ID, Int, ObjectType } from 'type-graphql';
import type { TournamentView } from '../../app/tournament-loader';
import { nameOf, type Players } from '../../tournament/names';
import { handicapFor } from '../../tournament/rules';
import type { Entry, Tournament } from '../../tournament/tournament';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { PlayerType } from '../players/player.type';

@ObjectType('EntryMember', { description: 'One person in an entry.' })
class EntryMemberType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => PlayerType, 'Who they are.')
  readonly player!: PlayerType;

  @Optional(() => Int, 'What they entered with; null if none was given.')
  readonly average?: number | null;

  @Field(() => Int, 'For each game.')
  readonly handicap!: number;
}

@ObjectType('Entry', { description: 'One bowler, pair or team in a tournament.' })
export class EntryType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => String, "Its own, or else its members'.")
  readonly name!: string;

  @Field(() => Boolean, "False if it goes by its members' names.")
  readonly hasOwnName!: boolean;

  @Field(() => [EntryMemberType], 'In bowling order.')
  // Few entries have more, and a leaderboard multiplies this by hundreds.
  @Size(4)
  readonly members!: readonly EntryMemberType[];

  @Field(() => Boolean, 'Whether it has left the tournament.')
  readonly isWithdrawn!: boolean;

  @Field(() => Int, 'Rises only when `saveEntry` changes this entry.')
  readonly version!: number;
}

@ObjectType('Placing', { description: 'Where an entry finished.' })
export class PlacingType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => Int, 'From 1. The losers of one round share one.')
  readonly rank!: number;

  @Field(() => EntryType, 'Who it is.')
  readonly entry!: EntryType;
}

/** An entry stands in many lines and duels, and no ball changes it, so it is made once. */
const typesIn = weakMemoize((tournament: Tournament) =>
  weakMemoize((players: Players) =>
    weakMemoize((entry: Entry): EntryType => ({
      id: entry.id,
      version: entry.version ?? 1,
      name: nameOf(entry, players),
      hasOwnName: entry.name !== null,
      members: entry.playerIds.flatMap((id) => {
        const [player, average] = [players.get(id), entry.averages[id]];
        const handicap = handicapFor(average, tournament.rules);
        return player ? { id: `${entry.id}:${id}`, player, average, handicap } : [];
      }),
      isWithdrawn: entry.withdrawnFrom !== null,
    })),
  ),
);

export function toEntryType(view: TournamentView, entry: Entry): EntryType {
  return typesIn(view.tournament)(view.players)(entry);
}
