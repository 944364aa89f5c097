import { gameAt } from '../../game/game';
import { Refusal } from '../../refusal';
import type { Store } from '../../store/store';
import type { Caller, Grant } from '../caller';
import type { Observer } from '../observer';
import { Queues } from '../queues';
import type { GameLoader } from '../read/game-loader';
import type { Reads } from '../read/reads';
import { gameUpdate, type Update } from '../update';
import { commit, type Outcome, type UseCase } from './commit';
import { changeGame, type GameRequest } from './games';
import { checkRole, type Scope } from './rights';
import { checkGrant, type GrantRequest } from './tokens';
import type { Work } from './work';

/** Every way to change something. Each resolves, with its answer, once the change is on disk. */
export class Changes {
  // The database's locks would order changes too, but each would hold a connection while it waited,
  // and one stuck lane could take them all.
  readonly #queues = new Queues();
  #isStopping = false;

  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly read: Reads,
    private readonly observer: Observer,
    private readonly announce: (work: Work) => void,
  ) {}

  async game(caller: Caller, request: GameRequest): Promise<Update> {
    const { subject, work } = await this.#commit(caller, request, changeGame);
    const made = work?.made.findLast(({ id }) => id === subject.id);
    if (made) return gameUpdate(made);

    const game = await this.read.existingGame(subject.id);
    const reported = gameAt(game, subject.version ?? game.version);
    return { game, reported, isSnapshot: true, lane: await this.read.laneOf(game) };
  }

  /** The rights to put in a token, if the caller may issue them. */
  async grant(caller: Caller, request: GrantRequest): Promise<Grant> {
    const grant = checkGrant(caller, request);
    if (grant.gameId != null) await this.read.existingGame(grant.gameId);
    return grant;
  }

  checkRunning(): void {
    if (this.#isStopping) throw new Refusal('UNAVAILABLE', 'The server is stopping. Try again.');
  }

  /** Takes no more changes, and resolves once those under way have ended. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#queues.drain();
  }

  #commit<Asked extends UseCase<Locked>['request'], Locked extends { readonly scope?: Scope }>(
    caller: Caller,
    request: Asked,
    useCaseFor: (request: Asked) => UseCase<Locked>,
  ): Promise<Outcome> {
    this.checkRunning();
    checkRole(caller, request.kind);
    const useCase = useCaseFor(request);
    const started = performance.now();
    return this.#queues.run(useCase.target, async () => {
      const outcome = await commit(this.store, this.loader, caller, useCase);
      if (outcome.work) this.#publish(outcome.work, (performance.now() - started) / 1000);
      return outcome;
    });
  }

  #publish(work: Work, seconds: number): void {
    for (const game of work.made) {
      this.loader.remember(game);
      this.observer.committed(game.event, seconds);
    }
    this.announce(work);
  }
}
