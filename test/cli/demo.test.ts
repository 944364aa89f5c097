import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreOfAGame } from '../../src/cli/demo/throws';
import { overSocket } from '../support/clients';
import { ROOT } from '../support/files';
import { eventually, range } from '../support/inbox';
import { spawnServer } from '../support/processes';

test.each([
  [0.1, 130, 160],
  [0.9, 185, 220],
])('a simulated bowler of skill %f bowls legal games, averaging %i to %i', (skill, low, high) => {
  let seed = 300;
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  const scores = range(1, 300).map(() => scoreOfAGame(skill, random));
  const average = scores.reduce((sum, score) => sum + score) / scores.length;
  expect(average).toBeGreaterThan(low);
  expect(average).toBeLessThan(high);
});

test('the demo is some weeks into a season, with open play and a tournament beside it and no name on two lanes', async () => {
  const { api, url } = await spawnServer(['--demo']);
  const { lanes, leagues } = await eventually(async () => {
    const { data } = await api.attempt(
      '{ lanes { game { ruleset matchId tournamentId score bowlers { name } } } leagues { standings { won lost } } }',
    );
    // A lane is listed once its sensor has spoken, which is before it has a game.
    expect(data.lanes.map(({ game }) => game !== null)).toEqual(Array(14).fill(true));
    return data;
  });
  const games = lanes.map(({ game }) => game);
  const names = games.flatMap(({ bowlers }) => bowlers.map(({ name }) => name));
  expect(names).toEqual([...new Set(names)]);
  expect(
    games.map(({ matchId, tournamentId, ruleset }) =>
      matchId ? 'match' : tournamentId ? 'tournament' : ruleset,
    ),
  ).toEqual([
    ...Array(8).fill('match'),
    'NO_SPARE_BONUS',
    'CURRENT_FRAME',
    ...Array(4).fill('tournament'),
  ]);
  const tab = readFileSync(join(ROOT, 'schema/playground/read-a-tournament.graphql'), 'utf8');
  const [{ stages }] = await overSocket(url).send(tab);
  expect(stages[0].leaderboard.map(({ games }) => games)).toEqual(Array(12).fill(2));
  expect(leagues[0].standings.map(({ won, lost }) => won + lost)).toEqual(Array(8).fill(16));

  const [{ id }] = await api.send('{ players(search: "Anchor") { id } }');
  const { edges } = await api.send(
    `{ games(playerId: "${id}", status: COMPLETE) { edges { node { createdAt } } } }`,
  );
  const { leaves } = await api.send(`{ playerStats(playerId: "${id}") { leaves { attempts } } }`);
  expect([
    new Set(edges.map(({ node }) => node.createdAt.slice(0, 10))).size,
    leaves.length > 0,
  ]).toEqual([8, true]);
});
