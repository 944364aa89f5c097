import type { Game } from '../../game/game';
import { holdsGame, type Lane } from '../../game/lane';
import type { Versioned } from '../live/feed';

export interface LaneView {
  readonly number: number;
  readonly game: Game | null;
}

export interface Update {
  readonly game: Game;
  /** The version whose event is reported: `game` itself, except for a repeated request. */
  readonly reported: Game;
  readonly isSnapshot: boolean;
  readonly lane: LaneView | null;
}

/** An update with its place in a stream. Its topic is a lane or a game. */
export interface LiveUpdate extends Update, Versioned {}

/** An update on a game, naming the lane whose game it was when this version was made. */
export function gameUpdate(game: Game): LiveUpdate {
  const { shownOn } = game.event;
  const lane = shownOn && { number: shownOn.lane, game };
  return {
    game,
    reported: game,
    isSnapshot: false,
    lane,
    topic: `game:${game.id}`,
    position: game.version,
  };
}

export function laneUpdate(lane: Lane, game: Game): LiveUpdate {
  const view = { number: lane.number, game: holdsGame(lane, game.id) ? game : null };
  return { ...gameUpdate(game), lane: view, topic: `lane:${lane.number}`, position: lane.version };
}
