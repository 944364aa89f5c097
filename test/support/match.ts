import * as d from './documents';
import { newLeague } from './leagues';
import { startTestService } from './service';

const DOUBLES = [
  [150, 150],
  [150, 150],
];

/** A two-game match on lanes 1 and 2, with handicaps of all of 200, yet to be started. */
export async function newMatch(rules = {}, overrides = {}, averages = DOUBLES) {
  const { api, url } = await startTestService(overrides);
  const league = await newLeague(api, averages, {
    games: 2,
    handicapPercent: 100,
    handicapBasis: 200,
    ...rules,
  });
  const { match } = league;
  const roll = (lane: number, pins = 10, more = {}) =>
    api.send(d.RollBallDocument, { lane, pins, ...more });
  const up = async () =>
    (await match.read()).turns.map(
      ({ laneNumber, bowler, frameNumber }) => `${laneNumber}: ${bowler.name} ${frameNumber}`,
    );
  const setStatus = async (team, position, status, game = 1) =>
    api.send(d.UpdateBowlerDocument, { ...(await match.bowler(team, position, game)), status });
  const bowlersOf = async (team, game = 1) =>
    (await api.send(d.GetGameDocument, {
      id: (await match.bowler(team, 1, game)).gameId,
    }))!.bowlers.map(
      ({ name, status, score, handicap }) => `${name} ${status} ${score}+${handicap}`,
    );
  return { api, url, ...league, roll, up, setStatus, bowlersOf };
}
