import { badInput } from '../refusal/checks';
import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import { type Ball, type BallInput, bowl, type Deck, FRESH_DECK } from './ball';
import { type Bowled, type Frame, FRAMES_IN_GAME, nextDeck, scoreFrames } from './frame';
import { formatFrame } from './notation/format';
import { PINS_IN_RACK } from './pins';
import { RULESET_NAMES, type RulesetName, RULESETS } from './rulesets';
import { type Stats, statsOf } from './stats';

export interface NextBall extends Deck {
  readonly frameNumber: number;
  readonly ballNumber: number;
}

export interface CardOptions {
  /** How many pins count as a strike on a fresh rack: 10, or 7 to 9 in no-tap. */
  readonly strikeAt?: number | null;
}

/** Apps store it: add fields, but alter none. */
export interface SavedCard {
  readonly ruleset: RulesetName;
  readonly strikeAt: number;
  readonly bowled: Bowled;
}

const FEWEST_FOR_A_STRIKE = 7;

/** One bowler's balls and all that follows from them. Immutable: a change returns a new card. */
export class Scorecard {
  /** Where the next ball goes and what it faces; null once the card is complete. */
  readonly nextBall: NextBall | null;

  // Worked out on first use: replaying a game makes many cards that nobody reads.
  #scored?: ReturnType<typeof scoreFrames>;
  #maxPossible?: number;

  private constructor(
    readonly ruleset: RulesetName,
    readonly strikeAt: number,
    private readonly bowled: Bowled,
  ) {
    this.nextBall = findNextBall(ruleset, bowled);
  }

  static start(ruleset: RulesetName = 'STANDARD', options?: CardOptions): Scorecard {
    if (!RULESET_NAMES.includes(ruleset)) {
      throw badInput(
        `There is no ruleset ${quote(String(ruleset))}. Choose from ${RULESET_NAMES.join(', ')}.`,
      );
    }
    return new Scorecard(ruleset, checkStrikeAt(options?.strikeAt ?? PINS_IN_RACK), []);
  }

  /** Reads what `JSON.stringify` made of a card: that text, or the result of parsing it. */
  static fromJSON(saved: string | SavedCard): Scorecard {
    const { ruleset, strikeAt, bowled } = (typeof saved === 'string' ? parsed(saved) : saved) ?? {};
    if (!ruleset || !Array.isArray(bowled) || !bowled.every(Array.isArray))
      throw new Refusal('INVALID_SHEET', 'That is not a saved scorecard.');
    return (bowled as Bowled).reduce(
      (card, balls, index) => card.correctFrame(index + 1, balls),
      Scorecard.start(ruleset, { strikeAt }),
    );
  }

  toJSON(): SavedCard {
    return { ruleset: this.ruleset, strikeAt: this.strikeAt, bowled: this.bowled };
  }

  /** The card with one more ball, given in full or as the number of pins that fell. */
  roll(ball: number | BallInput): Scorecard {
    if (!this.nextBall) throw new Refusal('GAME_OVER', 'The last ball has been bowled.');
    const { frameNumber } = this.nextBall;
    const rolled = bowl(this.nextBall, inFull(ball), this.strikeAt);
    return this.#withFrame(frameNumber, [...(this.bowled[frameNumber - 1] ?? []), rolled]);
  }

  /** The card with other balls in one frame. Every other frame keeps its own. */
  correctFrame(number: number, inputs: readonly (number | BallInput)[]): Scorecard {
    const reached = this.nextBall?.frameNumber ?? FRAMES_IN_GAME;
    if (!Number.isInteger(number) || number < 1 || number > FRAMES_IN_GAME) {
      throw badInput(`Frames are numbered 1 to 10, so there is no ${number}.`);
    }
    if (number > reached) {
      throw badInput(`Frame ${number} has not been reached yet.`);
    }

    const balls: Ball[] = [];
    let deck: Deck | null = FRESH_DECK;
    for (const input of inputs) {
      if (!deck) {
        throw new Refusal('INVALID_BALL', `Frame ${number} is over after ${formatFrame(balls)}.`);
      }
      balls.push(bowl(deck, inFull(input), this.strikeAt));
      deck = nextDeck(RULESETS[this.ruleset], number, balls);
    }
    if (deck && number < this.bowled.length) {
      throw new Refusal('INVALID_BALL', `Frame ${number} must be finished, as later balls follow.`);
    }
    return this.#withFrame(number, balls);
  }

  get isComplete(): boolean {
    return this.nextBall === null;
  }

  /** Always ten, the unbowled ones empty. */
  get frames(): readonly Frame[] {
    return this.#score().frames;
  }

  /** Every pin and bonus earned so far, including frames that still wait for a bonus. */
  get score(): number {
    return this.#score().score;
  }

  /** The total at the end of each frame whose score is settled. */
  get runningTotals(): number[] {
    return this.frames.flatMap((frame) => frame.runningTotal ?? []);
  }

  /** The final score if every remaining ball clears the deck. */
  get maxPossible(): number {
    this.#maxPossible ??= this.nextBall
      ? this.roll(this.nextBall.pinsLeft).maxPossible
      : this.score;
    return this.#maxPossible;
  }

  /** As on paper, with splits in brackets: `X 7/ (8)1 F9`. */
  get notation(): string {
    return this.bowled.map(formatFrame).join(' ');
  }

  get stats(): Stats {
    return statsOf(this.bowled);
  }

  #score(): ReturnType<typeof scoreFrames> {
    return (this.#scored ??= scoreFrames(RULESETS[this.ruleset], this.bowled));
  }

  #withFrame(number: number, balls: readonly Ball[]): Scorecard {
    const replacement = balls.length > 0 ? [balls] : [];
    return new Scorecard(
      this.ruleset,
      this.strikeAt,
      this.bowled.toSpliced(number - 1, 1, ...replacement),
    );
  }
}

export function checkStrikeAt(pins: number): number {
  if (Number.isInteger(pins) && pins >= FEWEST_FOR_A_STRIKE && pins <= PINS_IN_RACK) return pins;
  throw badInput(`A strike can be set at 7, 8, 9 or 10 pins, not ${quote(String(pins))}.`);
}

function parsed(json: string): SavedCard | undefined {
  try {
    return JSON.parse(json) as SavedCard;
  } catch {
    return undefined;
  }
}

function inFull(ball: number | BallInput): BallInput {
  return typeof ball === 'number' ? { pins: ball } : (ball ?? {});
}

function findNextBall(ruleset: RulesetName, bowled: Bowled): NextBall | null {
  const latest = bowled.at(-1);
  const deck = latest && nextDeck(RULESETS[ruleset], bowled.length, latest);
  if (deck) return { frameNumber: bowled.length, ballNumber: latest.length + 1, ...deck };
  if (bowled.length === FRAMES_IN_GAME) return null;
  return { frameNumber: bowled.length + 1, ballNumber: 1, ...FRESH_DECK };
}
