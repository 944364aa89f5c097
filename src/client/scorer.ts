import { computed, signal } from '@preact/signals-core';
import { bowlerOf } from '../game/game';
import { gameOf } from '../match/pair';
import { Refusal } from '../refusal/refusal';
import { pairAhead } from './ahead';
import type { KeyValueStore, Scorer, ScorerState } from './api';
import { addBall, addCorrection, undoIn } from './enter';
import { sheetOf, turnAsTold } from './model';
import { type ScoringFragment, WatchScoringDocument } from './operations.generated';
import type { Outbox } from './outbox';
import { holdsUpBalls, type Pending, type TappedBall } from './pending';
import { watch } from './requests';

/** A sheet that is older is of a game that the server takes for abandoned. */
const KEPT_SHEET_MS = 6 * 3_600_000;

export class LaneScorer implements Scorer {
  readonly close: () => void;
  readonly #told = signal<ScoringFragment | undefined>(undefined);
  readonly #refusal = signal<Refusal | undefined>(undefined);
  readonly #firstTold: Promise<void>;
  /** Undo stays with the game that was last scored here. */
  #scoredId: string | undefined;
  #closedBy: Refusal | undefined;

  readonly #state = computed((): ScorerState => {
    const told = this.#told.value;
    const waiting = this.outbox.waiting.value.filter(
      ({ lane = this.lane, gameId }) =>
        lane === this.lane || told?.games.some(({ id }) => id === gameId),
    );
    const { games = [], turnAt } = told ? pairAhead(told, this.outbox) : {};
    const sheet = told?.games.find(({ laneNumber }) => laneNumber === this.lane);
    const [model, turn = null] = [
      games.find((each) => each?.id === sheet?.id),
      turnAt?.(this.lane),
    ];
    return {
      game: told && (sheet && model ? sheetOf(sheet, model) : null),
      turn: turnAsTold(sheet?.id ?? '', turn),
      waiting,
      conflict: waiting.find(({ refusal }) => refusal !== undefined),
      isConnected: this.outbox.link.status.value === 'live',
      refusal: this.#refusal.value,
    };
  });

  constructor(
    private readonly outbox: Outbox,
    readonly lane: number,
    storage: KeyValueStore,
  ) {
    let [onTold, onRefusal] = [(): void => undefined, (_refusal: Refusal): void => undefined];
    this.#firstTold = new Promise((resolve, reject) => ([onTold, onRefusal] = [resolve, reject]));
    this.#firstTold.catch(() => undefined);
    const take = (pair: ScoringFragment): void => {
      this.#told.value = pair;
      onTold();
    };
    // The last sheet is kept, so that an app which starts with no connection can go on scoring.
    const key = `live-lanes lane ${lane}`;
    const keep = async (pair: ScoringFragment): Promise<unknown> =>
      await storage.setItem(key, JSON.stringify({ at: Date.now(), pair }));
    const takeKept = async (): Promise<void> => {
      const kept = JSON.parse((await storage.getItem(key)) ?? 'null') as {
        at: number;
        pair: ScoringFragment;
      } | null;
      if (kept && !this.#told.peek() && Date.now() - kept.at < KEPT_SHEET_MS) take(kept.pair);
    };
    const stops = [
      outbox.link.status.subscribe((status) => {
        if (status === 'offline' && !this.#told.peek()) takeKept().catch(() => undefined);
      }),
      watch(
        outbox.link,
        WatchScoringDocument,
        { lane },
        ({ pairUpdated }) => {
          this.#refusal.value = undefined;
          take(pairUpdated);
          keep(pairUpdated).catch(() => undefined);
        },
        (refusal) => onRefusal((this.#refusal.value = refusal)),
      ),
    ];
    this.close = () => {
      stops.forEach((stop) => stop());
      onRefusal((this.#closedBy = new Refusal('UNAVAILABLE', 'The scorer has been closed.')));
    };
  }

  subscribe(listener: (state: ScorerState) => void): () => void {
    return this.#state.subscribe((state) => {
      try {
        listener(state);
      } catch (error) {
        // Thrown here, an app's fault would break off whatever was being done to its balls.
        setTimeout(() => {
          throw error;
        });
      }
    });
  }

  roll(ball: number | TappedBall): Promise<void> {
    return this.#enter((told) => {
      const { games, turnAt } = pairAhead(told, this.outbox);
      const turn = turnAt(this.lane);
      const game = gameOf(games, turn?.bowler.id);
      if (!turn || !game) throw new Refusal('GAME_OVER', `Nobody is up on lane ${this.lane}.`);
      if (this.outbox.waiting.value.some((each) => each.gameId === game.id && holdsUpBalls(each)))
        throw new Refusal(
          'TURN_CONFLICT',
          'Who is up is not known until an undo is answered, or a conflict settled.',
        );
      addBall(this.outbox, (this.#scoredId = game.id), turn, ball);
    });
  }

  undo(): Promise<void> {
    return this.#enter(({ games }) => {
      const sheet =
        games.find(({ id }) => id === this.#scoredId) ??
        games.find(({ laneNumber }) => laneNumber === this.lane);
      const { run, words = 'There is nothing to undo.' } = sheet ? undoIn(this.outbox, sheet) : {};
      if (!run) throw new Refusal('NOTHING_TO_UNDO', words);
      run();
    });
  }

  correctFrame({
    bowlerId,
    frame,
    balls,
  }: {
    bowlerId: string;
    frame: number;
    balls: TappedBall[];
  }): Promise<void> {
    return this.#enter((told) => {
      const game = gameOf(pairAhead(told, this.outbox).games, bowlerId);
      if (!game) throw new Refusal('NOT_FOUND', `That bowler is not on lane ${this.lane}.`);
      addCorrection(this.outbox, game.id, bowlerOf(game, bowlerId), frame, balls);
    });
  }

  drop(...pending: readonly Pending[]): Promise<void> {
    return this.#enter(() => this.outbox.drop(pending));
  }

  tryAgain(): Promise<void> {
    return this.#enter(() => this.outbox.tryAgain());
  }

  async #enter(change: (told: ScoringFragment) => void): Promise<void> {
    await Promise.all([this.#told.peek() ? undefined : this.#firstTold, this.outbox.loaded]);
    const closedBy = this.outbox.link.closedBy ?? this.#closedBy;
    if (closedBy) throw closedBy;
    this.outbox.lane = this.lane;
    if (this.#told.value) change(this.#told.value);
    await this.outbox.stored;
  }
}
