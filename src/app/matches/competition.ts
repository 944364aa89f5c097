// What a league's match has to say about its games.
import { type Game, isInProgress } from '../../game/game';
import { type MatchRecord, recordOf } from '../../league/fixture';
import { figuredIn } from '../../league/season';
import { isFixed } from '../../match/match';
import { badInput } from '../../refusal/checks';
import { isInCharge } from '../access/caller';
import { forbidden } from '../access/rights';
import { lastPlayedAt } from '../commit/ownership';
import { save } from '../commit/save';
import type { Competition, UnitOfWork } from '../commit/unit-of-work';
import { MATCHES } from '../leagues/keepers';
import { setStatusInMatch } from './arrival';
import { gamesOf, lockRecordFor, recordFor } from './lock';

export const MATCH: Competition = {
  async holderOf(work, game, pair) {
    const record = await recordFor(work, game);
    if (record?.fixture.status !== 'IN_PROGRESS' || record.match.laneNumber !== pair)
      return undefined;
    const { id, leagueId, format, sides } = record.match;
    // A team that has bowled all its games ahead has no more need of the lanes.
    const isPreBowled =
      sides.some(({ lastGameId }) => !lastGameId) &&
      game.competition?.gameNumber === format?.games &&
      !game.isStopped;
    return isPreBowled ? undefined : { ids: [id, leagueId], words: 'another match' };
  },

  async endOf(work, game) {
    const record = await recordFor(work, game);
    return record && endOf(record, await gamesOf(work, record.match, game));
  },

  async change(work, game, command, asUsual) {
    if (command.kind === 'correctFrame' && !isInCharge(work.caller))
      await checkNotEntered(work, game, command.bowlerId);
    return command.kind === 'updateBowler' && command.status
      ? setStatusInMatch(work, game, command.bowlerId, command.status)
      : asUsual();
  },

  async keepInStep(work, before, game) {
    // The other games are not locked. A change to one that matters comes here too, and waits its turn.
    const stored = await lockRecordFor(work, game);
    if (!stored) return;
    const { match } = stored;
    // Only while one side has bowled alone does the other need the league's figures.
    const season =
      isFixed(match) && !work.history.isKept ? undefined : await work.readSeason(match.leagueId);
    const figured = isFixed(match) ? match : season && figuredIn(season, match);
    if (!figured) return;
    const games = await gamesOf(work, match, game);
    const earlier = games.map((each) => (each === game ? before : each));
    await save(
      work,
      MATCHES,
      { ...stored, games: earlier },
      { ...recordOf(match, figured, games), games, season },
    );
  },

  async checkPartyMayMove(work, game) {
    if (isInProgress(game) || (await recordFor(work, game))?.fixture.status !== 'COMPLETE')
      throw badInput(
        `Lane ${game.event.laneNumber} is in the middle of a match, so move the match instead.`,
      );
  },
};

export function endOf({ fixture }: MatchRecord, games: readonly Game[]): number | undefined {
  return fixture.status === 'COMPLETE' ? Math.max(0, ...games.map(lastPlayedAt)) : undefined;
}

/** A score that staff have entered stands, whatever the card says, so a scorer's correction would only mislead. */
async function checkNotEntered(work: UnitOfWork, game: Game, bowlerId: string): Promise<void> {
  const lineup = (await recordFor(work, game))?.match.sides
    .flatMap(({ lineups }) => lineups)
    .find((each) => each?.gameId === game.id);
  if (lineup?.seats[game.bowlers.findIndex(({ id }) => id === bowlerId)]?.entered != null)
    throw forbidden('The staff have entered this score, so only they may change it.');
}
