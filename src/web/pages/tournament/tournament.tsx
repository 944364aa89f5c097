import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SUBJECT as tournamentId } from '../../browser/address';
import { useIsInCharge, useRead, useWatch } from '../../connection/hooks';
import { History } from '../../history/history';
import { AbsentPage, Card, mount, Page, PrintButton, SignInButton, To } from '../../shell/page';
import { currentStageOf, type Tournament } from '../../tournament/board';
import { WatchTournamentDocument } from '../../tournament/operations.generated';
import { Table } from '../../ui/table';
import { Entries } from './entries';
import { useNameSearch } from './name-search';
import { GetEntriesDocument } from './operations.generated';
import { ResultsButton } from './results-csv';
import { RefusedScores } from './score-box';
import { Settings } from './settings';
import { StageCard } from './stage';
import './tournament.css';

function TournamentPage(): JSX.Element {
  const data = useWatch(WatchTournamentDocument, { tournamentId });
  return data ? (
    <Whole tournament={data.tournamentUpdated} />
  ) : (
    <AbsentPage noun="tournament" found={data} />
  );
}

function Whole({ tournament }: { tournament: Tournament }): JSX.Element {
  const isInCharge = useIsInCharge(tournamentId);
  const [chosen, setChosen] = useState<number>();
  // Members are left out of each ball's update. They are read again when an entry changes.
  const entries = useRead(
    async (ask) => (await ask(GetEntriesDocument, { id: tournamentId })).tournament?.entries,
    [namesIn(tournament)],
  );
  const search = useNameSearch(entries ?? []);
  const stage = tournament.stages[(chosen ?? 0) - 1] ?? currentStageOf(tournament);
  return (
    <Page title={tournament.name}>
      <div class="row">
        <p class="grow quiet">
          {describe(tournament, entries?.length)}
          {!tournament.isPublic && <span class="unprinted"> · Not public</span>}
        </p>
        <div class="row tools">
          <To path={`tournaments/${tournamentId}/tv`}>Television</To>
          <PrintButton />
          <ResultsButton tournament={tournament} entries={entries ?? []} />
          {isInCharge && <Settings tournament={tournament} />}
          {isInCharge === false && <SignInButton />}
        </div>
      </div>
      <div class="row even unprinted" role="group" aria-label="Stages">
        {tournament.stages.map(({ id, number, name }) => (
          <button
            key={id}
            type="button"
            dir="auto"
            aria-pressed={number === stage?.number}
            onClick={() => setChosen(number)}
          >
            {name}
          </button>
        ))}
      </div>
      <RefusedScores />
      {stage && (
        <StageCard
          key={stage.id}
          tournament={tournament}
          stage={stage}
          entries={entries ?? []}
          search={search}
          isInCharge={isInCharge === true}
          onWork={() => setChosen(stage.number)}
        />
      )}
      {tournament.placings.length > 0 && (
        <Card title="Final placings" class="placings">
          <Table
            name="List of placings"
            rows={tournament.placings}
            columns={[
              { title: 'Place', cell: ({ rank }) => rank },
              { title: 'Entry', isText: true, cell: ({ entry }) => <bdi>{entry.name}</bdi> },
            ]}
          />
        </Card>
      )}
      {isInCharge && <Entries tournament={tournament} entries={entries ?? []} search={search} />}
      {isInCharge && <History about={tournament.id} revision={tournament.version} />}
    </Page>
  );
}

function namesIn({ stages }: Tournament): string {
  return stages
    .flatMap(({ leaderboard, duels }) => [
      ...leaderboard.map(({ entry }) => `${entry.name} ${entry.version}`),
      ...duels.flatMap(({ sides }) => sides.map(({ entry }) => `${entry.name} ${entry.version}`)),
    ])
    .sort()
    .join();
}

function describe(
  { rules: { teamSize, handicapPercent, handicapBasis } }: Tournament,
  count = 0,
): string {
  const handicap =
    handicapPercent > 0 ? `Handicap ${handicapPercent}% of ${handicapBasis}` : 'Scratch';
  return `${count || ''} ${teamSize > 1 ? `teams of ${teamSize}` : 'entries'} · ${handicap}`;
}

mount(<TournamentPage />);
