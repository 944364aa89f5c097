import { type Game, idOf } from '../../game/game';
import type { Head } from '../../store/contract/competitions';
import type { TournamentReader } from '../../store/contract/tournaments';
import type { GameLoader } from '../game-loader';
import type { Watched, WatchedSource } from '../live/watcher';
import type { TournamentLoader, TournamentView } from '../tournament-loader';

interface StandingsHead extends Head {
  readonly tournamentId: string;
}

/** A tournament as one of its games sees it. Its id is that game's. */
export interface StandingsView extends Watched {
  readonly head: StandingsHead;
  readonly game: Game;
  readonly tournament: TournamentView;
}

export class StandingsViews implements WatchedSource<StandingsView> {
  /** Every screen in a tournament is due an update after each ball in it. */
  readonly gatherMs = 1000;
  readonly parentOf = ({ tournamentId }: StandingsHead): string => tournamentId;

  constructor(
    private readonly store: TournamentReader,
    private readonly games: GameLoader,
    private readonly tournaments: TournamentLoader,
  ) {}

  async one(id: string): Promise<StandingsView | undefined> {
    // Any version will do, as a game's place in a tournament never changes while it has one.
    const game = this.games.peek(id) ?? (await this.games.latest(id));
    const tournamentId = idOf('tournament', game);
    const tournament = tournamentId && (await this.tournaments.one(tournamentId));
    if (!game || !tournament || !tournament.summaries.has(id)) return undefined;
    const { version, stamp } = tournament.head;
    const head = { id, version, stamp, tournamentId };
    return { game, tournament, head, topic: `standings:${id}`, position: version };
  }

  async headsNow(known: readonly StandingsHead[]): Promise<Head[]> {
    const ids = new Set(known.map(({ tournamentId }) => tournamentId));
    const heads = await this.store.tournamentHeads([...ids]);
    return known.flatMap(({ id, tournamentId }) =>
      heads.filter((head) => head.id === tournamentId).map((head) => ({ ...head, id })),
    );
  }
}
