import type { Caller } from '../../app/access/caller';
import type { App } from '../../app/app';
import { figuredIn, type Season } from '../../league/season';
import { averageOf, skillOf, TEAMS } from './bowlers';
import { scoreOfAGame } from './throws';

export const DESK: Caller = { id: 'demo', role: 'DESK', label: 'demo', expiresAt: Infinity };

const WEEK_MS = 7 * 86_400_000;
const WEEKS = 28;
const WEEKS_ALREADY_BOWLED = 4;

/** Creates the league, with its first weeks entered as from paper. */
export async function startSeason(app: App): Promise<Season> {
  const teams = Object.entries(TEAMS).map(([name, roster]) => ({
    name,
    roster: roster.map((each) => ({
      name: each,
      enteringAverage: averageOf(each),
    })),
  }));
  const season = await app.leagues.change(DESK, {
    kind: 'createLeague',
    name: 'Demo Trios',
    teams,
    weeks: WEEKS,
    firstLane: 1,
    startsOn: new Date(Date.now() - WEEKS_ALREADY_BOWLED * WEEK_MS).toLocaleDateString('sv'),
    isPublic: true,
    rules: { teamSize: 3 },
  });

  for (const playerId of season.players.keys())
    await app.players.change(DESK, { kind: 'setPlayerPublic', playerId, isPublic: true });

  for (const { matchId } of season.fixtures.filter(({ week }) => week <= WEEKS_ALREADY_BOWLED)) {
    const view = await app.matches.one(matchId);
    for (const { teamId, lineups } of view ? figuredIn(season, view.match).sides : []) {
      const scores = lineups.flatMap(({ seats }, game) =>
        seats.map(({ playerId }, position) => ({
          game: game + 1,
          position: position + 1,
          pins: scoreOfAGame(skillOf(season.players.get(playerId ?? '')?.name ?? ''), Math.random),
        })),
      );
      await app.matches.change(DESK, { kind: 'enterScores', matchId, teamId, scores });
    }
  }
  return season;
}
