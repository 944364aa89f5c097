import type { Api } from './clients';
import * as d from './documents';
import { range } from './inbox';
import { startTestService } from './service';

export const block = (games = 1, more = {}): d.StageInput => ({ kind: 'BLOCK', games, ...more });
export const bracket = (more = {}): d.StageInput => ({ kind: 'BRACKET', ...more });
export const stepladder = (more = {}): d.StageInput => ({ kind: 'STEPLADDER', ...more });

/** By entry: a score for each game, or in a team a row of them for each member. */
export type Scores = Record<string, (number | null)[] | (number | null)[][]>;
type Entries = number | (number | null)[][];

/** Entries are called E1, E2 and so on. So are singles' players; a team's are E1a, E1b. Each is given as averages. */
export async function newTournament(
  api: Api,
  given: Entries,
  stages: d.StageInput[],
  rules: d.TournamentRulesInput = {},
  more = {},
) {
  const teams =
    typeof given === 'number'
      ? range(1, given).map(() => Array(rules.teamSize ?? 1).fill(null))
      : given;
  const entries = teams.map((averages, index) => {
    const name = `E${index + 1}`;
    if (averages.length === 1) return { members: [{ name, average: averages[0] }] };
    const members = averages.map((average, at) => ({ name: name + 'abcdefgh'[at], average }));
    return { name, members };
  });
  const { id } = await api.send(d.CreateTournamentDocument, {
    name: 'Test Open',
    rules: { teamSize: teams[0]!.length, ...rules },
    stages,
    entries,
    ...more,
  });
  return tournamentAt(api, id);
}

export async function startTournament(
  given: Entries,
  stages: d.StageInput[],
  rules = {},
  overrides = {},
) {
  const service = await startTestService(overrides);
  return { ...service, ...(await newTournament(service.api, given, stages, rules)) };
}

/** A tournament's operations, with entries and players by name. */
export async function tournamentAt(api: Api, tournamentId: string) {
  const ids: Record<string, string> = {};
  const players: Record<string, string> = {};
  const entries = async () => {
    const all = (await api.send(d.GetEntriesDocument, { id: tournamentId }))!.entries;
    for (const { id, name, members } of all) {
      ids[name] = id;
      for (const { player } of members) players[player.name] = player.id;
    }
    return all;
  };
  await entries();
  const read = async () => (await api.send(d.GetTournamentDocument, { id: tournamentId }))!;
  const stage = async (number = 1) => (await read()).stages[number - 1]!;
  const idsOf = (names?: string[]) => names?.map((name) => ids[name] ?? name);
  /** Under `tries`, each change resolves to its refusal instead of failing the test. */
  const changesBy = (call: Api['send'] | Api['refusal']) => {
    const send = (document: unknown, variables: object) =>
      (call as Api['refusal'])(String(document), { tournamentId, ...variables });
    return {
      update: (changes: object) => send(d.UpdateTournamentDocument, changes),
      save: (name: string | null, changes: object) =>
        send(d.SaveEntryDocument, { entryId: name && ids[name], ...changes }),
      withdraw: (name: string, isWithdrawn = true) =>
        send(d.SaveEntryDocument, { entryId: ids[name], isWithdrawn }),
      assign: (
        firstLane: number,
        lastLane: number,
        { squad = undefined as string[] | undefined, ...rest } = {},
      ) =>
        send(d.AssignLanesDocument, {
          stage: 1,
          firstLane,
          lastLane,
          entryIds: idsOf(squad),
          ...rest,
        }),
      start: (stage = 1, lane?: number) => send(d.StartStageGamesDocument, { stage, lane }),
      enter: (scores: Scores, stage = 1, duel?: number) =>
        send(d.EnterStageScoresDocument, { stage, scores: scoresOf(scores, ids, duel) }),
      breakTie: (names: string[], stage = 1, duel?: number) =>
        send(d.BreakTieDocument, { stage, duel, entryIds: idsOf(names) }),
      reset: (stage = 1, duel?: number) => send(d.ResetStageDocument, { stage, duel }),
    };
  };
  const gameOn = async (number: number) => (await api.send(d.GetLaneDocument, { number })).game!;
  /** Bowls a card out, with this many pins in each frame that is left and no spare. */
  const bowlCard = async (gameId: string, bowlerId: string, pins: number) => {
    const { bowlers } = (await api.send(d.GetGameDocument, { id: gameId }))!;
    const { scorecard, status } = bowlers.find(({ id }) => id === bowlerId)!;
    const thrown = scorecard.frames.flatMap(({ balls }) => balls).length;
    const left = status === 'WITHDRAWN' || scorecard.isComplete ? [] : range(thrown, 19);
    // In one request, whose mutations run in order.
    const rolls = left.map(
      (ball) => `ball${ball}: rollBall(gameId: $gameId, bowlerId: $bowlerId,
        pins: ${ball % 2 ? 0 : pins}) { isSnapshot }`,
    );
    if (rolls.length > 0)
      await api.send(`mutation ($gameId: ID, $bowlerId: ID) { ${rolls.join(' ')} }`, {
        gameId,
        bowlerId,
      });
  };
  return {
    tournamentId,
    ids,
    players,
    entries,
    read,
    stage,
    ...changesBy(api.send),
    tries: changesBy(api.refusal),
    gameOn,
    bowlCard,
    /** As `1 E2 +15`. */
    board: async (number = 1) =>
      (await stage(number)).leaderboard.map(
        ({ rank, entry, overUnder }) =>
          `${rank} ${entry.name} ${overUnder > 0 ? '+' : ''}${overUnder}`,
      ),
    line: async (name: string, number = 1) =>
      (await stage(number)).leaderboard.find(({ entry }) => entry.name === name)!,
    /** As `E1 v E4: E4`, with the winner last. */
    duels: async (number = 1) =>
      (await stage(number)).duels.map(({ sides, winnerId }) => {
        const winner = sides.find(({ entry }) => entry.id === winnerId)?.entry.name;
        return sides.map(({ entry }) => entry.name).join(' v ') + (winner ? `: ${winner}` : '');
      }),
    placings: async () => (await read()).placings.map(({ rank, entry }) => `${rank} ${entry.name}`),
    /** Where each entry of a block is due. */
    lanes: async (number = 1) =>
      Object.fromEntries(
        (await stage(number)).leaderboard.map((line) => [line.entry.name, line.laneNumber]),
      ),
    namesOn: async (lane: number) =>
      (await gameOn(lane))?.bowlers.map(({ name }) => name).join(' '),
    /** Bowls these lanes' games out. A card makes ten times its pins. */
    async bowl(lanes: number[], pinsOf: (name: string) => number = () => 9) {
      for (const lane of lanes) {
        const { id, bowlers } = await gameOn(lane);
        for (const bowler of bowlers) await bowlCard(id, bowler.id, pinsOf(bowler.name));
      }
    },
  };
}

/** A hole in a row leaves that game as it is. */
function scoresOf(scores: Scores, ids: Record<string, string>, duel?: number) {
  return Object.entries(scores).flatMap(([name, given]) =>
    ((Array.isArray(given[0]) ? given : [given]) as (number | null)[][]).flatMap((row, member) =>
      row.flatMap((pins, game) =>
        pins === undefined
          ? []
          : { entryId: ids[name] ?? name, duel, game: game + 1, position: member + 1, pins },
      ),
    ),
  );
}

export const refused = (code: string, words: string) => ({
  code,
  message: expect.stringContaining(words),
});
export const bad = (words: string) => refused('BAD_USER_INPUT', words);
/** In a row of scores, a game to leave as it is. */
export const _ = undefined as unknown as null;
