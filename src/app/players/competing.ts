import { isIdleBye } from '../../league/calendar';
import { quote } from '../../refusal/quote';
import { forbidden } from '../access/rights';
import type { UnitOfWork } from '../commit/unit-of-work';

/** Other people's results hang on a name in a competition, so until that is over only staff rename or erase it. */
export async function checkMayChangeWhoTheyAre(work: UnitOfWork, playerId: string): Promise<void> {
  const name = work.caller.role === 'PLAYER' && (await unfinishedCompetitionOf(work, playerId));
  if (name) throw forbidden(`You are in ${quote(name)}, which is not over. Ask at the desk.`);
}

async function unfinishedCompetitionOf(
  work: UnitOfWork,
  playerId: string,
): Promise<string | undefined> {
  for (const id of await work.transaction.competitionsOf('league', playerId, true)) {
    const season = await work.readSeason(id);
    if (season?.fixtures.some((each) => !each.outcome && !isIdleBye(each)))
      return season.league.name;
  }
  for (const id of await work.transaction.competitionsOf('tournament', playerId, true)) {
    const view = await work.readTournament(id);
    if (view && !view.stages.at(-1)?.isComplete) return view.tournament.name;
  }
  return undefined;
}
