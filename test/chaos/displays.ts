import assert from 'node:assert/strict';
import { overSocket, RECONNECTING } from '../support/clients';
import { runSql } from '../support/databases';
import { eventually } from '../support/inbox';
import type { Site } from './site';

const GAME = 'game { id version bowlers { scorecard { notation } } }';
const WATCH = `subscription ($lane: Int) { scoreUpdated(lane: $lane) { lane { number ${GAME} } } }`;

/** A display for each lane and one for all, on each server. Returns the check to make at the end. */
export function startDisplays({ servers }: Site, lanes: number[]) {
  const displays = servers.flatMap(({ front }) =>
    [undefined, ...lanes].map((lane) => ({
      shows: lane ? [lane] : lanes,
      updates: overSocket(front.url, undefined, RECONNECTING).subscribe(WATCH, { lane }).all,
    })),
  );

  return async function check() {
    for (const number of lanes) {
      const read = ({ process }) =>
        eventually(() => process.api.send(`{ lane(number: ${number}) { number ${GAME} } }`));
      const [stored, onTheOther] = await Promise.all(servers.map(read));
      assert.deepEqual(onTheOther, stored, 'the servers disagree');
      for (const { updates } of displays.filter(({ shows }) => shows.includes(number))) {
        const shown = () => updates.findLast(({ lane }) => lane?.number === number)?.lane;
        await eventually(() =>
          assert.equal(JSON.stringify(shown()), JSON.stringify(stored), 'a display is left wrong'),
        );
      }
    }
    for (const { updates } of displays)
      assertNoneFalls(updates.flatMap(({ lane }) => lane?.game ?? []));
    return displays.reduce((sum, { updates }) => sum + updates.length, 0);
  };
}

/** Follows a league, its matches and a tournament on each server. Returns the check to make at the end. */
export function startCompetitionDisplays(
  { servers, cluster }: Site,
  leagueId: string,
  matchIds: string[],
  tournamentId: string,
) {
  const subjects = [
    {
      noun: 'league',
      id: leagueId,
      selection: '{ id version schedule { status points } standings { won pins } }',
    },
    {
      noun: 'tournament',
      id: tournamentId,
      selection: '{ id version stages { status leaderboard { rank scores liveScore } } }',
    },
    ...matchIds.slice(0, 5).map((id) => ({
      noun: 'match',
      id,
      selection: '{ id version status sides { points series { pins } } }',
    })),
  ];
  const displays = servers.flatMap(({ front }) => {
    const socket = overSocket(front.url, undefined, RECONNECTING);
    return subjects.map(({ noun, id, selection }) => ({
      query: `{ ${noun}(id: "${id}") ${selection} }`,
      updates: socket.subscribe(`subscription { ${noun}Updated(${noun}Id: "${id}") ${selection} }`)
        .all,
    }));
  });

  return async function check() {
    const read = (query: string) => eventually(() => servers[0]!.process.api.send(query));
    for (const { query, updates } of displays) {
      const stored = JSON.stringify(await read(query));
      await eventually(() =>
        assert.equal(JSON.stringify(updates.at(-1)), stored, 'a display is left wrong'),
      );
      assertNoneFalls(updates);
    }
    const { stages } = await read(
      `{ tournament(id: "${tournamentId}") { stages { leaderboard { scores liveScore } duels { sides { scores liveScore } } } } }`,
    );
    const counted = stages
      .flatMap(({ leaderboard, duels }) => [...leaderboard, ...duels.flatMap(({ sides }) => sides)])
      .flatMap(({ scores, liveScore }) => [...scores, liveScore]);
    const [{ pins }] = await runSql(
      cluster.url,
      `select sum((change::json -> 'ball' ->> 'pins')::int)::int as pins from events where game_id in (select game_id from summaries)`,
    );
    assert.equal(
      counted.reduce((sum, each) => sum + each, 0),
      pins ?? 0,
      'the leaderboard is out of step',
    );
    for (const { matchId, status, points } of (
      await read(`{ league(id: "${leagueId}") { schedule { matchId status points } } }`)
    ).schedule) {
      const match = await read(`{ match(id: "${matchId}") { status sides { points } } }`);
      const expected = [
        match.status,
        match.status === 'COMPLETE' ? match.sides.map((side) => side.points) : null,
      ];
      assert.equal(
        JSON.stringify([status, points]),
        JSON.stringify(expected),
        'the standings are out of step',
      );
    }
  };
}

function assertNoneFalls(shown: { id: string; version: number }[]) {
  const versions = new Map<string, number>();
  for (const { id, version } of shown) {
    assert(version >= (versions.get(id) ?? 0), `${id} fell to version ${version}`);
    versions.set(id, version);
  }
}
