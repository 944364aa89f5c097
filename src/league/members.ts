import { handicapOf } from '../match/rules';
import { averageOf, basisOf, type Bowled, bowledIn, isEstablished } from './averages';
import type { Fixture } from './fixture';
import type { League } from './league';

export interface Member extends Readonly<Bowled> {
  readonly playerId: string;
  readonly teamId: string | null;

  readonly handicapBasis: number | null;
  readonly priorGames: number;
  readonly priorPins: number;
  readonly priorHighGame: number | null;
  readonly priorHighSeries: number | null;
  readonly isSubstitute: boolean;
  readonly isEstablished: boolean;
  /** These two are what a match after all the complete ones would use. */
  readonly average: number | null;
  readonly handicap: number | null;
}

/** By player: the team whose roster they are on. */
export function homesIn({ teams }: League): Map<string, string> {
  return new Map(
    teams.flatMap(({ id, roster }) => roster.map((playerId) => [playerId, id] as const)),
  );
}

/** Everyone on a roster, saved as a substitute or named in a line-up. */
export function memberIdsOf(league: League, fixtures: readonly Fixture[]): Set<string> {
  const playerIds = new Set(league.teams.flatMap(({ roster }) => roster));
  for (const [playerId, entry] of Object.entries(league.entries))
    if (entry?.isSubstitute) playerIds.add(playerId);
  for (const fixture of fixtures)
    for (const playerId of fixture.playerIds ?? []) playerIds.add(playerId);
  return playerIds;
}

/** Best average first. */
export function membersOf(league: League, fixtures: readonly Fixture[]): Member[] {
  const teamIds = homesIn(league);
  const bowledBy = bowledIn(league, fixtures);
  const members = [...memberIdsOf(league, fixtures)].map((playerId): Member => {
    const bowled = bowledBy(playerId);
    const average = averageOf(league, bowled);
    const entry = league.entries[playerId];
    const rules = { ...league.rules, handicapBasis: basisOf(league, playerId) };
    const handicap = average === null ? null : handicapOf(average, rules);
    return {
      playerId,
      teamId: teamIds.get(playerId) ?? null,

      handicapBasis: entry?.handicapBasis ?? null,
      priorGames: entry?.priorGames ?? 0,
      priorPins: entry?.priorPins ?? 0,
      priorHighGame: entry?.priorHighGame ?? null,
      priorHighSeries: entry?.priorHighSeries ?? null,
      isSubstitute: entry?.isSubstitute === true,
      isEstablished: isEstablished(league, bowled),
      average,
      handicap,
      ...bowled,
    };
  });
  return members.sort((a, b) => (b.average ?? -1) - (a.average ?? -1));
}
