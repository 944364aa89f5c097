import { type Game, type GameRef, refTo, versionsWhile } from '../../game/game';
import { type Lane, lanesAfter } from '../../game/lane';
import { SentWithoutLane } from './laneless';

/** What this server has already sent: to the followers of lanes, and to those of each game. */
export class Sent {
  readonly #onLane: Map<number, number>;
  readonly withoutLane = new SentWithoutLane();
  readonly #ofGame = new Map<string, GameRef>();

  /** What these lanes show counts as sent, since snapshots cover it. */
  constructor(lanes: readonly Lane[]) {
    this.#onLane = new Map(lanes.map(({ number, version }) => [number, version]));
  }

  onLane(lane: number): number {
    return this.#onLane.get(lane) ?? 0;
  }

  /** The versions up to this one that the followers of lanes have not had, oldest first. */
  owedToLanes(latest: Game): Game[] {
    return versionsWhile(latest, (game) => {
      const position = game.event.shownOn ?? game.event.vacated;
      return position
        ? position.version > this.onLane(position.lane)
        : !this.withoutLane.has(refTo(game.event));
    });
  }

  toLanes(game: Game): void {
    for (const { number, version } of lanesAfter(game)) this.#onLane.set(number, version);
    this.withoutLane.add(refTo(game.event));
  }

  /** The latest version that a game's followers have had; undefined before their first. */
  ofGame(id: string): GameRef | undefined {
    return this.#ofGame.get(id);
  }

  /** The versions up to this one that the game's own followers have not had, oldest first. */
  owedToGame(latest: Game): Game[] {
    const sent = this.ofGame(latest.id)?.version ?? latest.version - 1;
    return versionsWhile(latest, ({ version }) => version > sent);
  }

  toGame(game: Game): void {
    this.#ofGame.set(game.id, refTo(game.event));
  }

  forgetGame(id: string): void {
    this.#ofGame.delete(id);
  }
}
