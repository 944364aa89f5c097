import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  AdjustStandingsDocument,
  GetStandingsDocument,
  SaveMemberDocument,
  ScheduleWeekDocument,
} from '../support/documents';
import { matchAt, newLeague } from '../support/leagues';
import { describeWith } from '../support/optional';
import { startTestService } from '../support/service';

// Other people's data, which is not part of this project.
const { PUBLIC_CASES } = process.env;
const read = (name: string) => JSON.parse(readFileSync(join(PUBLIC_CASES!, name), 'utf8'));

describeWith('PUBLIC_CASES', PUBLIC_CASES, { canBeInstalled: false })('real leagues', () => {
  test('35 matches give their published points, handicaps and totals', async () => {
    const { api } = await startTestService();
    const matches = read('league-matches.json');
    expect(matches).toHaveLength(35);
    for (const [number, { rules, sides }] of matches.entries()) {
      const rosters = [sides[0], sides[1] ?? { places: [] }].map(({ places }) =>
        places.map(({ average }) => average ?? null),
      );
      const { leagueId, ids } = await newLeague(api, rosters, rules, { weeks: 1 });
      const teams = ['A', 'B'].slice(0, sides.length);
      const { schedule } = await api.send(ScheduleWeekDocument, {
        leagueId,
        week: 1,
        teamIds: teams.map((team) => ids[team]!),
      });
      const match = matchAt(api, schedule[0]!.matchId, ids);
      for (const [index, team] of teams.entries()) {
        const { places, forfeits } = sides[index];
        await match.lineUp(
          team,
          places.map(({ vacant, handicap }, position) => ({
            playerId: vacant ? null : ids[`${team}${position + 1}`],
            handicap,
          })),
        );
        await match.enter(
          team,
          places.map(({ scores = [] }) => scores),
        );
        if (forfeits) await match.forfeit(team);
      }
      const result = await match.read();
      const figures = result.sides.map(({ points, games }) => ({
        points,
        handicaps: games[0]!.places.map(({ handicap }) => handicap),
        pins: games.map(({ result }) => result.pins),
        pinsWithHandicap: games.map(({ result }) => result.pinsWithHandicap),
      }));
      expect({ number, status: result.status, figures }).toMatchObject({
        number,
        status: 'COMPLETE',
        figures: sides.map((side) => side.expect),
      });
    }
  });

  test('310 nights give their published averages, handicaps and series', async () => {
    const { api } = await startTestService();
    let checked = 0;
    for (const { rules, enteringAverage, nights } of read('league-averages.json')) {
      const { inWeek } = await newLeague(api, [[enteringAverage], []], rules, {
        weeks: nights.length,
      });
      for (const [index, night] of nights.entries()) {
        const { games, series } = (await inWeek(index + 1).enter('A', [night.scores])).sides.find(
          ({ name }) => name === 'A',
        )!;
        const { average, handicap } = games[0]!.places[0]!;
        expect({
          night: ++checked,
          average,
          handicap,
          pinsWithHandicap: series.pinsWithHandicap,
        }).toMatchObject({ night: checked, ...night.expect });
      }
    }
    expect(checked).toBe(310);
  });

  test('39 members taken over after week 7 have their published figures for eight weeks', async () => {
    const { api } = await startTestService();
    const { members } = read('takeover.json');
    expect(members).toHaveLength(39);
    for (const { priorGames, priorPins, weeks } of members) {
      const { leagueId, ids, inWeek, member } = await newLeague(
        api,
        [[null], []],
        { games: 4 },
        { weeks: 15, firstWeek: 8 },
      );
      await api.send(SaveMemberDocument, {
        leagueId,
        member: { playerId: ids.A1, priorGames, priorPins },
      });
      for (const [index, { pins, games, expect: published }] of weeks.entries()) {
        // Only each week's total was published, so it is shared out among its games.
        const scores = [0, 1, 2, 3].map((game) =>
          game < games ? Math.floor((pins + game) / games) : 'absent',
        );
        await inWeek(8 + index).enter('A', [scores]);
        expect(await member('A1')).toMatchObject(published);
      }
    }
  });

  test("18 teams' carried points give the published standings of three spans", async () => {
    const { api } = await startTestService();
    const { carried, expect: spans } = read('takeover.json').standings;
    const { leagueId, created } = await newLeague(
      api,
      Array(18).fill([150]),
      {},
      { weeks: 4, firstWeek: 4 },
    );
    const adjustments = carried.flatMap(({ week, teams }) =>
      teams.map(([number, won, pinsWithHandicap]) => ({
        teamId: created.teams[number - 1]!.id,
        week,
        won,
        pinsWithHandicap,
        reason: 'Carried over',
      })),
    );
    await api.send(AdjustStandingsDocument, { leagueId, adjustments });
    expect(spans).toHaveLength(3);
    for (const { fromWeek, toWeek, rows } of spans) {
      const { standings } = (await api.send(GetStandingsDocument, {
        id: leagueId,
        fromWeek,
        toWeek,
      }))!;
      expect(
        standings.map(({ rank, team, won, pinsWithHandicap }) => [
          rank,
          team.number,
          won,
          pinsWithHandicap,
        ]),
      ).toEqual(rows);
    }
  });
});
