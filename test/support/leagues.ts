import type { Api } from './clients';
import * as d from './documents';

type Rules = d.LeagueRulesInput;
/** A row for each position, with a cell for each game. */
export type Scores = (number | 'absent' | null)[][];

/** Teams are called A, B and so on, and their players A1, A2. Each team is given as entering averages. */
export async function newLeague(
  api: Api,
  averages: (number | null)[][],
  rules: Rules = {},
  { weeks = 3, ...more }: Partial<d.CreateLeagueMutationVariables> = {},
) {
  const teams = averages.map((roster, team) => {
    const name = String.fromCharCode(65 + team);
    return {
      name,
      roster: roster.map((enteringAverage, index) => ({
        name: `${name}${index + 1}`,
        enteringAverage,
      })),
    };
  });
  const created = await api.send(d.CreateLeagueDocument, {
    name: 'Test League',
    teams,
    weeks,
    ...more,
    rules: { teamSize: averages[0]!.length || 1, ...rules },
  });
  const leagueId = created.id;
  const ids: Record<string, string> = Object.fromEntries(
    [...created.teams, ...created.members.map(({ player }) => player)].map(({ id, name }) => [
      name,
      id,
    ]),
  );
  const read = async () => (await api.send(d.GetLeagueDocument, { id: leagueId }))!;
  const member = async (name: string) =>
    (await read()).members.find(({ player }) => player.name === name)!;
  /** Team A's match in a week. */
  const inWeek = (week: number) =>
    matchAt(
      api,
      created.schedule.find((each) => each.week === week && each.teamIds.includes(ids.A!))!.matchId,
      ids,
    );
  return { leagueId, created, ids, read, member, inWeek, match: inWeek(more.firstWeek ?? 1) };
}

/** A match's operations, with teams and players by name. */
export function matchAt(api: Api, matchId: string, ids: Record<string, string>) {
  const read = async () => (await api.send(d.GetMatchDocument, { id: matchId }))!;
  const side = async (team: string) =>
    (await read()).sides.find(({ teamId }) => teamId === ids[team])!;
  return {
    matchId,
    read,
    side,
    start: (team?: string) =>
      api.send(d.StartMatchDocument, { matchId, teamId: team && ids[team] }),
    /** Stops a side's game of the series. */
    stop: async (team: string, game = 1) =>
      api.send(d.StopGameDocument, { gameId: (await side(team)).games[game - 1]!.gameId! }),
    forfeit: (team: string, forfeited = true) =>
      api.send(d.ForfeitMatchDocument, { matchId, teamId: ids[team]!, forfeited }),
    enter: (team: string, scores: Scores, refigureLater?: boolean) =>
      api.send(d.EnterScoresDocument, {
        matchId,
        teamId: ids[team]!,
        scores: inputsOf(scores),
        refigureLater,
      }),
    lineUp: (
      team: string,
      places: (string | null | d.PlaceInput)[],
      fromGame?: number,
      refigure?: boolean,
    ) =>
      api.send(d.SetLineupDocument, {
        matchId,
        teamId: ids[team]!,
        fromGame,
        refigure,
        places: places.map((place) =>
          typeof place === 'string' ? { playerId: ids[place] } : (place ?? {}),
        ),
      }),
    /** A side's places in one game, as `name KIND pins+handicap`. */
    places: async (team: string, game = 1) =>
      (await side(team)).games[game - 1]!.places.map(
        ({ player, kind, result, handicap }) =>
          `${player?.name ?? '-'} ${kind} ${result.pins}+${handicap}`,
      ),
    /** The ids with which to change one place's bowler. */
    async bowler(team: string, position: number, game = 1) {
      const gameId = (await side(team)).games[game - 1]!.gameId!;
      return { gameId, bowlerId: `${gameId}-${position}` };
    },
    /** Bowls by lane alone until nobody is up: so many pins with each frame's first ball, and then a miss. */
    async bowl(pinsFor: (name: string) => number) {
      for (
        let turns = (await api.send(TURNS, { matchId })).turns;
        turns.length > 0;
        turns = (await api.send(TURNS, { matchId })).turns
      ) {
        for (const { laneNumber: lane, bowler, ballNumber } of turns) {
          const pins = pinsFor(bowler.name);
          await api.send(ROLL, { lane, pins: ballNumber === 1 || pins === 10 ? pins : 0 });
        }
      }
    },
  };
}

const TURNS =
  'query ($matchId: ID!) { match(id: $matchId) { turns { laneNumber ballNumber bowler { name } } } }';
const ROLL =
  'mutation ($lane: Int, $pins: Int) { rollBall(lane: $lane, pins: $pins) { isSnapshot } }';

export const inputsOf = (scores: Scores) =>
  scores.flatMap((row, position) =>
    row.flatMap((cell, game) =>
      cell === null
        ? []
        : {
            game: game + 1,
            position: position + 1,
            ...(cell === 'absent' ? { absent: true } : { pins: cell }),
          },
    ),
  );
