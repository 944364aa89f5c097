import { sum } from '../../game/totals';
import { isAbandoned, lastActiveAt } from '../../game/visit';
import { badInput } from '../../refusal/checks';
import type { LaneReader, UsePart } from '../../store/contract/lanes';

export interface LaneUse {
  readonly laneNumber: number;
  readonly visits: number;
  readonly minutes: number;
  readonly openPlayGames: number;
  readonly leagueGames: number;
  readonly tournamentGames: number;
}

/** By lane. A visit that has not ended counts as far as it has got. */
export async function laneUse(store: LaneReader, since: number, until: number): Promise<LaneUse[]> {
  if (until < since) throw badInput('until is before since.');
  const now = Date.now();
  const present = (await store.wholeLanes()).flatMap((lane): UsePart[] => {
    const { openedAt = -Infinity } = lane.occupancy.visit ?? {};
    const ms = Math.max(0, (isAbandoned(lane, now) ? lastActiveAt(lane) : now) - openedAt);
    return openedAt >= since && openedAt < until
      ? [{ lane: lane.number, kind: 'visits', count: 1, ms }]
      : [];
  });
  const parts = [...present, ...(await store.laneUse({ since, until }))];
  return [...new Set(parts.map(({ lane }) => lane))]
    .sort((a, b) => a - b)
    .map((laneNumber) => {
      const own = parts.filter(({ lane }) => lane === laneNumber);
      const count = (kind: UsePart['kind']): number =>
        sum(own.map((part) => (part.kind === kind ? part.count : 0)));
      return {
        laneNumber,
        visits: count('visits'),
        minutes: Math.round(sum(own.map(({ ms }) => ms)) / 60_000),
        openPlayGames: count('open'),
        leagueGames: count('match'),
        tournamentGames: count('tournament'),
      };
    });
}
