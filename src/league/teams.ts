import { badInput, checkRange } from '../refusal/checks';
import { checkName } from '../game/checks';
import type { Player } from '../game/player';
import { Refusal } from '../refusal/refusal';
import { type Entry, type League, MAX_MEMBERS, MAX_ROSTER, MAX_TEAMS } from './league';
import { checkPins } from '../match/rules';

export interface EntryInput {
  readonly enteringAverage?: number | null;
  readonly handicapBasis?: number | null;
}

export interface Joiner extends EntryInput {
  readonly player: Player;
}

export function checkRosterSize(size: number): void {
  checkRange('The number on a roster', size, 0, MAX_ROSTER);
}

export function checkTeamCount(count: number): void {
  checkRange('The number of teams', count, 2, MAX_TEAMS);
}

/** Replaces the team with this id, or adds it. EntryInput that are left out stay. */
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
  return { ...league, teams, entries };
}

/** Replaces a player's figures. One who is on no roster becomes a substitute. */
export function withMember(league: League, { player, ...figures }: Joiner): League {
  const isSubstitute = !league.teams.some(({ roster }) => roster.includes(player.id));
  return {
    ...league,
    entries: { ...league.entries, [player.id]: entryOf(isSubstitute, figures) },
  };
}

function entryOf(isSubstitute: boolean, { enteringAverage, handicapBasis }: EntryInput): Entry {
  return {
    enteringAverage: checkPins('An entering average', enteringAverage),
    handicapBasis: checkPins('A handicap basis', handicapBasis),
    isSubstitute,
  };
}

/** Everyone counts whom a roster, a line-up or the list of substitutes has ever named. */
export function checkMemberCount(count: number): void {
  if (count <= MAX_MEMBERS) return;
  throw new Refusal('LIMIT_EXCEEDED', `A league can have at most ${MAX_MEMBERS} members.`);
}
