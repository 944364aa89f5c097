import { type Game, idOf } from '../game/game';
import { mateOf } from '../game/lane';
import { sum } from '../game/totals';
import { pairWith } from '../match/pair';
import type { Head } from '../store/contract/competitions';
import type { LaneReader } from '../store/contract/lanes';
import type { GameLoader } from './game-loader';
import { byId } from './ids';
import type { LaneView, LaneViews } from './lanes/views';
import { ViewCache } from './live/view-cache';
import type { WakeUp } from './live/wake-ups';
import type { Watched, WatchedSource } from './live/watcher';
import type { MatchView, MatchViews } from './matches/views';
import type { StandingsView, StandingsViews } from './tournaments/standings';

/** The views in it are those of other caches, so this only bounds how many are kept. */
const MAX_CACHED = 200;
/** More changes than a match or a tournament has. */
const ROOM_FOR_A_COMPETITION = 2 ** 26;

interface PairHead extends Head {
  readonly match?: MatchView['head'];
  readonly standings?: StandingsView['head'];
}

/** All that a screen at one lane shows. Its id is that lane's number. */
export interface PairView extends Watched {
  readonly head: PairHead;
  readonly lane: LaneView;
  readonly otherLane: LaneView;
  /** The lane's game, with the other lane's if they are bowled together. */
  readonly games: readonly Game[];
  /** The lane's game, or else the one that last left it. */
  readonly lastGame: Game | undefined;
  readonly match: MatchView | undefined;
  readonly standings: StandingsView | undefined;
}

export class PairViews implements WatchedSource<PairView> {
  /** A ball on the pair is sent at once. Every pair of a tournament is due an update after a ball on any other. */
  readonly gatherMs = 1000;
  readonly #cache = new ViewCache<PairView>(MAX_CACHED, () => 1);

  constructor(
    private readonly store: LaneReader,
    private readonly loader: GameLoader,
    private readonly lanes: LaneViews,
    private readonly matches: MatchViews,
    private readonly standings: StandingsViews,
  ) {}

  async one(id: string): Promise<PairView | undefined> {
    const [lane, otherLane] = await this.lanes.pair(Number(id));
    const { game, number } = lane;
    const match = await this.matches.one(idOf('match', game) ?? '');
    const standings =
      game && idOf('tournament', game) ? await this.standings.one(game.id) : undefined;
    const total = totalOf(id, [lane.head, otherLane.head], (match ?? standings)?.head);
    const head = { ...total, match: match?.head, standings: standings?.head };
    return this.#cache.at(head, async () => {
      const [last] = game ? [] : await this.store.lanes(number);
      const lastGame = game ?? (last && (await this.loader.at(last.game)));
      const games = game
        ? pairWith(number, game, otherLane.game).flatMap((each) => each ?? [])
        : [];
      return {
        head,
        lane,
        otherLane,
        games,
        lastGame,
        match,
        standings,
        topic: `pair:${id}`,
        position: head.version,
      };
    });
  }

  async headsNow(known: readonly PairHead[]): Promise<Head[]> {
    const lanesOf = ({ id }: Head): string[] => [id, String(mateOf(Number(id)))];
    const now = byId([
      ...(await this.lanes.headsNow(
        known.flatMap(lanesOf).map((id) => ({ id })),
        false,
      )),
      ...(await this.matches.headsNow(known.flatMap(({ match }) => match ?? []))),
      ...(await this.standings.headsNow(known.flatMap(({ standings }) => standings ?? []))),
    ]);
    return known.map((head) =>
      totalOf(
        head.id,
        lanesOf(head).flatMap((id) => now.get(id) ?? []),
        now.get((head.match ?? head.standings)?.id ?? ''),
      ),
    );
  }

  idsIn(wakeUp: WakeUp): string[] {
    const lanes = wakeUp.kind === 'lane' ? [wakeUp.id] : this.lanes.idsIn(wakeUp);
    return lanes.flatMap((id) => [id, String(mateOf(Number(id)))]);
  }

  parentOf({ match, standings }: PairHead): string | undefined {
    return match?.leagueId ?? standings?.tournamentId;
  }

  clear(): void {
    this.#cache.clear();
  }
}

/** The lanes count for more than their competition can, so that the version does not fall when that leaves them. */
function totalOf(id: string, lanes: readonly Head[], competition: Head | undefined): Head {
  return {
    id,
    version:
      1 +
      sum(lanes.map(({ version }) => version)) * ROOM_FOR_A_COMPETITION +
      (competition?.version ?? 0),
    stamp: sum(lanes.map(({ stamp }) => stamp)) + (competition?.stamp ?? 0),
  };
}
