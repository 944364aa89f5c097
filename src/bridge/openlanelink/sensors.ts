import type { Clock } from '../clock';
import { isEcho, msBetween, NEAR_THE_PINS, type Stamp } from './events';

const BOUNCE_MS = 1000;
/** A foot stays over the line for a while. */
const ONE_FOUL_MS = 2000;
const FOUL_LASTS_MS = 6000;
const PICTURE_DUE_MS = 5000;
/** A picture comes within this long of whatever set the camera off, unless the camera is struggling. */
const USUAL_PICTURE_MS = 3000;
/** From one beam to the other, for the slowest ball. */
const LONGEST_CROSSING_MS = 4000;

interface Break extends Stamp {
  readonly isDuringCycle: boolean;
}

/** What a picture is of. */
export interface Subject {
  readonly thrownAt: number;
  readonly foul: boolean;
  /** How long it took from one beam to the other; undefined unless it broke both, in order. */
  readonly crossingMs: number | undefined;
  /** The machine's own sweep set the camera off. */
  readonly isSweep: boolean;
}

/** One lane's two beams and its foul line, which say when the ball in a picture was thrown, and how. */
export class Sensors {
  isCameraSilent = false;
  /** The last break of each beam that was no bounce. */
  readonly #lastBreaks = new Map<number, Stamp>();
  /** Those that no picture has been matched with. */
  #nearBowler: Stamp[] = [];
  #nearPins: Break[] = [];
  #foul: (Stamp & { readonly isSpent: boolean }) | undefined;
  #stopWaiting: (() => void) | undefined;
  /** Even what is taken for a bounce may set the camera off again. */
  #triggeredAt = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly onCameraSilent: () => void,
  ) {}

  hearBreak(beam: number, stamp: Stamp, isDuringCycle: boolean): void {
    if (beam === NEAR_THE_PINS) this.#triggeredAt = stamp.heardAt;
    if (isEcho(this.#lastBreaks.get(beam), stamp, BOUNCE_MS)) return;
    this.#lastBreaks.set(beam, stamp);
    if (beam !== NEAR_THE_PINS) {
      this.#nearBowler = [
        ...this.#within(PICTURE_DUE_MS + LONGEST_CROSSING_MS, this.#nearBowler),
        stamp,
      ];
      return;
    }
    this.#nearPins = [...this.#within(PICTURE_DUE_MS, this.#nearPins), { ...stamp, isDuringCycle }];
    this.#stopWaiting ??= this.clock.after(PICTURE_DUE_MS, () => {
      this.isCameraSilent = true;
      this.onCameraSilent();
    });
  }

  hearFoul(stamp: Stamp): void {
    this.#foul = {
      ...stamp,
      isSpent: !!this.#foul?.isSpent && isEcho(this.#foul, stamp, ONE_FOUL_MS),
    };
  }

  /** Uses up the foul and the breaks that belong to this picture. */
  hearPicture(): Subject {
    const now = this.clock.now();
    this.#stopWaiting?.();
    this.#stopWaiting = undefined;
    this.isCameraSilent = false;

    const foul = !!this.#foul && !this.#foul.isSpent && now - this.#foul.heardAt <= FOUL_LASTS_MS;
    this.#foul &&= { ...this.#foul, isSpent: true };

    const startOf = (end: Stamp): Stamp | undefined =>
      this.#nearBowler.findLast(
        (start) =>
          msBetween(start, end) > 0 &&
          Math.max(msBetween(start, end), end.heardAt - start.heardAt) <= LONGEST_CROSSING_MS,
      );
    // A flying pin may have broken the beam again since the ball did.
    const end =
      this.#within(PICTURE_DUE_MS, this.#nearPins).find(startOf) ??
      this.#within(USUAL_PICTURE_MS, this.#nearPins).at(-1);
    const start = end && startOf(end);
    this.#nearPins = this.#nearPins.filter((each) => each !== end);
    this.#nearBowler = [];
    return {
      thrownAt:
        end?.heardAt ?? (now - this.#triggeredAt < USUAL_PICTURE_MS ? this.#triggeredAt : now),
      foul,
      crossingMs: start && msBetween(start, end),
      isSweep: !!end?.isDuringCycle && !start,
    };
  }

  #within<Each extends Stamp>(ms: number, stamps: readonly Each[]): Each[] {
    return stamps.filter(({ heardAt }) => this.clock.now() - heardAt <= ms);
  }
}
