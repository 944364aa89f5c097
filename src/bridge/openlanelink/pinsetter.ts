import { DOUBLE_MS } from '../../equipment/outcome';
import type { Surroundings } from '../clock';
import type { WatchMachineSubscription } from '../operations.generated';
import type { Sighting } from '../queue';
import type { Answer } from '../uplink';
import { CYCLE_DONE } from './events';
import type { Failure, Gateway } from './gateway';

// A pinsetter can kill someone who is inside it. Only `#cycle` moves one, and only for a fresh ball or a
// reset that was heard live. Read "Moving a machine" in docs/wiring.md before changing this file.

const BALL_IS_FRESH_MS = 5000;
const ANSWER_DUE_MS = 1000;
const LONGEST_CYCLES_MS = 20_000;

type LaneState = WatchMachineSubscription['laneUpdated'];

/** Drives one lane's machine. */
export class Pinsetter {
  fault: string | undefined;
  /** Undefined until the server has spoken of the lane. Until then nothing is sent. */
  #lane: LaneState | undefined;
  #ball = 1;
  #isBallKnown = false;
  #lastThrownAt = -Infinity;
  /** A ball for which the machine may yet be moved. */
  #fresh: Sighting | undefined;
  #cycles: { left: number; readonly cancel: () => void } | undefined;
  #isResetDue = false;
  /** An answer does not say which command it is for, so the latest is sure only once each has had one. */
  #power: { readonly isOn: boolean; unanswered: number } | undefined;

  constructor(
    private readonly number: number,
    private readonly gateway: Gateway,
    private readonly around: Surroundings,
    private readonly onFault: () => void,
  ) {}

  get isCycling(): boolean {
    return this.#cycles !== undefined;
  }

  /** Undefined until the machine has said which ball it is on. */
  get isFreshRack(): boolean | undefined {
    return this.#isBallKnown ? this.#ball === 1 : undefined;
  }

  hearLane(lane: LaneState, isSnapshot: boolean): void {
    if (!isSnapshot && this.#lane && lane.pinResets > this.#lane.pinResets) this.#isResetDue = true;
    if (!lane.needsPower) this.#isResetDue = false;
    if (lane.outOfOrder !== null) this.#fresh = undefined;
    this.#lane = lane;
    this.#catchUp();
  }

  /** For a power command's answer, or the end of one cycle. */
  hearStatus(code: number, ball: number | null | undefined): void {
    if (ball === 1 || ball === 2) [this.#ball, this.#isBallKnown] = [ball, true];
    this.fault = undefined;
    if (code !== CYCLE_DONE && this.#power?.unanswered) this.#power.unanswered--;
    if (code === CYCLE_DONE && this.#cycles && --this.#cycles.left === 0) this.#endCycles();
  }

  /** Returns what to call with the server's answer. */
  hearBall(
    ball: Sighting,
    brokeBothBeams: boolean,
  ): ((answer: Answer | undefined) => void) | undefined {
    const { clock } = this.around;
    if (Math.abs(ball.thrownAt - this.#lastThrownAt) < DOUBLE_MS) return undefined;
    this.#lastThrownAt = ball.thrownAt;
    if (!this.#lane?.needsPower) return undefined;

    this.#fresh = ball;
    const msLeft = (): number => ball.thrownAt + BALL_IS_FRESH_MS - clock.now();
    const settle = (moves: boolean, needsFullRack?: boolean | null): void => {
      if (this.#fresh !== ball) return;
      this.#fresh = undefined;
      // A game's last ball gets its ten pins, although the lane needs power no longer.
      if (moves && msLeft() >= 0 && (this.#lane?.needsPower || needsFullRack))
        this.#cycle(needsFullRack ?? (ball.standing.length === 0 || ball.foul || this.#ball === 2));
      this.#catchUp();
    };
    clock.after(msLeft(), () => settle(false));
    if (brokeBothBeams) clock.after(ANSWER_DUE_MS, () => this.#lane?.needsPower && settle(true));
    return (answer) =>
      settle(
        !!answer && !['DOUBLE', 'CLOSED'].includes(answer.reading.outcome),
        answer?.needsFullRack,
      );
  }

  /** Call at each heartbeat. */
  repeatPower(): void {
    if (this.#power?.unanswered && this.#power.isOn === this.#lane?.needsPower)
      this.#switch(this.#power.isOn, 0);
  }

  #catchUp(): void {
    if (!this.#lane) return;
    const { needsPower, outOfOrder } = this.#lane;
    const isBusy = this.isCycling || this.#fresh !== undefined;
    if (needsPower !== this.#power?.isOn && (needsPower || outOfOrder !== null || !isBusy))
      this.#switch(needsPower, this.#power?.unanswered);
    if (!this.#isResetDue || isBusy) return;
    this.#isResetDue = false;
    this.#cycle(true);
  }

  #switch(isOn: boolean, unansweredBefore = 0): void {
    this.#power = { isOn, unanswered: unansweredBefore + 1 };
    const power = this.#power;
    this.#send(
      `power ${isOn ? 'on' : 'off'}`,
      'pinsetter',
      { command: isOn ? 1 : 2 },
      () => (power.unanswered = Infinity),
    );
  }

  #cycle(setsTen: boolean): void {
    if (!setsTen && this.#ball === 2)
      return this.around.log(
        `Lane ${this.number}: no cycle, as the machine is on ball 2 already and would set ten pins.`,
      );
    const count = setsTen && this.#ball === 1 ? 2 : 1;
    const cancel = this.around.clock.after(LONGEST_CYCLES_MS, () => {
      this.fault = 'The machine has not said that its cycles are done.';
      this.around.log(`Lane ${this.number}: ${this.fault}`);
      this.onFault();
      [this.#ball, this.#isBallKnown] = [setsTen ? 1 : 2, false];
      this.#endCycles();
    });
    const cycles = (this.#cycles = { left: count, cancel });
    const onFailure = ({ mayHaveArrived }: Failure): unknown =>
      mayHaveArrived || this.#cycles !== cycles || this.#endCycles();
    if (setsTen) this.#send('ten pins', 'rerack', { cycle_count: count }, onFailure);
    else this.#send('cycle', 'cycle', {}, onFailure);
  }

  #endCycles(): void {
    this.#cycles?.cancel();
    this.#cycles = undefined;
    this.#catchUp();
  }

  #send(
    words: string,
    command: string,
    body: object,
    onFailure: (failure: Failure) => unknown,
  ): void {
    const { log, stopping } = this.around;
    if (stopping.aborted) return;
    log(`Lane ${this.number}: sent ${words}.`);
    void this.gateway.command(command, { ...body, lane_number: this.number }).then((failure) => {
      if (!failure || stopping.aborted) return;
      this.fault = `The command for ${words} failed: ${failure.why}.`;
      log(`Lane ${this.number}: ${words} failed: ${failure.why}.`);
      onFailure(failure);
      this.onFault();
    });
  }
}
