import type { Game } from '../../game/game';
import { fixtureOf, type LeagueMatch } from '../../league/fixture';
import { checkFirstLane } from '../../league/league';
import { organiserOf, type Season } from '../../league/season';
import { type ScoreInput, withForfeit, withScores } from '../../match/entries';
import { changesInStep } from '../../match/games';
import { enteredPlaceChanged, fixFigures, type LineupInput, withLineup } from '../../match/lineups';
import { asScheduled, gameIdsOf, type Match, playerIdsOf } from '../../match/match';
import { recapOf, statusOfMatch } from '../../match/recap';
import { MAX_TEAM_SIZE } from '../../match/rules';
import { isStaff } from '../access/caller';
import { forbidden } from '../access/rights';
import { appendTo } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { WrongGuess } from '../commit/locks';
import { isLongComplete, ownsMatchOn } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';
import { isId, noSuch } from '../ids';
import { LEAGUES } from '../leagues/change';
import { admitPlayers } from '../leagues/members';
import { loadSeason } from '../leagues/seasons';
import { checkNoStrangers } from '../players/strangers';
import { moveToPair, startOnPair } from './pair';

export type MatchRequest = Request & { readonly matchId: string } & Readonly<
    | { kind: 'startMatch' | 'resetMatch' }
    | ({ kind: 'setLineup' } & LineupInput)
    | { kind: 'enterScores'; teamId: string; scores: readonly ScoreInput[] }
    | { kind: 'forfeitMatch'; teamId: string; forfeited: boolean }
    | { kind: 'moveMatch'; lane: number }
  >;

interface LockedMatch {
  readonly match: LeagueMatch;
  readonly games: readonly Game[];
  readonly season: Season;
}

export function changeMatch(request: MatchRequest): UseCase<LockedMatch | undefined> {
  const destination = request.kind === 'moveMatch' ? checkFirstLane(request.lane, 2) : null;
  return {
    request,
    target: LEAGUES,
    lock: (work) => lock(work, request.matchId, destination),
    async isOwn(work, locked, token) {
      if (!locked || (await isLongComplete(work, request.matchId))) return false;
      const { id, laneNumber } = locked.match;
      return ownsMatchOn(work, token, id, [laneNumber, laneNumber + 1]);
    },
    async apply(work, locked) {
      if (!locked) throw noSuch('match', request.matchId);
      const match = { ...locked.match, ...(await applyTo(work, locked, request)) };
      // Taking a lane may also have stopped another game that was abandoned there.
      const made = work.made.filter(({ id }) =>
        [locked.match, match].flatMap(gameIdsOf).includes(id),
      );
      const games = [
        ...new Map([...locked.games, ...made].map((game) => [game.id, game])).values(),
      ];
      await save(work, { ...locked, match, games });
      return { id: match.id };
    },
  };
}

async function lock(
  work: UnitOfWork,
  id: string,
  destination: number | null,
): Promise<LockedMatch | undefined> {
  const { transaction } = work;
  const read = async (): Promise<LeagueMatch | undefined> =>
    isId(id) ? (await transaction.matches([id]))[0]?.match : undefined;
  const guess = await read();
  if (!guess) return undefined;
  const lanes = [guess.laneNumber, destination];
  for (const gameId of gameIdsOf(guess))
    lanes.push((await work.locks.guessGame(gameId))?.event.laneNumber ?? null);
  await work.locks.lockLanes(lanes);
  // Only a change that holds the league's lock alters a match's teams, lanes or games.
  await transaction.lock('league', [guess.leagueId]);
  const match = await read();
  if (match?.laneNumber !== guess.laneNumber) throw new WrongGuess();
  const games = await work.locks.lockGames(gameIdsOf(match));
  await transaction.lock('match', [id]);

  const season = await loadSeason(transaction, match.leagueId);
  return season && { match, games, season };
}

function applyTo(
  work: UnitOfWork,
  locked: LockedMatch,
  request: MatchRequest,
): Promise<Match> | Match {
  const { match, games, season } = locked;
  switch (request.kind) {
    case 'startMatch':
      return start(work, locked);
    case 'setLineup':
      return setLineup(work, locked, request);
    case 'enterScores':
      return withScores(match, organiserOf(season, match.week), request.teamId, request.scores);
    case 'forfeitMatch':
      return withForfeit(
        match,
        organiserOf(season, match.week),
        games,
        request.teamId,
        request.forfeited,
      );
    case 'moveMatch':
      return moveToPair(work, match, games, request.lane, isDue(season, match));
    case 'resetMatch':
      return reset(work, locked);
  }
}

/** Whether a match has begun, or is of the earliest week that is still to be bowled. */
function isDue({ fixtures }: Season, { id, week }: LeagueMatch): boolean {
  const open = fixtures.filter(({ status }) => status !== 'COMPLETE');
  const own = open.find(({ matchId }) => matchId === id);
  return own !== undefined && (own.status === 'IN_PROGRESS' || week === open[0]?.week);
}

async function start(work: UnitOfWork, { match, games, season }: LockedMatch): Promise<Match> {
  const fixed = fixFigures(match, organiserOf(season, match.week));
  const { players } = await admitPlayers(work, season, playerIdsOf(fixed) ?? []);
  return startOnPair(work, fixed, games, players);
}

async function setLineup(
  work: UnitOfWork,
  locked: LockedMatch,
  input: LineupInput,
): Promise<Match> {
  // A longer line-up is refused below, without a lock for each of its places.
  const named = input.places.slice(0, MAX_TEAM_SIZE).flatMap(({ playerId }) => playerId ?? []);
  const entered = !isStaff(work.caller) && enteredPlaceChanged(locked.match, input);
  if (entered)
    throw forbidden(
      `The staff have entered the score of position ${entered.position} in game ${entered.game}, so only they may change that place.`,
    );
  await checkNoStrangers(work, named, locked.season.players.keys());
  const season = await admitPlayers(work, locked.season, named);
  const organiser = organiserOf(season, locked.match.week);
  const match = withLineup(locked.match, organiser, input);
  const recap = recapOf(fixFigures(match, organiser), locked.games).find(
    ({ side }) => side.teamId === input.teamId,
  );
  for (const each of recap?.games.slice(input.fromGame - 1) ?? []) {
    let game = locked.games.find(({ id }) => id === each.gameId);
    for (const change of changesInStep(each, season.players))
      game &&= await appendTo(work, game, change);
  }
  return match;
}

async function reset(work: UnitOfWork, { match, games }: LockedMatch): Promise<Match> {
  for (const game of games) await appendTo(work, game, { kind: 'GAME_STOPPED', leavesMatch: true });
  return asScheduled(match);
}

/** A match that is complete for the first time fixes its figures, if starting a game has not. */
async function save(
  work: UnitOfWork,
  { match: changed, games, season }: LockedMatch,
): Promise<void> {
  const fixed = fixFigures(changed, organiserOf(season, changed.week));
  const recap = recapOf(fixed, games);
  const match = statusOfMatch(changed, recap) === 'COMPLETE' ? { ...changed, ...fixed } : changed;
  // A match's version counts those of its games, and must not fall when it lets go of them.
  const released = games.filter(({ id }) => !gameIdsOf(match).includes(id));
  const steps = released.reduce((sum, { version }) => sum + version, 1);
  await work.transaction.saveMatches([{ match, fixture: fixtureOf(match, recap) }], steps);
  work.wakeUps.push({ kind: 'league', id: match.leagueId });
}
