import { checkFirstLane } from '../../game/checks';
import { figuredIn, organiserOf } from '../../league/season';
import type { LineupInput } from '../../match/lineups';
import {
  asScheduled,
  gameIdsOf,
  type Match,
  playerIdsOf,
  sideOf,
  withSide,
} from '../../match/match';
import { isOnlyStarted, withFreshFigures } from '../../match/no-ball';
import { type ScoreInput, withForfeit, withScores } from '../../match/paper';
import { recapOf } from '../../match/recap';
import { startNextGame } from '../../match/start';
import { appendTo } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { isLongAgo, ownsStartOn } from '../commit/ownership';
import { latestOf, startOnPair, stopAbandoned, whyHeld } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';
import { newId, noSuch } from '../ids';
import { admitPlayers } from '../leagues/members';
import { type LockedMatch, saveMatch } from '../leagues/save-match';
import { COMPETITIONS } from '../queues';
import { endOf } from './competition';
import { setLineup } from './lineup';
import { lockMatch } from './lock';
import { moveMatch } from './move';
import { refigureLater } from './refigure';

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

export function changeMatch(request: MatchRequest): UseCase<LockedMatch | undefined> {
  const destination = request.kind === 'moveMatch' ? checkFirstLane(request.lane, 2) : undefined;
  return {
    request,
    target: COMPETITIONS,
    lock: (work) => lockMatch(work, request.matchId, destination),
    async isOwn(work, locked, token) {
      if (token.role === 'ORGANISER') return !!locked && locked.match.leagueId === token.leagueId;
      if (!locked || isLongAgo(endOf(locked.stored, locked.games))) return false;
      const { id, laneNumber } = locked.match;
      return ownsStartOn(work, token, id, [laneNumber, laneNumber + 1]);
    },
    async apply(work, found) {
      if (!found) throw noSuch('match', request.matchId);
      const { locked, changed } = await applyTo(
        work,
        request.kind === 'setLineup' ? found : asIfNotStarted(found),
        request,
      );
      const record = await saveMatch(work, locked, { ...locked.match, ...changed });
      return refigureLater(
        work,
        locked,
        record,
        request.kind === 'enterScores' ? request.refigureLater : false,
      );
    },
  };
}

function asIfNotStarted(locked: LockedMatch): LockedMatch {
  const { match, games, season } = locked;
  if (!isOnlyStarted(match, games)) return locked;
  return { ...locked, match: withFreshFigures(match, organiserOf(season, match)) };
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
  // A game in progress is the plainer reason, so that is given first.
  const held = await whyHeld(work, pair, [match.leagueId]);
  await startOnPair(work, { pair, startId: match.id, gameIds: gameIdsOf(started) }, starts, games);
  if (held) throw held;
  return teamId == null
    ? started
    : withSide({ ...started, sides: match.sides }, sideOf(started, teamId));
}
