import { overHttp } from '../support/clients';
import * as d from '../support/documents';
import { changesIn } from '../support/history';
import { matchAt, newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { startGame } from '../support/service';
import { codeOf, startCentre } from '../support/visits';

const linkTo = (lane: number) =>
  ({ role: 'SCORER', label: 'Guests', lane, endsWithVisit: true }) as const;

async function startLeague() {
  const centre = await startCentre();
  const league = await newLeague(centre.api, [[150], [150]], { games: 2 });
  const organiser = await centre.holderOf({ role: 'ORGANISER', leagueId: league.leagueId });
  return {
    ...centre,
    ...league,
    organiser,
    own: matchAt(organiser, league.match.matchId, league.ids),
  };
}

test("the counter changes no competition's score, not even through a link that it gave beforehand", async () => {
  const { url, holderOf, match } = await startLeague();
  const counter = await holderOf({ role: 'COUNTER' });
  const link = await counter.send(d.IssueTokenDocument, linkTo(1));
  await counter.send(d.StartMatchDocument, { matchId: match.matchId });
  const { gameId } = await match.bowler('A', 1);
  const codes = [await codeOf(counter, d.IssueTokenDocument, linkTo(2))];
  for (const each of [counter, overHttp(url, link.token)])
    codes.push(
      await codeOf(each, d.RollBallDocument, { lane: 1, pins: 1 }),
      await codeOf(each, d.StopGameDocument, { gameId }),
      await codeOf(each, d.SetLineupDocument, { matchId: match.matchId, teamId: '', places: [] }),
    );
  expect(codes).toEqual(Array(7).fill('FORBIDDEN'));
  expect([
    await counter.send(d.RevokeTokenDocument, { id: link.id }),
    await counter.send('{ caller { isStaff } }'),
  ]).toEqual([true, { isStaff: false }]);
});

test('an organiser runs its night, and gives links between games too', async () => {
  const { url, organiser, own, match } = await startLeague();
  expect(await codeOf(organiser, d.IssueTokenDocument, linkTo(1))).toBe('FORBIDDEN');
  await own.start();
  await own.bowl(() => 5);
  const link = overHttp(url, (await organiser.send(d.IssueTokenDocument, linkTo(1))).token);
  await own.start();
  await link.send(d.RollBallDocument, { lane: 1, pins: 3 });
  await own.enter('A', [[200]]);
  const card = await match.bowler('A', 1);
  await organiser.send(d.CorrectFrameDocument, { ...card, frame: 1, balls: [{ pins: 10 }] });
  for (const about of [undefined, match.matchId, card.gameId])
    expect((await changesIn(organiser, { about }))[0]!.mutation).toBe('correctFrame');
  expect(await codeOf(organiser, d.GetChangesDocument, { about: 'lane-1' })).toBe('FORBIDDEN');
});

test("an organiser takes no other party's lane", async () => {
  const { api, organiser, match, laneOf } = await startLeague();
  const { matchId } = match;
  await api.send(d.OpenLaneDocument, { lane: 2, label: 'Birthday' });
  const codes = [
    await codeOf(organiser, d.StartMatchDocument, { matchId }),
    await codeOf(organiser, d.ClearLaneDocument, { lane: 2 }),
  ];
  await (await startGame(api, 2)).finish();
  codes.push(await codeOf(organiser, d.StartMatchDocument, { matchId }));
  expect(codes).toEqual(Array(3).fill('FORBIDDEN'));
  await organiser.send(d.MoveMatchDocument, { matchId, lane: 5 });
  await organiser.send(d.StartMatchDocument, { matchId });
  expect((await laneOf(2)).visit.label).toBe('Birthday');
});

test('an organiser names only members, public players and those whom it added, and goes with its league', async () => {
  const { api, organiser, leagueId } = await startLeague();
  const [hidden, open, added] = [
    await newPlayer(api, 'Hidden'),
    await newPlayer(api, 'Open'),
    await newPlayer(organiser, 'Added'),
  ];
  await api.send(d.SetPlayerPublicDocument, { playerId: open, isPublic: true });
  const codes = [];
  for (const playerId of [hidden, open, added])
    codes.push(await codeOf(organiser, d.SaveMemberDocument, { leagueId, member: { playerId } }));
  expect(codes).toEqual(['FORBIDDEN', undefined, undefined]);
  expect((await organiser.send(d.FindPlayersDocument)).map(({ name }) => name)).toEqual([
    'A1',
    'Added',
    'B1',
    'Open',
  ]);
  await api.send(d.DeleteLeagueDocument, { leagueId });
  expect(await codeOf(organiser, '{ __typename }')).toBe('UNAUTHENTICATED');
});
