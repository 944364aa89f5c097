import { figuredIn, organiserOf } from '../../league/season';
import { type LineupInput, withLineup } from '../../match/lineups';
import type { Match } from '../../match/match';
import { placesOf } from '../../match/places';
import { MAX_TEAM_SIZE } from '../../match/rules';
import { isInCharge } from '../access/caller';
import { forbidden } from '../access/rights';
import type { UnitOfWork } from '../commit/unit-of-work';
import { admitPlayers } from '../leagues/members';
import type { LockedMatch } from '../leagues/save-match';
import { checkNoStrangers } from '../players/strangers';

export async function setLineup(
  work: UnitOfWork,
  found: LockedMatch,
  input: LineupInput,
): Promise<{ locked: LockedMatch; changed: Match }> {
  // A longer line-up is refused below, without a lock for each of its places.
  const named = input.places.slice(0, MAX_TEAM_SIZE).flatMap(({ playerId }) => playerId ?? []);
  await checkNoStrangers(work, named, found.season.players.keys());
  const locked = { ...found, season: await admitPlayers(work, found.season, named) };
  const changed = withLineup(
    locked.match,
    organiserOf(locked.season, locked.match),
    locked.games,
    input,
  );
  if (!isInCharge(work.caller)) checkEnteredPlacesStay(locked, changed);
  return { locked, changed };
}

function checkEnteredPlacesStay({ season, match, games }: LockedMatch, changed: Match): void {
  const [before, after] = [match, { ...match, ...changed }].map((each) =>
    placesOf(figuredIn(season, each), games),
  );
  for (const [side, series] of (before ?? []).entries()) {
    for (const [game, places] of series.entries()) {
      const position = places.findIndex(({ seat, average, handicap }, at) => {
        const next = after?.[side]?.[game]?.[at];
        const isSame =
          seat.playerId === next?.seat.playerId &&
          average === next.average &&
          handicap === next.handicap;
        return seat.entered != null && !isSame;
      });
      if (position === -1) continue;
      throw forbidden(
        `The staff have entered the score of position ${position + 1} in game ${game + 1}, so only they may change that place.`,
      );
    }
  }
}
