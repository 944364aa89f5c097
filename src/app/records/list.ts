import { enteredFor as enteredInMatch } from '../../league/entered';
import { type Entered, tallyOfEntered } from '../../scoring/tally';
import type { Card, OwnScore, ScorePlace, ScoresQuery } from '../../store/contract/players';
import type { StoreReader } from '../../store/contract/store';
import { enteredIn } from '../../tournament/entered';
import { loadEach } from '../paging';

export type ScoreSource = 'LANES' | 'PAPER' | 'OWN';

/** One finished game of one player. */
export interface Score
  extends
    Card,
    Partial<
      Pick<Entered, 'matchId' | 'tournamentId' | 'bowlerId'> & Pick<OwnScore, 'balls' | 'place'>
    > {
  readonly source: ScoreSource;
}

/** A player's record, newest first. Their statistics are what this adds up to. */
export async function scoresOf(
  store: StoreReader,
  query: ScoresQuery,
  withOwn: boolean,
): Promise<Score[]> {
  const { since = -Infinity, until = Infinity, before, limit } = query;
  const entered = await enteredFor(store, query.playerId);
  const replaced = new Set(entered.flatMap(({ bowlerId }) => bowlerId ?? []));
  const cards = await store.cards({ ...query, limit: limit && limit + replaced.size });
  const own = withOwn ? await store.ownScores(query) : [];
  const isWanted = (each: ScorePlace): boolean =>
    each.at >= since && each.at < until && (!before || newerFirst(before, each) < 0);
  const scores = [
    ...cards
      .filter(({ id }) => !replaced.has(id))
      .map((card): Score => ({ ...card, source: 'LANES', bowlerId: card.id })),
    ...entered
      .filter(isWanted)
      .flatMap(({ pins, ...each }): Score[] =>
        pins === null ? [] : [{ ...each, source: 'PAPER', tally: tallyOfEntered(pins) }],
      ),
    ...own.map((each): Score => ({ ...each, source: 'OWN', isCounted: true })),
  ];
  return scores.sort(newerFirst).slice(0, limit);
}

function newerFirst(a: ScorePlace, b: ScorePlace): number {
  return b.at - a.at || Number(b.id > a.id) - Number(b.id < a.id);
}

async function enteredFor(store: StoreReader, playerId: string): Promise<Entered[]> {
  const inLeagues = await loadEach(await store.competitionsOf('league', playerId), async (id) => {
    const [matches, league] = [await store.matchesNaming(id, playerId), await store.league(id)];
    return league ? matches.flatMap((match) => enteredInMatch(league, match, playerId)) : [];
  });
  const inTournaments = await loadEach(
    await store.competitionsOf('tournament', playerId),
    async (id) => {
      const tournament = await store.tournament(id);
      return tournament ? enteredIn(tournament, playerId) : [];
    },
  );
  return [...inLeagues, ...inTournaments].flat();
}
