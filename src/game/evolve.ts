import type { RulesetName } from '../scoring/rulesets';
import { Scorecard } from '../scoring/scorecard';
import type { GameEvent, NewBowler } from './event';
import type { Bowler, Game } from './game';

/** The version that an event makes of the one before it, which is null for a new game. */
export function evolve(game: Game | null, event: GameEvent): Game {
  const { change, version } = event;
  if (change.kind === 'GAME_CREATED') {
    return {
      id: event.gameId,
      version,
      ruleset: change.ruleset,
      createdAt: event.at,
      bowlers: change.bowlers.map((bowler) => arrive(bowler, change.ruleset)),
      isStopped: false,
      event,
      isVoid: false,
      previous: null,
      inForce: null,
    };
  }
  if (!game) throw new Error(`The log of game ${event.gameId} has no beginning.`);

  const made = { version, event, isVoid: false, previous: game };
  const next: Game = { ...game, ...made, inForce: { event, before: game } };
  const withBowler = (id: string, alter: (bowler: Bowler) => Bowler): Game => ({
    ...next,
    bowlers: game.bowlers.map((bowler) => (bowler.id === id ? alter(bowler) : bowler)),
  });
  const withScorecard = (id: string, alter: (card: Scorecard) => Scorecard): Game =>
    withBowler(id, (bowler) => {
      const scorecard = alter(bowler.scorecard);
      const finishedBy = scorecard.isComplete ? (bowler.finishedBy ?? event) : null;
      return { ...bowler, scorecard, finishedBy };
    });

  switch (change.kind) {
    case 'BALL_ROLLED':
      return withScorecard(change.bowlerId, (card) => card.roll(change.ball));
    case 'FRAME_CORRECTED':
      return withScorecard(change.bowlerId, (card) =>
        card.correctFrame(change.frame, change.balls),
      );
    case 'UNDONE':
      return { ...(game.inForce?.before ?? game), ...made };
    case 'BOWLER_ADDED': {
      const bowler = arrive({ ...change, id: change.bowlerId }, game.ruleset);
      return { ...next, bowlers: [...game.bowlers, bowler] };
    }
    case 'BOWLER_UPDATED':
      return withBowler(change.bowlerId, (bowler) => ({ ...bowler, ...change.details }));
    case 'BOWLER_REMOVED':
      return { ...next, bowlers: game.bowlers.filter((bowler) => bowler.id !== change.bowlerId) };
    case 'GAME_MOVED':
      return { ...next, inForce: game.inForce };
    case 'GAME_STOPPED':
      return { ...next, isStopped: true };
  }
}

function arrive({ id, name, handicap }: NewBowler, ruleset: RulesetName): Bowler {
  const scorecard = Scorecard.start(ruleset);
  return { id, name, handicap, status: 'ACTIVE', scorecard, finishedBy: null };
}
