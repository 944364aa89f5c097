import { type LeagueMatch, type MatchRecord, recordOf } from '../../league/fixture';
import { checkFirstLane } from '../../game/checks';
import { figuredIn, organiserOf } from '../../league/season';
import { matchToStore } from '../../league/withdrawals';
import { type ScoreInput, withForfeit, withScores } from '../../match/paper';
import { changesInStep } from '../../match/in-step';
import type { LineupInput } from '../../match/lineups';
import {
  asScheduled,
  gameIdsOf,
  type Match,
  playerIdsOf,
  sideOf,
  withSide,
} from '../../match/match';
import { recapOf } from '../../match/recap';
import { startNextGame } from '../../match/start';
import { appendTo } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { isLongComplete, ownsMatchOn } from '../commit/ownership';
import { latestOf, startOnPair, stopAbandoned } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';
import { newId, noSuch } from '../ids';
import { COMPETITIONS } from '../queues';
import { admitPlayers } from '../leagues/members';
import { setLineup } from './lineup';
import { type LockedMatch, lockMatch } from './lock';
import { moveMatch } from './move';
import { type Refigured, refigureLater } from './refigure';

export type MatchRequest = Request & { readonly matchId: string } & Readonly<
    | { kind: 'startMatch'; teamId?: string | null }
    | ({ kind: 'setLineup' } & LineupInput)
    | {
        kind: 'enterScores';
        teamId: string;
        scores: readonly ScoreInput[];
        refigureLater?: boolean | null;
      }
    | { kind: 'forfeitMatch'; teamId: string; forfeited: boolean }
    | { kind: 'moveMatch'; lane: number }
    | { kind: 'resetMatch' }
  >;

export function changeMatch(request: MatchRequest): UseCase<LockedMatch | undefined, Refigured> {
  const destination = request.kind === 'moveMatch' ? checkFirstLane(request.lane, 2) : null;
  return {
    request,
    target: COMPETITIONS,
    lock: (work) => lockMatch(work, request.matchId, destination),
    async isOwn(work, locked, token) {
      if (!locked || (await isLongComplete(work, request.matchId))) return false;
      const { id, laneNumber } = locked.match;
      return ownsMatchOn(work, token, id, [laneNumber, laneNumber + 1]);
    },
    async apply(work, found) {
      if (!found) throw noSuch('match', request.matchId);
      const { locked, changed } = await applyTo(work, found, request);
      const record = await save(work, locked, { ...locked.match, ...changed });
      if (request.kind !== 'enterScores') return { id: request.matchId };
      return refigureLater(work, locked, record, request.refigureLater);
    },
  };
}

/** `locked` comes back with any players who are new to the league. */
async function applyTo(
  work: UnitOfWork,
  locked: LockedMatch,
  request: MatchRequest,
): Promise<{ locked: LockedMatch; changed: Match }> {
  const { match, season } = locked;
  const organiser = organiserOf(season, match);
  switch (request.kind) {
    case 'startMatch':
      return { locked, changed: await start(work, locked, request.teamId) };
    case 'setLineup':
      return setLineup(work, locked, request);
    case 'enterScores':
      return { locked, changed: withScores(match, organiser, request, Date.now()) };
    case 'forfeitMatch':
      return { locked, changed: withForfeit(match, organiser, request.teamId, request.forfeited) };
    case 'moveMatch':
      return { locked, changed: await moveMatch(work, locked, request.lane) };
    case 'resetMatch':
      for (const game of locked.games)
        await appendTo(work, game, { kind: 'GAME_STOPPED', leavesMatch: true });
      return { locked, changed: asScheduled(match) };
  }
}

async function start(
  work: UnitOfWork,
  { match, games, season }: LockedMatch,
  teamId: string | null | undefined,
): Promise<Match> {
  const fixed = figuredIn(season, match);
  const { players } = await admitPlayers(work, season, playerIdsOf(fixed) ?? []);
  const pair = match.laneNumber;
  await stopAbandoned(work, [pair, pair + 1], gameIdsOf(match));
  const recap = recapOf(fixed, latestOf(work, games));
  const { match: started, starts } = startNextGame(fixed, recap, { players, newId, teamId });
  await startOnPair(work, { pair, linkId: match.id, gameIds: gameIdsOf(started) }, starts, games);
  return teamId == null
    ? started
    : withSide({ ...started, sides: match.sides }, sideOf(started, teamId));
}

/** Brings the match's games into step with it, and stores it. */
async function save(
  work: UnitOfWork,
  locked: LockedMatch,
  match: LeagueMatch,
): Promise<MatchRecord> {
  const { season, stored } = locked;
  const figured = figuredIn(season, match);
  const before = latestOf(work, locked.games, gameIdsOf(match));
  for (const { side, games } of before.length > 0 ? recapOf(figured, before) : []) {
    for (const { gameId, places } of games) {
      let game = before.find(({ id }) => id === gameId);
      for (const change of game ? changesInStep(game, side, places, season.players) : []) {
        game &&= await appendTo(work, game, change);
      }
    }
  }

  const games = latestOf(work, before);
  const record = recordOf(matchToStore(match, stored), figured, games);
  // A match's version counts those of its games, and must not fall when it lets go of them.
  const released = games.filter(({ id }) => !gameIdsOf(match).includes(id));
  await work.transaction.saveMatches(
    [record],
    released.reduce((sum, { version }) => sum + version, 1),
  );
  work.wakeUps.push({ kind: 'league', id: match.leagueId });
  return record;
}
