import {
  bowlerOf,
  type Game,
  hasBallLeft,
  isInProgress,
  statusOf,
  versionsWhile,
} from '../../game/game';
import type { UnitOfWork } from '../commit/unit-of-work';
import { describeGame } from '../history/of-game';

/** After a change to a game, brings up to date the result of its competition, if it has one. */
export async function keepResultInStep(work: UnitOfWork, before: Game, after: Game): Promise<void> {
  const { change } = after.event;
  const isBall = change.kind === 'BALL_ROLLED';
  const competition = work.competitionOf(before);
  // A ball can alter a result only by ending its scorecard.
  if (!competition || (isBall && hasBallLeft(bowlerOf(after, change.bowlerId)))) return;

  // Undoing balls and rolling them again is a correction, which ends when the game does.
  const ended = isBall && !isInProgress(after) && versionsWhile(before, isInProgress)[0]?.previous;
  if (!ended || statusOf(ended) !== 'COMPLETE') return competition.keepInStep(work, before, after);
  work.history.endCorrection();
  work.history.add(await describeGame(work.transaction, ended, after));
  await competition.keepInStep(work, ended, after);
}
