import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { stillToBowl } from '../../bowling/match';
import { saveToken, storedPass } from '../../browser/token';
import { useLiveOnceRead, useRead } from '../../connection/hooks';
import { GetCallerDocument } from '../../connection/operations.generated';
import { PairingCode } from '../../connection/pairing-code';
import { ticketsOffered } from '../../record/claim';
import { myPlayerId } from '../../record/me';
import { RecordPage } from '../../record/record';
import { Card, mount, Page, To } from '../../shell/page';
import { FindTournamentsDocument } from '../../tournament/operations.generated';
import { Table } from '../../ui/table';
import { dayOf, pairName } from '../../ui/words';
import { Account } from './account';
import { RecordFile } from './file/record-file';
import { AddGameButton, DisownButton } from './games';
import { GetPlayersLeaguesDocument, type GetPlayersLeaguesQuery } from './operations.generated';
import { TicketsPage } from './tickets';

type League = GetPlayersLeaguesQuery['leagues'][number];

function MePage(): JSX.Element {
  const [offered, setOffered] = useState(ticketsOffered);
  useEffect(() => addEventListener('hashchange', () => setOffered(ticketsOffered())), []);
  const showRecord = (): void => {
    history.replaceState(null, '', location.pathname);
    const pass = storedPass();
    if (pass) saveToken(pass);
    setOffered(undefined);
  };
  return offered ? <TicketsPage key={location.hash} {...offered} onDone={showRecord} /> : <Me />;
}

function Me(): JSX.Element {
  const [asked, setAsked] = useState(0);
  const caller = useRead((ask) => ask(GetCallerDocument, {}), [asked])?.caller;
  useLiveOnceRead(caller);
  // The server knows best, as a merge gives a pass to another player.
  const playerId = caller?.token?.playerId ?? (caller?.isStaff ? myPlayerId() : undefined);
  if (!playerId) {
    return (
      <Page title="My record">
        <p class="quiet">
          {!caller
            ? 'Connecting…'
            : storedPass()
              ? 'The pass on this phone no longer works. Unless you have been erased, your record is safe: ask the desk for a new pass.'
              : 'This phone has no pass. Tap “This is me” on the scorer while you bowl, or ask the desk for your pass.'}
        </p>
        {caller && !caller.isStaff && <PairingCode />}
      </Page>
    );
  }
  return (
    <RecordPage
      key={playerId}
      playerId={playerId}
      onGone={() => setAsked(asked + 1)}
      own={{
        tools: <AddGameButton playerId={playerId} />,
        change: (score) => <DisownButton playerId={playerId} {...score} />,
      }}
      foot={(player) => (
        <>
          <RecordFile player={player} />
          <Account player={player} />
        </>
      )}
    >
      {(_player, revision) => (
        <>
          <Leagues playerId={playerId} revision={revision} />
          <Tournaments playerId={playerId} revision={revision} />
        </>
      )}
    </RecordPage>
  );
}

interface ListProps {
  playerId: string;
  revision: number;
}

function Leagues({ playerId, revision }: ListProps): JSX.Element | null {
  const leagues =
    useRead((ask) => ask(GetPlayersLeaguesDocument, { playerId }), [revision])?.leagues ?? [];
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

function Tournaments({ playerId, revision }: ListProps): JSX.Element | null {
  const tournaments =
    useRead((ask) => ask(FindTournamentsDocument, { playerId }), [revision])?.tournaments ?? [];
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
  const next = stillToBowl(schedule).find(({ teamIds }) => teamIds.includes(team.id));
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

mount(<MePage />);
