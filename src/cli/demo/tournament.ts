import type { App } from '../../app/app';
import { isTied } from '../../tournament/knockout';
import { nameOf } from '../../tournament/names';
import { idsOf } from '../../tournament/results';
import { averageOf, skillOf, TOURNAMENT_ENTRIES } from './bowlers';
import { DESK } from './season';
import { scoreOfAGame } from './throws';

export const TOURNAMENT_LANES = [13, 14, 15, 16];

const GAMES_ALREADY_BOWLED = [1, 2];
const USUAL = { carriesPins: true, isBestOf: false, isBaker: false };

/** Returns its id. */
export async function createTournament(app: App): Promise<string> {
  const request = {
    kind: 'createTournament',
    name: 'Demo Open',
    isPublic: true,
    rules: { handicapPercent: 80 },
    stages: [
      { ...USUAL, kind: 'BLOCK', games: 3 },
      { ...USUAL, kind: 'STEPLADDER', games: 1, entrants: 4 },
    ],
    entries: TOURNAMENT_ENTRIES.map((name) => ({ members: [{ name, average: averageOf(name) }] })),
  } as const;
  const tournamentId = (await app.tournaments.change(DESK, request)).head.id;
  const lanes = {
    firstLane: Math.min(...TOURNAMENT_LANES),
    lastLane: Math.max(...TOURNAMENT_LANES),
    movePairs: 1,
  };
  for (const stage of [1, 2])
    await app.tournaments.change(DESK, { kind: 'assignLanes', tournamentId, stage, ...lanes });
  await beginAgain(app, tournamentId);
  return tournamentId;
}

/** Does what its director would do next. Once it has a winner, it begins again. */
export async function directTournament(app: App, tournamentId: string): Promise<unknown> {
  const stages = (await app.tournaments.one(tournamentId))?.stages ?? [];
  const due = stages.find(
    ({ isComplete, isClosed, cut }) => !isClosed && (!isComplete || cut?.tied.length),
  );
  if (!due) return beginAgain(app, tournamentId);
  const ids = { tournamentId, stage: due.number };
  const duel = due.duels.find(isTied);
  const entryIds = idsOf(
    duel?.sides.map(({ entry }) => entry) ?? (due.isComplete ? due.cut?.tied : null) ?? null,
  );
  return app.tournaments.change(
    DESK,
    entryIds
      ? { kind: 'breakTie', ...ids, duel: duel?.number, entryIds }
      : { kind: 'startStageGames', ...ids },
  );
}

async function beginAgain({ tournaments }: App, tournamentId: string): Promise<void> {
  const ids = { tournamentId, stage: 1 };
  const { tournament, players } = await tournaments.change(DESK, { kind: 'resetStage', ...ids });
  const scores = tournament.entries.flatMap((entry) =>
    GAMES_ALREADY_BOWLED.map((game) => {
      const pins = scoreOfAGame(skillOf(nameOf(entry, players)), Math.random);
      return { entryId: entry.id, game, position: 1, pins };
    }),
  );
  await tournaments.change(DESK, { kind: 'enterStageScores', ...ids, scores });
  await tournaments.change(DESK, { kind: 'startStageGames', ...ids });
}
