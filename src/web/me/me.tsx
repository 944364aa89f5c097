import type { JSX } from 'preact';
import {
  FindTournamentsDocument,
  GetPlayersLeaguesDocument,
  type GetPlayersLeaguesQuery,
} from '../../../schema/documents';
import { useCaller, useLiveOnceRead, useQuery } from '../shared/connection/hooks';
import { myPlayerId } from '../shared/record/me';
import { PublicSwitch } from '../shared/record/publicity';
import { RecordPage } from '../shared/record/record';
import { Card, mount, Page, To } from '../shared/ui/page';
import { Table } from '../shared/ui/table';
import { dayOf, pairName } from '../shared/words';

type League = GetPlayersLeaguesQuery['leagues'][number];

function Me(): JSX.Element {
  const caller = useCaller()?.caller;
  useLiveOnceRead(caller);
  // The server knows best, as a merge gives a pass to another player.
  const playerId = caller?.token?.playerId ?? (caller?.isStaff ? myPlayerId() : undefined);
  if (!playerId) {
    return (
      <Page title="My record">
        <p class="quiet">
          {caller
            ? 'This phone has no pass. Tap “This is me” on the scorer while you bowl, or ask the desk for your pass.'
            : 'Connecting…'}
        </p>
      </Page>
    );
  }
  return (
    <RecordPage key={playerId} playerId={playerId}>
      {(player) => (
        <>
          <PublicSwitch {...player} />
          <Leagues playerId={playerId} />
          <Tournaments playerId={playerId} />
        </>
      )}
    </RecordPage>
  );
}

function Leagues({ playerId }: { playerId: string }): JSX.Element | null {
  const leagues = useQuery(GetPlayersLeaguesDocument, { playerId })?.leagues ?? [];
  if (leagues.length === 0) return null;
  return (
    <Card title="My leagues">
      <Table
        name="List of leagues"
        rows={leagues}
        columns={[
          {
            title: 'League',
            isText: true,
            cell: ({ id, name }) => <To path={`leagues/${id}`}>{name}</To>,
          },
          { title: 'Next match', isText: true, cell: (league) => nextMatchIn(league, playerId) },
        ]}
      />
    </Card>
  );
}

function Tournaments({ playerId }: { playerId: string }): JSX.Element | null {
  const tournaments = useQuery(FindTournamentsDocument, { playerId })?.tournaments ?? [];
  if (tournaments.length === 0) return null;
  return (
    <Card title="My tournaments">
      {tournaments.map(({ id, name }) => (
        <To key={id} path={`tournaments/${id}`}>
          {name}
        </To>
      ))}
    </Card>
  );
}

function nextMatchIn({ teams, schedule }: League, playerId: string): JSX.Element | string {
  const team = teams.find(({ roster }) => roster.some(({ player }) => player.id === playerId));
  if (!team) return 'On no team';
  const [next] = schedule
    .filter(({ status, teamIds }) => status !== 'COMPLETE' && teamIds.includes(team.id))
    .sort((a, b) => (a.date ?? '').localeCompare(b.date ?? '') || a.week - b.week);
  if (!next) return 'None left';
  const rival = teams.find(({ id }) => id !== team.id && next.teamIds.includes(id));
  return (
    <To path={`matches/${next.matchId}`}>
      Week {next.week},{' '}
      {rival ? (
        <>
          v <bdi>{rival.name}</bdi>
        </>
      ) : (
        'a bye'
      )}{' '}
      · {pairName(next.laneNumber)}
      {next.date && ` · ${dayOf(next.date)}`}
    </To>
  );
}

mount(<Me />);
