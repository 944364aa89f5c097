import { type Game, isInProgress } from '../../../game/game';
import { checkFirstLane } from '../../../league/league';
import { type ScoreInput, withForfeit, withScores } from '../../../league/match/entries';
import { changesInStep, startNextGame } from '../../../league/match/games';
import { fix, type LineupInput, type Season, withLineup } from '../../../league/match/lineups';
import { asScheduled, gameIdsOf, type Match, playerIdsOf } from '../../../league/match/match';
import { fixtureOf, recapOf, statusOfMatch } from '../../../league/match/recap';
import { MAX_TEAM_SIZE } from '../../../league/rules';
import { isId, newId, noSuch } from '../../ids';
import { loadSeason } from '../../read/seasons';
import type { UseCase } from '../commit';
import type { Request } from '../keys';
import type { Scope } from '../rights';
import { type Work, WrongGuess } from '../work';
import { admitPlayers } from './members';

export type MatchRequest = Request & { readonly matchId: string } & Readonly<
    | { kind: 'startMatch' | 'resetMatch' }
    | ({ kind: 'setLineup' } & LineupInput)
    | { kind: 'enterScores'; teamId: string; scores: readonly ScoreInput[] }
    | { kind: 'forfeitMatch'; teamId: string; forfeited: boolean }
    | { kind: 'moveMatch'; lane: number }
  >;

interface Night {
  readonly match: Match;
  readonly games: readonly Game[];
  readonly season: Season;
}

export function changeMatch(request: MatchRequest): UseCase<{ night?: Night; scope?: Scope }> {
  const destination = request.kind === 'moveMatch' ? checkFirstLane(request.lane, 2) : null;
  return {
    request,
    target: request.matchId,
    lock: (work) => lock(work, request.matchId, destination),
    async apply(work, { night }) {
      if (!night) throw noSuch('match', request.matchId);
      const match = await applyTo(work, night, request);
      const games = [
        ...new Map([...night.games, ...work.made].map((game) => [game.id, game])).values(),
      ];
      await save(work, { ...night, match, games });
      return { id: match.id };
    },
  };
}

async function lock(
  work: Work,
  id: string,
  destination: number | null,
): Promise<{ night?: Night; scope?: Scope }> {
  const { transaction } = work;
  const read = async (): Promise<Match | undefined> =>
    isId(id) ? (await transaction.matches([id]))[0]?.match : undefined;
  const guess = await read();
  if (!guess) return {};
  const lanes = [guess.laneNumber, destination];
  for (const gameId of gameIdsOf(guess))
    lanes.push((await work.guessGame(gameId))?.event.laneNumber ?? null);
  await work.lockLanes(lanes);
  // Only a change that holds the league's lock alters a match's teams, lanes or games.
  await transaction.lock('league', [guess.leagueId]);
  const match = await read();
  if (match?.laneNumber !== guess.laneNumber) throw new WrongGuess();
  const games = await work.lockGames(gameIdsOf(match));
  await transaction.lock('match', [id]);

  const season = await loadSeason(transaction, match.leagueId);
  const pair = [match.laneNumber, match.laneNumber + 1];
  return {
    night: season && { match, games, season },
    scope: { lanes: pair.filter((lane) => games.some((game) => game.id === work.gameIdOn(lane))) },
  };
}

function applyTo(work: Work, night: Night, request: MatchRequest): Promise<Match> | Match {
  const { match, games, season } = night;
  switch (request.kind) {
    case 'startMatch':
      return start(work, night);
    case 'setLineup':
      return setLineup(work, night, request);
    case 'enterScores':
      return withScores(match, season.league, request.teamId, request.scores);
    case 'forfeitMatch':
      return withForfeit(match, season.league, games, request.teamId, request.forfeited);
    case 'moveMatch':
      return move(work, night, request.lane);
    case 'resetMatch':
      return reset(work, night);
  }
}

async function start(work: Work, { match: before, games, season }: Night): Promise<Match> {
  const fixed = fix(before, season);
  const { players } = await admitPlayers(work, season, playerIdsOf(fixed) ?? []);
  const { match, starts } = startNextGame(fixed, recapOf(fixed, games), players, newId);
  for (const { gameId, change, lane } of starts) await work.start(gameId, change, lane);
  return match;
}

async function setLineup(work: Work, night: Night, input: LineupInput): Promise<Match> {
  // A longer line-up is refused below, without a lock for each of its places.
  const named = input.places.slice(0, MAX_TEAM_SIZE).flatMap(({ playerId }) => playerId ?? []);
  const season = await admitPlayers(work, night.season, named);
  const match = withLineup(night.match, season, input);
  const recap = recapOf(fix(match, season), night.games).find(
    ({ side }) => side.teamId === input.teamId,
  );
  for (const each of recap?.games.slice(input.fromGame - 1) ?? []) {
    let game = night.games.find(({ id }) => id === each.gameId);
    for (const change of changesInStep(each, season.players))
      game &&= await work.append(game, change);
  }
  return match;
}

async function move(work: Work, { match, games }: Night, laneNumber: number): Promise<Match> {
  for (const side of match.sides) {
    const lane = laneNumber + side.lane;
    work.checkLaneExists(lane);
    const game = games.find(({ id }) => id === side.lastGameId);
    if (!game || work.gameIdOn(lane) === game.id) continue;
    const isOnItsLane = work.gameIdOn(match.laneNumber + side.lane) === game.id;
    if (isOnItsLane || isInProgress(game)) await work.append(game, { kind: 'GAME_MOVED', lane });
  }
  return { ...match, laneNumber };
}

async function reset(work: Work, { match, games }: Night): Promise<Match> {
  for (const game of games) await work.append(game, { kind: 'GAME_STOPPED', leavesMatch: true });
  return asScheduled(match);
}

/** A match that is complete for the first time fixes its figures, if starting a game has not. */
async function save(work: Work, { match: changed, games, season }: Night): Promise<void> {
  const fixed = fix(changed, season);
  const recap = recapOf(fixed, games);
  const match = statusOfMatch(changed, recap) === 'COMPLETE' ? fixed : changed;
  // A match's version counts those of its games, and must not fall when it lets go of them.
  const released = games.filter(({ id }) => !gameIdsOf(match).includes(id));
  const steps = released.reduce((sum, { version }) => sum + version, 1);
  await work.transaction.saveMatches([{ match, fixture: fixtureOf(match, recap) }], steps);
  work.news.push({ kind: 'league', id: match.leagueId });
}
