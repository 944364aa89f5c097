import type { RulesetName } from '../scoring/rulesets';
import { Scorecard } from '../scoring/scorecard';
import type { BowlerDetails, Change, GameEvent, NewBowler } from './event';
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
      pastPlayerIds: playersLinkedBy(change),
      isStopped: false,
      event,
      isVoid: false,
      previous: null,
      inForce: null,
    };
  }
  if (!game) throw new Error(`The log of game ${event.gameId} has no beginning.`);

  const linked = playersLinkedBy(change);
  const pastPlayerIds =
    linked.length > 0 ? [...new Set([...game.pastPlayerIds, ...linked])] : game.pastPlayerIds;
  // What no undo takes back.
  const made = { version, event, pastPlayerIds, isVoid: false, previous: game };
  const next: Game = { ...game, ...made, inForce: { event, before: game } };
  const withScorecard = (id: string, alter: (card: Scorecard) => Scorecard): Game => ({
    ...next,
    bowlers: game.bowlers.map((bowler) => {
      if (bowler.id !== id) return bowler;
      const scorecard = alter(bowler.scorecard);
      const finishedBy = scorecard.isComplete ? (bowler.finishedBy ?? event) : null;
      return { ...bowler, scorecard, finishedBy };
    }),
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
      return { ...next, bowlers: withDetails(game.bowlers, change.bowlerId, change.details) };
    case 'BOWLER_REMOVED':
      return { ...next, bowlers: game.bowlers.filter((bowler) => bowler.id !== change.bowlerId) };
    case 'GAME_MOVED':
    case 'LANE_CLEARED':
    case 'BOWLER_ERASED':
      return { ...next, inForce: game.inForce };
    case 'GAME_STOPPED':
      return { ...next, isStopped: true };
  }
}

function arrive(
  { id, name, handicap, playerId = null, strikeAt }: NewBowler,
  ruleset: RulesetName,
): Bowler {
  const scorecard = Scorecard.start(ruleset, { strikeAt });
  return { id, name, handicap, playerId, status: 'ACTIVE', scorecard, finishedBy: null };
}

function withDetails(
  bowlers: readonly Bowler[],
  id: string,
  { position, ...details }: BowlerDetails,
): readonly Bowler[] {
  const index = bowlers.findIndex((bowler) => bowler.id === id);
  const bowler = bowlers[index];
  if (!bowler) return bowlers;
  return bowlers
    .toSpliced(index, 1)
    .toSpliced(position ? position - 1 : index, 0, { ...bowler, ...details });
}

function playersLinkedBy(change: Change): string[] {
  if (change.kind === 'GAME_CREATED')
    return change.bowlers.flatMap(({ playerId }) => playerId ?? []);
  const linked = change.kind === 'BOWLER_UPDATED' ? change.details : change;
  return 'playerId' in linked && linked.playerId ? [linked.playerId] : [];
}
