import type { LockPlan } from '../commit/lock-plan';
import type { UnitOfWork } from '../commit/unit-of-work';
import { isId } from '../ids';
import type { TournamentView } from '../tournament-loader';

export async function lockTournament(
  work: UnitOfWork,
  plan: LockPlan,
  id: string,
): Promise<TournamentView | undefined> {
  if (!isId(id)) return undefined;
  await plan.take(work);
  await work.transaction.lock('tournament', [id]);
  return work.readTournament(id);
}
