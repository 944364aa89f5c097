// What a tournament has to say about its games.
import { type Bowler, findBowler, type Game, hasBallLeft, isInProgress } from '../../game/game';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { pairsOf } from '../../tournament/lanes/moves';
import { allSeriesOf, resultsOf, type StageResult } from '../../tournament/results';
import { summaryOf } from '../../tournament/summary';
import { hasMovedOnFrom, NO_DUEL, type Tournament } from '../../tournament/tournament';
import { isInCharge } from '../access/caller';
import { forbidden } from '../access/rights';
import { isOnALane } from '../commit/append';
import { save } from '../commit/save';
import type { Competition, UnitOfWork } from '../commit/unit-of-work';
import { moveTournamentGame } from './move';
import { lockTournament, TOURNAMENTS } from './save';

export const TOURNAMENT: Competition = {
  async holderOf(work, game, pair) {
    const result = await stageFor(work, game);
    const isDue =
      result &&
      !result.isComplete &&
      !result.isClosed &&
      pairsOf(result.stage.squads).includes(pair);
    return isDue
      ? { ids: [game.competition?.id ?? ''], words: 'a stage of a tournament' }
      : undefined;
  },

  async endOf(work, game) {
    const result = await stageFor(work, game);
    const scores = result?.isComplete
      ? allSeriesOf(result).flatMap((series) => series.scores)
      : undefined;
    return scores?.reduce((end, { summary }) => Math.max(end, summary?.endedAt ?? 0), 0);
  },

  async change(work, game, command, asUsual) {
    if (command.kind === 'rollBall') return asUsual();
    if (command.kind === 'moveGame') return moveTournamentGame(work, game, command.lane);
    if (
      command.kind === 'correctFrame' &&
      !isInCharge(work.caller) &&
      findBowler(game, command.bowlerId)?.isSettled
    )
      throw forbidden('The staff have settled this score, so only they may change it.');
    // Before any player whom the change may lock.
    const view = await lockTournament(work, game.competition?.id);
    const next = await asUsual();
    if (view) checkNoneHasMovedOn(work, view.tournament, game, next);
    return next;
  },

  /** The pair of each duel that has become ready is stored, or it would jump to the next pair that falls free. */
  async keepInStep(work, before, { id, competition }) {
    if (competition?.duel === NO_DUEL && !work.history.isKept) return;
    const [view, summary] = [await lockTournament(work, competition?.id), summaryOf(before)];
    if (!view || !summary) return;
    const earlier =
      work.history.isKept && resultsOf(view.tournament, new Map(view.summaries).set(id, summary));
    await save(work, TOURNAMENTS, { ...view, ...earlier }, view);
  },

  checkPartyMayMove(_work, game) {
    if (isInProgress(game))
      throw badInput(
        `Lane ${game.event.laneNumber} is in the middle of a tournament's game, so move the game instead.`,
      );
  },
};

async function stageFor(work: UnitOfWork, { competition }: Game): Promise<StageResult | undefined> {
  return (await work.readTournament(competition?.id ?? ''))?.stages[(competition?.stage ?? 0) - 1];
}

/**
 * Refuses to reopen the card of an entry that has started a later game. Only a deliberate change to a
 * game that has lost its lane may, as that game then waits to be taken up.
 */
function checkNoneHasMovedOn(
  work: UnitOfWork,
  tournament: Tournament,
  before: Game,
  after: Game,
): void {
  const wasDone = (bowler: Bowler): boolean =>
    before.bowlers.some((each) => each.id === bowler.id && !hasBallLeft(each));
  const reopened = after.bowlers.find((bowler) => hasBallLeft(bowler) && wasDone(bowler));
  const isDeliberate = after.event.change.kind !== 'UNDONE' && !isOnALane(work, after);
  if (reopened && !isDeliberate && hasMovedOnFrom(tournament, reopened.id))
    throw new Refusal(
      'GAME_OVER',
      `${reopened.name} has started a later game, so this one cannot be reopened. Correct the frame instead, with all its balls, or ask the staff to enter the score.`,
    );
}
