import type { JSX } from 'preact';
import { hasField, type Line, type Stage, type Tournament } from '../../tournament/board';
import { CsvButton, type Figure } from '../../ui/csv';
import { upTo } from '../../ui/fields';
import type { EntrantFragment as Entry } from './operations.generated';

/** A row for each entry, by final place or else by how far it has got, with every stage's scores. */
export function ResultsButton({
  tournament,
  entries,
}: {
  tournament: Tournament;
  entries: readonly Entry[];
}): JSX.Element {
  const { placings, stages, rules } = tournament;
  const ranked = [
    ...placings,
    ...[...stages]
      .reverse()
      .flatMap(({ leaderboard, duels }) => [
        ...leaderboard,
        ...[...duels].reverse().flatMap(({ sides }) => sides),
      ]),
  ];
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const rows = [...new Set(ranked.map(({ entry }) => entry.id))].flatMap(
    (id) => byId.get(id) ?? [],
  );
  const places = new Map(placings.map(({ entry, rank }) => [entry.id, rank]));
  const figures: Figure<Entry>[] = [
    { title: 'Place', value: ({ id }) => places.get(id) },
    { title: 'Entry', value: ({ name }) => name },
    ...upTo(rules.teamSize).flatMap((number): Figure<Entry>[] => {
      const suffix = rules.teamSize > 1 ? ` ${number}` : '';
      return [
        ...(suffix
          ? [
              {
                title: `Member${suffix}`,
                value: ({ members }: Entry) => members[number - 1]?.player.name,
              },
            ]
          : []),
        { title: `Average${suffix}`, value: ({ members }) => members[number - 1]?.average },
        { title: `Handicap${suffix}`, value: ({ members }) => members[number - 1]?.handicap },
      ];
    }),
    { title: 'Withdrawn', value: ({ isWithdrawn }) => (isWithdrawn ? 'Yes' : '') },
    ...stages
      .filter(hasField)
      .flatMap((stage) => (stage.kind === 'BLOCK' ? blockFigures(stage) : duelFigures(stage))),
  ];
  return <CsvButton file={`${tournament.name} results`} rows={rows} figures={figures} />;
}

function blockFigures({ name, games, leaderboard }: Stage): Figure<Entry>[] {
  const lines = new Map(leaderboard.map((line) => [line.entry.id, line]));
  const figure = (
    title: string,
    value: (line: Line) => number | null | undefined,
  ): Figure<Entry> => ({
    title: `${name} ${title}`,
    value: ({ id }) => {
      const line = lines.get(id);
      return line && value(line);
    },
  });
  return [
    figure('rank', ({ rank }) => rank),
    ...upTo(games).map((game) => figure(`game ${game}`, ({ scores }) => scores[game - 1])),
    figure('total with handicap', ({ pinsWithHandicap }) => pinsWithHandicap),
    figure('over or under', ({ overUnder }) => overUnder),
  ];
}

function duelFigures({ name, games, duels }: Stage): Figure<Entry>[] {
  const sideIn = (
    id: string,
    round?: number,
  ): Stage['duels'][number]['sides'][number] | undefined =>
    duels
      .filter((duel) => duel.round === (round ?? duel.round))
      .flatMap(({ sides }) => sides)
      .find(({ entry }) => entry.id === id);
  return [
    { title: `${name} seed`, value: ({ id }) => sideIn(id)?.seed },
    ...upTo(duels[duels.length - 1]?.round ?? 0).flatMap((round): Figure<Entry>[] => [
      ...upTo(games).map((game) => ({
        title: `${name} round ${round} game ${game}`,
        value: ({ id }: Entry) => sideIn(id, round)?.scores[game - 1],
      })),
      {
        title: `${name} round ${round} with handicap`,
        value: ({ id }) => sideIn(id, round)?.pinsWithHandicap,
      },
    ]),
  ];
}
