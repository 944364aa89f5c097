import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { StageScoreInput } from '../../../client/inputs.generated';
import { SelectField, upTo } from '../../ui/fields';
import { Table } from '../../ui/table';
import { BoxGrid } from './box-grid';
import { type StageProps, useStageCards } from './props';
import { ScoreBox } from './score-box';

/** One card of one entry, through a block or a duel. */
interface Row extends Pick<StageScoreInput, 'entryId' | 'duel' | 'position'> {
  readonly id: string;
  readonly name: string;
  readonly isWithdrawn: boolean;
  readonly seriesId: string;
}

/** A box for each score. Rows keep the order entered, so that nothing moves while the director types. */
export function Paper(props: StageProps & { isWanted: (entryId: string) => boolean }): JSX.Element {
  const { tournament, stage, isWanted } = props;
  const [only, setOnly] = useState(0);
  const cards = useStageCards(props);
  const series = [
    ...(cards?.leaderboard ?? []),
    ...(cards?.duels.flatMap(({ sides }) => sides) ?? []),
  ];
  const byId = new Map(series.map((each) => [each.id, each]));

  const lanes = new Map(cards?.leaderboard.map((line) => [line.id, line.lanes]));
  const describe = ({ name, seriesId, duel, isWithdrawn }: Row): JSX.Element => {
    const lane = lanes.get(seriesId)?.[Math.max(only, 1) - 1];
    const where = duel ? `Duel ${duel}` : lane && `${only ? 'Lane' : 'First lane'} ${lane}`;
    return (
      <>
        <bdi>{name}</bdi>
        <small class="quiet">
          {[where, isWithdrawn && 'Withdrawn'].filter(Boolean).join(' · ')}
        </small>
      </>
    );
  };
  const boxFor = (
    { id, name, seriesId, entryId, duel, position = 1 }: Row,
    game: number,
  ): JSX.Element => {
    const { cardScores, bowledBy } = byId.get(seriesId) ?? {};
    const other = bowledBy?.[game - 1]?.[position - 1];
    return (
      <>
        <ScoreBox
          id={`${id} ${game}`}
          label={`Game ${game} of ${other ?? name}${duel ? `, duel ${duel}` : ''}`}
          tournamentId={tournament.id}
          stage={stage.number}
          card={{ entryId, duel, position, game }}
          pins={cardScores?.[game - 1]?.[position - 1] ?? null}
          read={cards}
        />
        {other && (
          <small class="quiet" dir="auto">
            {other}
          </small>
        )}
      </>
    );
  };
  return (
    <div class="stack paper">
      <div class="row tools">
        <p class="grow quiet">
          Type scratch pins. Enter or Tab saves them and goes to the next box, and the arrow keys go
          up and down. A typed score takes the place of one bowled; empty its box to take it back.
        </p>
        <SelectField
          label="Game"
          value={only}
          onChoose={setOnly}
          choices={[[0, 'All'], ...upTo(stage.games)]}
        />
      </div>
      <BoxGrid>
        <Table
          name="Scores"
          rows={cards ? rowsOf(props).filter(({ entryId }) => isWanted(entryId)) : []}
          empty={cards ? 'Nobody to show.' : 'Connecting…'}
          columns={[
            { title: 'Card', isText: true, cell: describe },
            ...(only ? [only] : upTo(stage.games)).map((game) => ({
              title: `Game ${game}`,
              cell: (row: Row) => boxFor(row, game),
            })),
          ]}
        />
      </BoxGrid>
    </div>
  );
}

function rowsOf({ stage, entries }: StageProps): Row[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const cardsOf = (seriesId: string, entryId: string, duel?: number): Row[] => {
    const { name = '', members = [], isWithdrawn = false } = byId.get(entryId) ?? {};
    const names =
      stage.isBaker || members.length < 2
        ? [name]
        : members.map(({ player }) => `${name}: ${player.name}`);
    return names.map((each, index) => ({
      // What is being typed stays with its bowler, if someone reorders the members meanwhile.
      id: `${seriesId} ${names.length > 1 ? members[index]?.player.id : ''}`,
      name: each,
      isWithdrawn,
      seriesId,
      entryId,
      duel,
      position: index + 1,
    }));
  };
  const lineIds = new Map(stage.leaderboard.map(({ id, entry }) => [entry.id, id]));
  return [
    ...entries.flatMap(({ id }) => (lineIds.has(id) ? cardsOf(lineIds.get(id) ?? '', id) : [])),
    ...stage.duels
      .filter(({ sides }) => sides.length === 2)
      .flatMap(({ sides, number }) =>
        sides.flatMap(({ id, entry }) => cardsOf(id, entry.id, number)),
      ),
  ];
}
