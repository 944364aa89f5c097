import { withStrikeAt } from '../scoring/no-tap';
import type { RulesetName } from '../scoring/rulesets';
import { Scorecard } from '../scoring/scorecard';
import { namesOf, withFramesOf, withNames, withRotation } from './baker';
import { competitionFrom } from './competition';
import {
  type Change,
  type GameEvent,
  isPlay,
  type NewBowler,
  NOWHERE,
  playersLinkedBy,
  saidBy,
} from './event';
import { type Bowler, type Game, isInProgress } from './game';

/** The version that an event makes of the one before it, which is null for a new game. */
export function evolve(game: Game | null, event: GameEvent): Game {
  const { change, version } = event;
  if (change.kind === 'GAME_CREATED') {
    return {
      id: event.gameId,
      version,
      ruleset: change.ruleset,
      createdAt: event.at,
      playedAt: event.at,
      bowlers: change.bowlers.map((bowler) => arrive(bowler, change.ruleset, linkTimeOf(event))),
      ...withPeopleOf(change, { pastPlayerIds: [], pastNames: [] }),
      earlierIds: change.earlierIds ?? [],
      competition: change.match ? competitionFrom(change.match) : null,
      lineupEvents: [],
      isStopped: false,
      isStopFinal: false,
      event,
      previous: null,
      inForce: null,
    };
  }
  if (!game) throw new Error(`The log of game ${event.gameId} has no beginning.`);

  // A reading that has waited all night does not show that anyone is here now.
  const thrownAt = change.kind === 'BALL_ROLLED' ? change.thrownAt : undefined;
  const playedAt = isPlay(change)
    ? Math.min(event.at, Math.max(game.playedAt, thrownAt ?? event.at))
    : game.playedAt;
  const made = { ...beyondUndo(game, change), playedAt, version, event, previous: game };
  if (change.isVoid) return { ...game, version, event, previous: game };
  const next: Game = { ...game, ...made, inForce: { event, before: game } };
  const withScorecard = (id: string, alter: (card: Scorecard) => Scorecard): Game => ({
    ...next,
    bowlers: game.bowlers.map((bowler) => {
      if (bowler.id !== id) return bowler;
      const scorecard = alter(bowler.scorecard);
      const finishedBy = scorecard.isComplete ? (bowler.finishedBy ?? event) : null;
      const baker = bowler.baker && withFramesOf(bowler.baker, scorecard);
      return { ...bowler, scorecard, finishedBy, baker };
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
      return { ...undone(game), ...made };
    case 'BOWLER_ADDED': {
      const bowler = arrive({ ...change, id: change.bowlerId }, game.ruleset, linkTimeOf(event));
      return { ...next, bowlers: [...game.bowlers, bowler] };
    }
    case 'BOWLER_UPDATED': {
      if ('byMerge' in change) return { ...game, ...made };
      // Linking a player to a game that is over must not make it their latest.
      const at = isInProgress(game) ? linkTimeOf(event) : game.createdAt;
      const { strikeAt } = change.details;
      const rescored = strikeAt
        ? withScorecard(change.bowlerId, (card) => withStrikeAt(card, strikeAt))
        : game;
      const bowlers = updated(rescored.bowlers, { ...event, at });
      if (!change.byLineup) return { ...next, bowlers };
      return { ...game, ...made, bowlers, lineupEvents: withLineupEvent(game, event) };
    }
    case 'BOWLER_REMOVED':
      return { ...next, bowlers: game.bowlers.filter((bowler) => bowler.id !== change.bowlerId) };
    case 'GAME_MOVED':
    case 'LANE_CLEARED':
    case 'BOWLER_ERASED':
      return { ...game, ...made };
    case 'GAME_STOPPED':
      if (change.byLineup) return { ...game, ...made, isStopped: true };
      if (!change.leavesMatch) return { ...next, isStopped: true, isStopFinal: !!change.isFinal };
      return {
        ...(isInProgress(game) ? { ...next, isStopped: true } : { ...game, ...made }),
        competition: null,
      };
    case 'GAME_RESUMED':
      return { ...game, ...made, isStopped: false, inForce: withoutStop(game.inForce) };
  }
}

type People = Pick<Game, 'pastPlayerIds' | 'pastNames'>;

function beyondUndo(
  game: Game,
  change: Change,
): People & Pick<Game, 'competition' | 'lineupEvents'> {
  return {
    ...withPeopleOf(change, game),
    competition: game.competition,
    lineupEvents: game.lineupEvents,
  };
}

function withPeopleOf(change: Change, { pastPlayerIds, pastNames }: People): People {
  const said = saidBy(change);
  if (said.length === 0) return { pastPlayerIds, pastNames };
  const named = said.flatMap(({ id, name }) =>
    name && !pastNames.some((each) => each.id === id && each.name === name) ? { id, name } : [],
  );
  const linked = playersLinkedBy(change).filter((id) => !pastPlayerIds.includes(id));
  return {
    pastPlayerIds: linked.length > 0 ? [...pastPlayerIds, ...new Set(linked)] : pastPlayerIds,
    pastNames: named.length > 0 ? [...pastNames, ...named] : pastNames,
  };
}

function linkTimeOf({ change, at }: GameEvent): number {
  return change.linkedAt ?? at;
}

/** Drops the events whose every detail this one sets again, so that the list stays short. */
function withLineupEvent({ lineupEvents }: Game, event: GameEvent): GameEvent[] {
  const detailsOf = ({ change }: GameEvent): string[] =>
    change.kind === 'BOWLER_UPDATED'
      ? Object.keys(change.details).map((name) => `${change.bowlerId} ${name}`)
      : [];
  const replaced = detailsOf(event);
  const stillMatters = (earlier: GameEvent): boolean =>
    detailsOf(earlier).some((detail) => !replaced.includes(detail));
  return [...lineupEvents.filter(stillMatters), event];
}

function undone(game: Game): Game {
  if (!game.inForce) return game;
  const { event, before } = game.inForce;
  const since = game.lineupEvents.filter(({ version }) => version > event.version);
  return { ...before, bowlers: since.reduce(updated, before.bowlers) };
}

/** The changes in force as if the game had never been stopped, so that no undo stops it again. */
function withoutStop(inForce: Game['inForce']): Game['inForce'] {
  if (!inForce) return null;
  const { event, before } = inForce;
  if (event.change.kind === 'GAME_STOPPED') return before.inForce;
  if (!before.isStopped) return inForce;
  return { event, before: { ...before, isStopped: false, inForce: withoutStop(before.inForce) } };
}

function arrive(bowler: NewBowler, ruleset: RulesetName, linkedAt: number): Bowler {
  const {
    id,
    name,
    handicap,
    playerId = null,
    status = 'ACTIVE',
    isVacant = false,
    isSettled = false,
    strikeAt,
    rotation,
  } = bowler;
  const scorecard = Scorecard.start(ruleset, { strikeAt });
  return {
    id,
    name: name || namesOf(rotation ?? []),
    hasOwnName: name !== '',
    handicap,
    playerId,
    linkedAt,
    status,
    isVacant,
    isSettled,
    scorecard,
    baker: rotation ? withRotation(null, rotation, linkedAt) : null,
    finishedBy: null,
  };
}

function updated(bowlers: readonly Bowler[], { change, at }: GameEvent): readonly Bowler[] {
  if (change.kind !== 'BOWLER_UPDATED') return bowlers;
  const {
    position,
    rotation,
    shift,
    isRenaming,
    strikeAt: _appliedToTheCard,
    ...details
  } = change.details;
  const index = bowlers.findIndex(({ id }) => id === change.bowlerId);
  const bowler = bowlers[index];
  if (!bowler) return bowlers;
  const linkedAt = details.playerId && details.playerId !== bowler.playerId ? at : bowler.linkedAt;
  // A game that has left its match has nothing else to bring such a bowler back.
  const isSettled = bowler.isSettled && !(details.status === 'ACTIVE' && !('byLineup' in change));
  const baker = !rotation
    ? bowler.baker
    : isRenaming && bowler.baker
      ? withNames(bowler.baker, rotation)
      : withRotation(bowler.baker, rotation, at, shift);
  const ownName = details.name ?? (bowler.hasOwnName ? bowler.name : '');
  return bowlers.toSpliced(index, 1).toSpliced(position ? position - 1 : index, 0, {
    ...bowler,
    isSettled,
    ...details,
    name: ownName || namesOf(baker?.rotation ?? []),
    hasOwnName: ownName !== '',
    linkedAt,
    baker,
  });
}

/** The next version of a game that no lane hears of, such as a model of one. */
export function evolveBy(game: Game | null, gameId: string, change: Change, at?: number): Game {
  const version = (game?.version ?? 0) + 1;
  return evolve(game, { gameId, version, at: at ?? version, actor: null, change, ...NOWHERE });
}

/** A whole log's game; null for an empty log. */
export function replay(events: readonly GameEvent[]): Game | null {
  return events.reduce<Game | null>(evolve, null);
}
