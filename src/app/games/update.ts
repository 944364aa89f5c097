import type { Game } from '../../game/game';
import { holdsGame, type Lane } from '../../game/lane';
import type { LaneMention, LaneViews } from '../lanes/views';
import type { Versioned } from '../live/feed';

export interface Update {
  readonly game: Game;
  /** The version whose event is reported: `game` itself, except for a repeated request. */
  readonly reported: Game;
  readonly isSnapshot: boolean;
  readonly lane: LaneMention | null;
}

/** An update with its place in a stream. Its topic is a lane or a game. */
export interface LiveUpdate extends Update, Versioned {}

/** An update on a game, naming the lane whose game it was when this version was made. */
export function gameUpdate(lanes: LaneViews, game: Game): LiveUpdate {
  const { shownOn } = game.event;
  const lane = shownOn && lanes.mention(shownOn.lane, game);
  return {
    game,
    reported: game,
    isSnapshot: false,
    lane,
    topic: `game:${game.id}`,
    position: game.version,
  };
}

export function laneUpdate(lanes: LaneViews, head: Lane, game: Game): LiveUpdate {
  const lane = lanes.mention(head.number, holdsGame(head, game.id) ? game : null);
  return {
    game,
    reported: game,
    isSnapshot: false,
    lane,
    topic: `lane:${head.number}`,
    position: head.version,
  };
}
