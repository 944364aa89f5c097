import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import { PINS_IN_RACK } from '../scoring/pins';
import type { RulesetName } from '../scoring/rulesets';
import type { Scorecard } from '../scoring/scorecard';
import { type Baker, type Thrower, throwersOf } from './baker';
import type { CompetitionLink } from './competition';
import {
  type BowlerStatus,
  type Change,
  type GameEvent,
  type NewBowler,
  rewritesLog,
} from './event';

export type GameStatus = 'IN_PROGRESS' | 'COMPLETE' | 'STOPPED';

export interface Bowler extends Omit<NewBowler, 'strikeAt' | 'rotation'> {
  readonly playerId: string | null;
  /** Orders a player's games: when they were put in this one, or its start if it was over by then. */
  readonly linkedAt: number;
  readonly status: BowlerStatus;
  readonly scorecard: Scorecard;
  readonly baker: Baker | null;
  /** False for a Baker card that goes by its throwers' names. */
  readonly hasOwnName: boolean;
  /** The event that completed the scorecard; null while it is not complete. */
  readonly finishedBy: GameEvent | null;
}

/** One immutable version of a game. Versions share what did not change, so each keeps its past. */
export interface Game {
  readonly id: string;
  readonly version: number;
  readonly ruleset: RulesetName;
  readonly createdAt: number;
  /** The time of its latest change that `isPlay`. */
  readonly playedAt: number;
  readonly bowlers: readonly Bowler[];
  /** Everyone who was ever linked to one of its bowlers or throwers, whatever has been undone since. */
  readonly pastPlayerIds: readonly string[];
  /** In the same way, each name that any of them has had, also one who has been removed. */
  readonly pastNames: readonly PastName[];
  /** In open play: the games that the same people bowled on this lane just before, oldest first. */
  readonly earlierIds: readonly string[];
  readonly competition: CompetitionLink | null;
  /** What its match's line-up has done to it. An undo goes back past these, and then makes them again. */
  readonly lineupEvents: readonly GameEvent[];
  readonly isStopped: boolean;
  /** Whether its stop decided its match's places, rather than leaving them to be taken up. */
  readonly isStopFinal: boolean;
  /** The event that made this version. */
  readonly event: GameEvent;
  readonly previous: Game | null;
  /** The changes that an undo can take back; null if there is none. */
  readonly inForce: ChangeInForce | null;
}

export interface PastName {
  /** The bowler's or the thrower's. */
  readonly id: string;
  readonly name: string;
}

/** The latest change in force. `before.inForce` leads on to the one before it. */
export interface ChangeInForce {
  readonly event: GameEvent;
  readonly before: Game;
}

/** Names one version of one game. If the log goes back its number is used again, but not its time. */
export interface GameRef {
  readonly id: string;
  readonly version: number;
  readonly at: number;
}

export function refTo({ gameId, version, at }: GameEvent): GameRef {
  return { id: gameId, version, at };
}

export function isMadeBy(
  ref: GameRef,
  event: Pick<GameEvent, 'version' | 'at'> | undefined,
): boolean {
  return ref.version === event?.version && ref.at === event.at;
}

export function statusOf(game: Game): GameStatus {
  if (game.isStopped) return 'STOPPED';
  return game.bowlers.some(hasBallLeft) ? 'IN_PROGRESS' : 'COMPLETE';
}

export function isInProgress(game: Game): boolean {
  return statusOf(game) === 'IN_PROGRESS';
}

/** When it was finished or stopped, whatever has been corrected since; undefined while it is in progress. */
export function endedAt(game: Game): number | undefined {
  return versionsWhile(game, (version) => !isInProgress(version))[0]?.event.at;
}

export function checkInProgress(game: Game): void {
  const status = statusOf(game);
  if (status === 'COMPLETE') throw new Refusal('GAME_OVER', 'The game is over.');
  if (status === 'STOPPED') throw new Refusal('GAME_OVER', 'The game has been stopped.');
}

export function hasBallLeft(bowler: Bowler): boolean {
  return statusOfBowler(bowler) !== 'WITHDRAWN' && !bowler.scorecard.isComplete;
}

/** To all but its match, a bowler whose card was cut short by paper or a forfeit has withdrawn. */
export function statusOfBowler({ status, isSettled, scorecard }: Bowler): BowlerStatus {
  return isSettled && !scorecard.isComplete ? 'WITHDRAWN' : status;
}

export function findBowler(game: Game | null, id: string | null): Bowler | undefined {
  return game?.bowlers.find((bowler) => bowler.id === id);
}

export function bowlerOf(game: Game, id: string): Bowler {
  const bowler = findBowler(game, id);
  if (!bowler) throw new Refusal('NOT_FOUND', `This game has no bowler with the id ${quote(id)}.`);
  return bowler;
}

/** Everyone whom a game names: its bowlers, and the throwers of its Baker cards. */
export function peopleIn({ bowlers }: Game): (Bowler | Thrower)[] {
  return bowlers.flatMap((bowler) => [bowler, ...throwersOf(bowler.baker)]);
}

/** Whether a card counts for high scores and statistics, which Baker and no-tap cards do not. */
export function isOwnScore({ baker, scorecard }: Bowler): boolean {
  return !baker && scorecard.strikeAt === PINS_IN_RACK;
}

/** The id of the match, or of the tournament, that a game counts for. */
export function idOf(
  kind: CompetitionLink['kind'],
  game: Game | null | undefined,
): string | undefined {
  return game?.competition?.kind === kind ? game.competition.id : undefined;
}

/** The game as it was at an earlier version. */
export function gameAt(game: Game, version: number): Game {
  let earlier = game;
  while (earlier.version > version && earlier.previous) earlier = earlier.previous;
  return earlier;
}

/** Every version up to this one, oldest first. */
export function versionsOf(game: Game): Game[] {
  return versionsWhile(game, () => true);
}

/** The run of versions that ends with this one and for which `isWanted` holds, oldest first. */
export function versionsWhile(game: Game, isWanted: (version: Game) => boolean): Game[] {
  const versions: Game[] = [];
  for (let each: Game | null = game; each && isWanted(each); each = each.previous) {
    versions.push(each);
  }
  return versions.reverse();
}

const MAX_CHANGES = 5000;
const ALWAYS_ALLOWED: readonly Change['kind'][] = ['GAME_STOPPED', 'LANE_CLEARED'];

export function isFull({ version }: Game): boolean {
  return version >= MAX_CHANGES;
}

/** A game is replayed and held whole, so its log has a limit. A full game can still leave its lane. */
export function checkHasRoomFor(game: Game, change: Change): void {
  if (!isFull(game) || ALWAYS_ALLOWED.includes(change.kind) || rewritesLog(change)) return;
  const message = `This game has had ${MAX_CHANGES} changes, so it can only be stopped.`;
  throw new Refusal('LIMIT_EXCEEDED', message);
}
