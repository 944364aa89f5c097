import { sum } from '../game/totals';
import type { Head } from '../store/contract/competitions';
import type { TournamentHead, TournamentReader } from '../store/contract/tournaments';
import type { Players } from '../tournament/names';
import { type Results, resultsOf } from '../tournament/results';
import { byId, isId } from './ids';
import { ViewCache } from './live/view-cache';
import { isSameState, type Watched, type WatchedSource } from './live/watcher';

/** About 20 finished tournaments of 256 entries and eight games. */
const MAX_CACHED_BYTES = 48 * 1024 * 1024;

/** A tournament as it stands. */
export interface TournamentView extends Results, Watched {
  readonly head: TournamentHead;
  readonly players: Players;
}

/** Roughly the heap that a view keeps. */
export function bytesOfTournament({ stages, players, tournament }: TournamentView): number {
  const scores = stages.map(
    ({ stage, lines, duels }) => stage.games * (lines.length + 2 * duels.length),
  );
  return 1000 + 600 * players.size + (700 + 200 * tournament.rules.teamSize) * sum(scores);
}

/** Tournaments as they stand. */
export class TournamentLoader implements WatchedSource<TournamentView> {
  /** A ball on any of its lanes changes it, and each change is the whole leaderboard to a crowd. */
  readonly gatherMs = 400;
  readonly #cache = new ViewCache(MAX_CACHED_BYTES, bytesOfTournament);

  constructor(private readonly store: TournamentReader) {}

  async one(id: string): Promise<TournamentView | undefined> {
    const [head] = isId(id) ? await this.store.tournamentHeads([id]) : [];
    return head && this.#cache.at(head, () => this.#read(this.store, head));
  }

  /** Caches nothing, as what a transaction reads may never commit. */
  async latestIn(transaction: TournamentReader, id: string): Promise<TournamentView | undefined> {
    const [head] = isId(id) ? await transaction.tournamentHeads([id]) : [];
    return head && this.#read(transaction, head);
  }

  /** With neither entries nor stages. */
  async outline(id: string): Promise<TournamentView | undefined> {
    const [[head], whole] = [
      await this.store.tournamentHeads([id]),
      await this.store.tournament(id),
    ];
    const results = whole && resultsOf({ ...whole, entries: [], stages: [] }, new Map());
    return head && results && viewOf(results, new Map(), head);
  }

  headsNow(known: readonly Head[]): Promise<Head[]> {
    return this.store.tournamentHeads(known.map(({ id }) => id));
  }

  clear(): void {
    this.#cache.clear();
  }

  /** After a ball, only the games' summaries are read again. */
  async #read(reader: TournamentReader, head: TournamentHead): Promise<TournamentView | undefined> {
    const { id, own } = head;
    const cached = this.#cache.peek(id);
    if (isSameState(cached?.head, head)) return cached;
    const known = isSameState(cached?.head.own, own) ? cached : undefined;
    const tournament = known?.tournament ?? (await reader.tournament(id));
    if (!tournament) return undefined;
    const players = known?.players ?? byId(await reader.playersOf('tournament', id));
    return viewOf(resultsOf(tournament, await reader.summaries(id)), players, head);
  }
}

function viewOf(results: Results, players: Players, head: TournamentHead): TournamentView {
  return { ...results, players, head, topic: `tournament:${head.id}`, position: head.version };
}
