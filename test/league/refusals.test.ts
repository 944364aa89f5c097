import * as d from '../support/documents';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { startTestService } from '../support/service';

test('bad input gets its code and its cause, and changes nothing', async () => {
  const { api } = await startTestService();
  const { leagueId, ids, match, read } = await newLeague(api, [[150, 150], [150], [150]]);
  const { matchId } = match;
  await match.start();
  const [bowler, vacancy] = [await match.bowler('A', 1), await match.bowler('B', 2)];
  const everything = async () => [
    await read(),
    await match.read(),
    await api.send(d.FindPlayersDocument, {}),
    await api.send(d.FindLeaguesDocument, {}),
  ];
  const before = await everything();

  const team = { name: 'T', roster: [{ name: 'New' }] };
  const create = (more) => [
    d.CreateLeagueDocument,
    { name: 'L', weeks: 1, teams: [team, team], ...more },
  ];
  const rules = (rules) => [d.UpdateLeagueDocument, { leagueId, rules }];
  const roster = (...roster) => [
    d.SaveTeamDocument,
    { leagueId, teamId: ids.A, team: { name: 'A', roster } },
  ];
  const week = (week, ...teams) => [
    d.ScheduleWeekDocument,
    { leagueId, week, teamIds: teams.map((name) => ids[name] ?? name) },
  ];
  const lineUp = (places, fromGame = 1) => [
    d.SetLineupDocument,
    {
      matchId,
      teamId: ids.A,
      fromGame,
      places: places.map((name) => ({ playerId: ids[name] ?? name })),
    },
  ];
  const scores = (...scores) => [
    d.EnterScoresDocument,
    { matchId, teamId: ids.B, scores: scores.map((score) => ({ game: 2, position: 1, ...score })) },
  ];
  const instead = (advice) => `This game is part of a match, so ${advice} instead.`;
  const adjust = (...each) => [
    d.AdjustStandingsDocument,
    {
      leagueId,
      adjustments: each.map((more) => ({ teamId: ids.A, week: 1, reason: 'R', ...more })),
    },
  ];
  const bad = [
    [create({ teams: [team] }), 'The number of teams must be from 2 to 64, not 1.'],
    [create({ weeks: 61 }), 'The number of weeks must be from 1 to 60, not 61.'],
    [create({ firstLane: 2 }), 'A pair begins with an odd lane, and 2 is even.'],
    [create({ firstLane: 999 }), 'The first of 2 lanes must be from 1 to 998, not 999.'],
    [create({ name: ' ' }), "A league's name cannot be blank."],
    [create({ teams: [team, { ...team, name: '' }] }), "A team's name cannot be blank."],
    [rules({ teamSize: 9 }), 'teamSize must be from 1 to 8, not 9.'],
    [
      rules({ handicapPercent: 90.125 }),
      'handicapPercent can have two decimals, and 90.125 has more.',
    ],
    [rules({ placeGamePoints: -1 }), 'placeGamePoints must be from 0 to 100, not -1.'],
    [roster({}), 'A member needs a playerId, or a name to create a player.'],
    [
      roster({ name: 'New', enteringAverage: 301 }),
      'An entering average must be from 0 to 300, not 301.',
    ],
    [roster({ playerId: ids.B1 }), 'B1 is already on the roster of B.'],
    [roster({ playerId: ids.A1 }, { playerId: ids.A1 }), 'A1 is already on the roster of A.'],
    [
      roster(...range(1, 21).map(() => ({ name: 'New' }))),
      'The number on a roster must be from 0 to 20, not 21.',
    ],
    [week(5, 'A'), 'The week must be from 1 to 4, not 5.'],
    [week(2), 'Only the last week, 3, can be removed. For a week off, give [null].'],
    [week(2, 'A', 'B', 'A'), 'A is on two lanes.'],
    [
      week(1, 'A', 'C'),
      'The match of A and B has begun, so it must keep its teams. Reset the match first.',
    ],
    [
      week(1, 'C', null, 'A', 'B'),
      'The match on lane 1 has games, so it stays there. Move the match itself instead.',
    ],
    [lineUp(['A1']), 'A line-up has 2 places in this match, not 1.'],
    [lineUp(['A1', 'A1']), 'A1 would fill two places in game 1.'],
    [lineUp(['A1', 'B1'], 2), 'B1 would fill two places in game 2.'],
    [lineUp(['A1', 'A2'], 4), 'fromGame must be from 1 to 3, not 4.'],
    [scores({ pins: 100 }, { game: 3, pins: 301 }), 'A score must be from 0 to 300, not 301.'],
    [scores({ game: 4 }), 'A game must be from 1 to 3, not 4.'],
    [scores({ position: 3 }), 'A position must be from 1 to 2, not 3.'],
    [scores({ pins: 1 }, { pins: 2 }), 'Position 1 of game 2 is given twice.'],
    [
      scores({ pins: 1, absent: true }),
      'Position 1 of game 2 can have pins or be absent, not both.',
    ],
    [
      scores({ position: 2, pins: 1 }),
      'Position 2 of game 2 is vacant. Fill it in the line-up first.',
    ],
    [
      [d.WithdrawTeamDocument, { leagueId, teamId: ids.A, fromWeek: 9 }],
      'fromWeek must be from 1 to 4, not 9.',
    ],
    [
      [d.RescheduleDocument, { leagueId, week: 3, date: '0027-01-12' }],
      'A date must be in the years 1950 to 2199, and 0027-01-12 is not.',
    ],
    [
      roster({ name: 'N', priorGames: 3 }),
      'N cannot have 0 pins from 3 games so far. Give both, or neither.',
    ],
    [
      roster({ name: 'N', priorGames: 1, priorPins: 301 }),
      'N cannot have 301 pins from 1 games so far. Give both, or neither.',
    ],
    [
      [d.UpdateLeagueDocument, { leagueId, rules: { strikeAt: 6 } }],
      'A strike can be set at 7, 8, 9 or 10 pins, not "6".',
    ],
    [
      [d.UpdateLeagueDocument, { leagueId, firstLane: 4 }],
      'A pair begins with an odd lane, and 4 is even.',
    ],
    [adjust({ won: 0.3 }), 'Points come in halves, and 0.3 does not.'],
    [adjust({ won: 1, reason: ' ' }), 'A reason cannot be blank.'],
    [adjust({ won: 1, week: 9 }), 'The week must be from 1 to 3, not 9.'],
    [adjust({ won: 1 }, { lost: 1 }), 'A is given twice for week 1.'],
    [
      [d.AddBowlerDocument, { ...bowler, bowler: { name: 'X' } }],
      instead("change the match's line-up"),
    ],
    [[d.RemoveBowlerDocument, bowler], instead("change the match's line-up")],
    [[d.UpdateBowlerDocument, { ...bowler, handicap: 0 }], instead("change the match's line-up")],
    [
      [d.UpdateBowlerDocument, { ...vacancy, status: 'ACTIVE' }],
      instead("change the match's line-up"),
    ],
    [[d.MoveGameDocument, { ...bowler, lane: 9 }], instead('move the match')],
    [[d.EraseBowlerDocument, bowler], instead('erase the player')],
    [
      [d.GetStandingsDocument, { id: leagueId, fromWeek: 2, toWeek: 1 }],
      'fromWeek cannot be after toWeek.',
    ],
  ];
  const unknown = [
    [[d.UpdateLeagueDocument, { leagueId: 'x' }], 'There is no league with the id "x".'],
    [[d.StartMatchDocument, { matchId: leagueId }], `There is no match with the id "${leagueId}".`],
    [roster({ playerId: 'x' }), 'There is no player with the id "x".'],
    [lineUp(['A1', 'x']), 'There is no player with the id "x".'],
    [week(2, 'x'), 'This league has no team with the id "x".'],
    [
      [d.ForfeitMatchDocument, { matchId, teamId: ids.C }],
      `This match has no team with the id "${ids.C}".`,
    ],
  ];
  for (const [code, cases] of [
    ['BAD_USER_INPUT', bad],
    ['NOT_FOUND', unknown],
  ] as const) {
    for (const [[document, variables], message] of cases as [unknown[], string][]) {
      expect(await api.refusal(String(document), variables)).toEqual({ code, message });
    }
  }
  expect(await everything()).toEqual(before);
});
