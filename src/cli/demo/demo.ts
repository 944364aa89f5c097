import { setTimeout as delay } from 'node:timers/promises';
import type { App } from '../../app/app';
import { type Game, isInProgress } from '../../game/game';
import { Refusal } from '../../refusal/refusal';
import { ALL_PINS } from '../../scoring/pins';
import type { Service } from '../service';
import { OPEN_PLAY, skillOf } from './bowlers';
import { bowlPastGames } from './past';
import { DESK, startSeason } from './season';
import { throwAt } from './throws';
import { createTournament, directTournament, TOURNAMENT_LANES } from './tournament';

const LEAGUE_LANES = [1, 2, 3, 4, 5, 6, 7, 8];
/** At least this long, or a sensor's ball would be a double. */
const BALL_MS = 3100;
const BETWEEN_GAMES_MS = 12_000;

/** Bowls league nights, a tournament and some open play for as long as the process lives. People may join in from a scorer. */
export async function startDemo(
  { app, store }: Service,
  onError: (error: unknown) => void,
): Promise<void> {
  const { league, players } = await startSeason(app);
  const leagueId = league.id;
  await bowlPastGames(
    store,
    league.teams.map(({ roster }) => roster.flatMap((id) => players.get(id) ?? [])),
  );
  const keepDoing = async (step: () => Promise<unknown>): Promise<never> => {
    for (;;) {
      await step().catch((error: unknown) => error instanceof Refusal || onError(error));
      await delay(BALL_MS * (1 + Math.random() / 3), undefined, { ref: false });
    }
  };
  await startDueGames(app, leagueId);
  void keepDoing(() => startDueGames(app, leagueId));
  const tournamentId = await createTournament(app);
  void keepDoing(async () => {
    const lanes = await Promise.all(TOURNAMENT_LANES.map((lane) => app.lanes.one(lane)));
    return (
      lanes.every(({ game }) => !game || hasRested(game)) && directTournament(app, tournamentId)
    );
  });
  for (const lane of [...LEAGUE_LANES, ...TOURNAMENT_LANES])
    void keepDoing(() => bowlOn(app, lane));
  for (const play of OPEN_PLAY) {
    void keepDoing(async () => {
      await app.lanes.hear(DESK, { kind: 'reportEquipment', lanes: [play.lane] });
      const { game } = await app.lanes.one(play.lane);
      return !game || hasRested(game)
        ? app.games.change(DESK, { kind: 'createGame', ...play })
        : bowlPastSensor(app, play.lane);
    });
  }
}

/** A week begins only once the last is over, so that nobody is on two pairs. */
async function startDueGames(app: App, leagueId: string): Promise<void> {
  const open =
    (await app.leagues.one(leagueId))?.fixtures.filter(({ status }) => status !== 'COMPLETE') ?? [];
  const lanes = await app.lanes.inUse();
  for (const { matchId, week, laneNumber, status } of open) {
    const inTheWay =
      status === 'SCHEDULED'
        ? lanes.filter(
            ({ game }) =>
              game?.competition && !open.some((each) => each.matchId === game.competition?.id),
          )
        : [];
    const onPair = lanes.filter(({ number }) => number === laneNumber || number === laneNumber + 1);
    if (
      week !== open[0]?.week ||
      ![...onPair, ...inTheWay].every(({ game }) => !game || hasRested(game))
    )
      continue;
    await app.matches.change(DESK, { kind: 'startMatch', matchId });
  }
}

async function bowlOn(app: App, lane: number): Promise<void> {
  const { turn } = await app.lanes.one(lane);
  if (turn)
    await app.games.change(DESK, {
      kind: 'rollBall',
      lane,
      ...throwAt(turn, skillOf(turn.bowler.name), Math.random),
    });
}

async function bowlPastSensor(app: App, lane: number): Promise<void> {
  const { turn } = await app.lanes.one(lane);
  if (!turn) return;
  const skill = skillOf(turn.bowler.name);
  const deck = { ...turn, standing: turn.standing ?? ALL_PINS.slice(-turn.pinsLeft) };
  const { standing, foul } = throwAt(deck, skill, Math.random);
  const seen = {
    standing: standing ?? [],
    foul: !!foul,
    speedKmh: 20 + 8 * skill + 2 * Math.random(),
  };
  await app.readings.report(DESK, { kind: 'reportDeck', lane, msAgo: 0, ...seen });
}

function hasRested(game: Game): boolean {
  return !isInProgress(game) && Date.now() - game.event.at > BETWEEN_GAMES_MS;
}
