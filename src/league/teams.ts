import { badInput, checkRange } from '../checks';
import { checkName } from '../game/checks';
import type { Player } from '../game/player';
import { Refusal } from '../refusal';
import { type Entry, type League, MAX_MEMBERS, MAX_ROSTER, MAX_TEAMS } from './league';
import { checkFigure } from './rules';

export interface Figures {
  readonly enteringAverage?: number | null;
  readonly handicapBasis?: number | null;
}

export interface Joiner extends Figures {
  readonly player: Player;
}

export function checkRosterSize(size: number): void {
  checkRange('The number on a roster', size, 0, MAX_ROSTER);
}

export function checkTeamCount(count: number): void {
  checkRange('The number of teams', count, 2, MAX_TEAMS);
}

/** Replaces the team with this id, or adds it. Figures that are left out stay. */
export function withTeam(
  league: League,
  id: string,
  name: string,
  joiners: readonly Joiner[],
): League {
  const team = {
    id,
    name: checkName(name, "A team's name"),
    roster: joiners.map(({ player }) => player.id),
  };
  const index = league.teams.findIndex((each) => each.id === id);
  const teams = index === -1 ? [...league.teams, team] : league.teams.with(index, team);
  if (teams.length > MAX_TEAMS) checkTeamCount(teams.length);

  const entries = { ...league.entries };
  for (const [position, { player, ...figures }] of joiners.entries()) {
    const other = teams.find((each) =>
      each === team ? each.roster.indexOf(player.id) < position : each.roster.includes(player.id),
    );
    if (other) throw badInput(`${player.name} is already on the roster of ${other.name}.`);
    const before = entries[player.id];
    entries[player.id] = entryOf(false, {
      enteringAverage: figures.enteringAverage ?? before?.enteringAverage,
      handicapBasis: figures.handicapBasis ?? before?.handicapBasis,
    });
  }
  return withinLimit({ ...league, teams, entries });
}

/** Replaces a player's figures. One who is on no roster becomes a substitute. */
export function withMember(league: League, { player, ...figures }: Joiner): League {
  const isSubstitute = !league.teams.some(({ roster }) => roster.includes(player.id));
  return withinLimit({
    ...league,
    entries: { ...league.entries, [player.id]: entryOf(isSubstitute, figures) },
  });
}

function entryOf(isSubstitute: boolean, { enteringAverage, handicapBasis }: Figures): Entry {
  return {
    enteringAverage: checkFigure('An entering average', enteringAverage),
    handicapBasis: checkFigure('A handicap basis', handicapBasis),
    isSubstitute,
  };
}

function withinLimit(league: League): League {
  if (Object.keys(league.entries).length <= MAX_MEMBERS) return league;
  throw new Refusal('LIMIT_EXCEEDED', `A league can have at most ${MAX_MEMBERS} members.`);
}
