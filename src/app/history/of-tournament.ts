import type { Detail } from '../../store/contract/history';
import type { Players } from '../../tournament/names';
import { placingsOf } from '../../tournament/placings';
import { allSeriesOf, type Results, type StageResult } from '../../tournament/results';
import { hasBall } from '../../tournament/series';
import type { Entry, Stage, Tournament } from '../../tournament/tournament';
import { byId } from '../ids';
import {
  asEffects,
  differences,
  differencesAmong,
  type Fact,
  factsIn,
  factsOfRules,
} from './facts';
import { competitionName, marked, playerIn } from './names';

const [IN, OUT] = ['in', 'out'];

/** `after` is undefined for a tournament that is deleted. `players` must be all that either names. */
export function tournamentDetails(
  before: Results,
  after: Results | undefined,
  players: Players,
): Detail[] {
  const [was, now] = [before.tournament, after?.tournament];
  const { id, stages } = now ?? was;
  const entries = byId([...was.entries, ...(now?.entries ?? [])]);
  const membersOf = ({ playerIds }: Entry): string =>
    playerIds.map((each) => playerIn(players, each)).join(' / ');
  const entry = (entryId: string): string[] => {
    const found = entries.get(entryId);
    return found ? [found.name === null ? membersOf(found) : marked(found.name, id, entryId)] : [];
  };
  const nameOf = (of: Entry | undefined): string => entry(of?.id ?? '').join();
  const stage = (number: number): string =>
    marked((stages[number - 1] ?? was.stages[number - 1])?.name ?? '', id, `stage${number}`);

  const factsOfStage = (
    { name, kind, games, entrants, carriesPins, isBestOf, isBaker, squads, rollOffs }: Stage,
    index: number,
  ): Fact[] => [
    ...factsIn(`Stage ${index + 1}`, {
      name: marked(name, id, 'stage'),
      kind: kind.toLowerCase(),
      games,
      entrants,
      carriesPins,
      isBestOf,
      isBaker,
    }),
    ...squads.flatMap(({ pairs, movePairs, entryIds }, squad) =>
      factsIn(`${stage(index + 1)}, squad ${squad + 1}`, {
        lanes: pairs.map((pair) => `${pair}-${pair + 1}`).join(', '),
        pairsToMoveAfterAGame: movePairs,
        entries: entryIds?.flatMap(entry).join(', '),
      }),
    ),
    ...rollOffs.map((order, at): Fact => [
      `${stage(index + 1)}, roll-off ${at + 1}`,
      order.flatMap(entry).join(', '),
    ]),
  ];
  const factsOf = (tournament: Tournament): Fact[] => [
    ...factsIn('Tournament', { name: competitionName(tournament), isPublic: tournament.isPublic }),
    ...factsOfRules(tournament.rules),
    ...tournament.stages.flatMap(factsOfStage),
  ];
  const factsOfEntry = (each: Entry): Fact[] => [
    ...factsIn(`Entry ${nameOf(each)}`, {
      name: each.name && marked(each.name, id, each.id),
      members: membersOf(each),
      isWithdrawn: each.withdrawnFrom ? true : null,
    }),
    ...each.playerIds.map((playerId): Fact => [
      `${playerIn(players, playerId)}, average`,
      each.averages[playerId],
    ]),
  ];
  // A game that both have as the same object is passed over, as there may be tens of thousands.
  const scoresOf = (results: Results): Fact[] => {
    const other = (results === before ? now : was)?.stages;
    const same = new Set(other?.flatMap(({ entryGames }) => entryGames));
    return results.stages.flatMap((result) =>
      allSeriesOf(result).flatMap(({ entry: of, duel, scores }) =>
        scores.flatMap(({ entryGame, cards, number }) =>
          !entryGame || same.has(entryGame)
            ? []
            : cards.map((card, at): Fact => [
                `${result.stage.isBaker ? nameOf(of) : playerIn(players, entryGame.playerIds[at] ?? null)}, game ${number} of ${stage(result.number)}${duel ? `, duel ${duel}` : ''}`,
                hasBall(card) ? card.pins : null,
              ]),
        ),
      ),
    );
  };
  const outcomesOf = (results: Results): Fact[] => [
    ...results.stages.flatMap((result): Fact[] => [
      ...placesAfter(result, results.stages[result.number]).map(([of, place]): Fact => [
        `${nameOf(of)}, for ${stage(result.number + 1)}`,
        place,
      ]),
      ...result.duels.map(({ number, winner }): Fact => [
        `${stage(result.number)}, winner of duel ${number}`,
        nameOf(winner),
      ]),
      [`${stage(result.number)}, field`, result.isFieldOutdated ? 'out of date' : null],
    ]),
    [
      'Winner',
      placingsOf(results)
        .flatMap((each) => (each.rank === 1 ? nameOf(each.entry) : []))
        .join(', '),
    ],
  ];
  // Missing a cut is news only for an entry that was in.
  const isNews = (detail: Detail): boolean => (detail.before ?? OUT) !== (detail.after ?? OUT);
  const orUnsettled = (detail: Detail): Detail =>
    detail.before === IN ? { ...detail, after: detail.after ?? 'not settled' } : detail;
  return [
    ...differences(was, now, factsOf),
    ...differencesAmong(was.entries, now?.entries, factsOfEntry),
    ...differences(before, after, scoresOf),
    ...(after
      ? asEffects(differences(before, after, outcomesOf).filter(isNews).map(orUnsettled))
      : []),
  ];
}

/** Whether each entry of a complete block goes on. Once the next stage has begun, it keeps its field. */
function placesAfter(
  { isComplete, isClosed, cut, lines }: StageResult,
  next: StageResult | undefined,
): [Entry, string][] {
  if (!isComplete || !cut?.last) return [];
  const [going, tied, field] = [new Set(cut.qualifiers), new Set(cut.tied), new Set(next?.field)];
  return lines.map(({ entry }) => {
    const earned = tied.has(entry) ? 'level at the cut' : going.has(entry) ? IN : OUT;
    const kept = !isClosed ? earned : field.has(entry) ? IN : OUT;
    return [entry, kept === earned ? kept : `would be ${earned}, but stays ${kept} until a reseed`];
  });
}
