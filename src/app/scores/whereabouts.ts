import { type Game, peopleIn } from '../../game/game';

/** For each player who is followed, the game that they were last put in. */
export class Whereabouts {
  /** Null for a player who is in no game. */
  readonly #games = new Map<string, { id: string; linkedAt: number } | null>();

  get isEmpty(): boolean {
    return this.#games.size === 0;
  }

  has(playerId: string): boolean {
    return this.#games.has(playerId);
  }

  /** Begins to track a player, or goes on to this game if they were put in it later. */
  learn(playerId: string, game: Game | undefined): void {
    const known = this.#games.get(playerId) ?? null;
    const bowler = game && peopleIn(game).find((each) => each.playerId === playerId);
    const isLater = game && bowler && bowler.linkedAt >= (known?.linkedAt ?? 0);
    this.#games.set(playerId, isLater ? { id: game.id, linkedAt: bowler.linkedAt } : known);
  }

  forget(playerId: string): void {
    this.#games.delete(playerId);
  }

  /** Call with each version in order. Returns the players whose followers are due it, which includes one who has just left. */
  playersIn(game: Game): string[] {
    return game.pastPlayerIds.filter((playerId) => {
      if (!this.has(playerId)) return false;
      this.learn(playerId, game);
      if (this.#games.get(playerId)?.id !== game.id) return false;
      if (!peopleIn(game).some((each) => each.playerId === playerId))
        this.#games.set(playerId, null);
      return true;
    });
  }
}
