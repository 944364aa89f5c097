import type { BallInput } from '../../scoring/ball';
import type { RulesetName } from '../../scoring/rulesets';
import type { BowlerStatus } from '../event';

type Optional<T> = T | null | undefined;

export interface ThrowerInput {
  readonly name?: Optional<string>;
  readonly playerId?: Optional<string>;
}

export interface BowlerInput {
  readonly name?: Optional<string>;
  readonly handicap: number;
  readonly playerId?: Optional<string>;
  readonly strikeAt?: Optional<number>;
  readonly rotation?: Optional<readonly ThrowerInput[]>;
}

/** What the sender believes about the next ball. */
export interface ExpectedTurn {
  readonly frameNumber?: Optional<number>;
  readonly ballNumber?: Optional<number>;
  readonly isFreshRack?: Optional<boolean>;
  readonly bowlerId?: Optional<string>;
  readonly pinsLeft?: Optional<number>;
}

export interface CreateGame {
  readonly kind: 'createGame';
  readonly bowlers?: Optional<readonly BowlerInput[]>;
  readonly lane?: Optional<number>;
  readonly ruleset: RulesetName;
}

/** What someone asks of a game that exists, unchecked. Each has its mutation's name and arguments. */
export type GameCommand = Readonly<
  | ({
      kind: 'rollBall';
      lane?: Optional<number>;
      bowlerId?: Optional<string>;
      expectedTurn?: Optional<ExpectedTurn>;
    } & BallInput)
  | { kind: 'correctFrame'; bowlerId: string; frame: number; balls: readonly BallInput[] }
  | { kind: 'undo' }
  | { kind: 'addBowler'; bowler: BowlerInput }
  | {
      kind: 'updateBowler';
      bowlerId: string;
      name?: Optional<string>;
      handicap?: Optional<number>;
      status?: Optional<BowlerStatus>;
      playerId?: Optional<string>;
      position?: Optional<number>;
      strikeAt?: Optional<number>;
      unlink?: Optional<boolean>;
      rotation?: Optional<readonly ThrowerInput[]>;
    }
  | { kind: 'removeBowler'; bowlerId: string }
  | { kind: 'moveGame'; lane: number }
  | { kind: 'stopGame' }
>;

export type CommandOf<Kind> = Extract<GameCommand, { kind: Kind }>;
