import { checkName } from '../game/checks';
import type { Player } from '../game/player';
import { checkPins, MAX_GAMES, MAX_SCORE } from '../match/rules';
import { badInput, checkRange } from '../refusal/checks';
import { Refusal } from '../refusal/refusal';
import {
  type Enrolment,
  type League,
  MAX_MEMBERS,
  MAX_ROSTER,
  MAX_TEAMS,
  MAX_WEEKS,
  type Team,
} from './league';

export const MAX_TEAM_NUMBER = 999;

export interface EnrolmentInput {
  readonly enteringAverage?: number | null;
  readonly handicapBasis?: number | null;
  readonly priorGames?: number | null;
  readonly priorPins?: number | null;
  readonly priorHighGame?: number | null;
  readonly priorHighSeries?: number | null;
}

export interface Joiner extends EnrolmentInput {
  readonly player: Player;
}

export function checkRosterSize(size: number): void {
  checkRange('The number on a roster', size, 0, MAX_ROSTER);
}

export function checkTeamCount(count: number): void {
  checkRange('The number of teams', count, 2, MAX_TEAMS);
}

/** Replaces the teams with these ids, or adds them. A member's figures that are left out stay. */
export function withTeams(
  league: League,
  inputs: readonly {
    id: string;
    name: string;
    number?: number | null;
    joiners: readonly Joiner[];
  }[],
): League {
  const teams = new Map(league.teams.map((team) => [team.id, team]));
  const others = league.teams.filter(({ id }) => inputs.every((input) => input.id !== id));
  const homes = new Map(
    others.flatMap(({ name, roster }) => roster.map((id) => [id, name] as const)),
  );
  const entries = { ...league.entries };
  let highest = Math.max(0, ...[...league.teams, ...inputs].map(({ number }) => number ?? 0));
  for (const { id, joiners, ...input } of inputs) {
    const name = checkName(input.name, "A team's name");
    const number = checkRange(
      "A team's number",
      input.number ?? teams.get(id)?.number ?? ++highest,
      1,
      MAX_TEAM_NUMBER,
    );
    teams.set(id, {
      ...teams.get(id),
      id,
      number,
      name,
      roster: joiners.map(({ player }) => player.id),
    });
    for (const joiner of joiners) {
      const { player, enteringAverage, handicapBasis } = joiner;
      if (homes.has(player.id))
        throw badInput(`${player.name} is already on the roster of ${homes.get(player.id)}.`);
      homes.set(player.id, name);
      const before = entries[player.id];
      entries[player.id] = enrolmentOf(false, before, {
        ...joiner,
        enteringAverage: enteringAverage ?? before?.enteringAverage,
        handicapBasis: handicapBasis ?? before?.handicapBasis,
      });
    }
  }
  checkTeamCount(teams.size);
  const sorted = [...teams.values()].sort((a, b) => a.number - b.number);
  for (const [index, { name, number }] of sorted.entries())
    if (sorted[index + 1]?.number === number)
      throw badInput(`${name} and ${sorted[index + 1]?.name} cannot both be team ${number}.`);
  return { ...league, teams: sorted, entries };
}

/** Replaces a player's figures. One who is on no roster becomes a substitute. */
export function withMember(league: League, joiner: Joiner): League {
  const { id } = joiner.player;
  const isSubstitute = !league.teams.some(({ roster }) => roster.includes(id));
  const entry = enrolmentOf(isSubstitute, league.entries[id], joiner);
  return { ...league, entries: { ...league.entries, [id]: entry } };
}

/** Takes a player off their roster or the substitutes, and puts them where `to` says. Their figures stay. */
export function withMove(
  league: League,
  player: Player,
  to: Team | 'substitutes' | 'nowhere',
): League {
  const teams = league.teams.map((team) => {
    if (team !== to) return { ...team, roster: team.roster.filter((id) => id !== player.id) };
    const roster = [...new Set([...team.roster, player.id])];
    checkRosterSize(roster.length);
    return { ...team, roster };
  });
  const before = league.entries[player.id];
  const entry = enrolmentOf(to === 'substitutes', before, { ...before, player });
  return { ...league, teams, entries: { ...league.entries, [player.id]: entry } };
}

/** Prior games, pins and highs that are left out stay, as they are the season's record. */
function enrolmentOf(
  isSubstitute: boolean,
  before: Enrolment | undefined,
  joiner: Joiner,
): Enrolment {
  const priorGames = joiner.priorGames ?? before?.priorGames ?? 0;
  const priorPins = joiner.priorPins ?? before?.priorPins ?? 0;
  checkPrior(joiner.player.name, priorGames, priorPins);
  const priorHighGame = joiner.priorHighGame ?? before?.priorHighGame ?? 0;
  const priorHighSeries = joiner.priorHighSeries ?? before?.priorHighSeries ?? 0;
  checkHighs(joiner.player.name, priorHighGame, priorHighSeries);
  return {
    enteringAverage: checkPins('An entering average', joiner.enteringAverage),
    handicapBasis: checkPins('A handicap basis', joiner.handicapBasis),
    isSubstitute,
    ...(priorGames > 0 && { priorGames, priorPins }),
    ...(priorHighGame > 0 && { priorHighGame }),
    ...(priorHighSeries > 0 && { priorHighSeries }),
  };
}

export function checkHighs(name: string, game: number, series: number): void {
  checkPins(`${name}'s high game`, game);
  checkRange(`${name}'s high series`, series, 0, MAX_GAMES * MAX_SCORE);
}

export function checkPrior(name: string, games: number, pins: number): void {
  checkRange(`${name}'s games so far`, games, 0, MAX_WEEKS * MAX_GAMES);
  if (games > 0 ? pins > 0 && pins <= games * MAX_SCORE : pins === 0) return;
  throw badInput(
    `${name} cannot have ${pins} pins from ${games} games so far. Give both, or neither.`,
  );
}

/** Everyone counts whom a roster, a line-up or the list of substitutes has ever named. */
export function checkMemberCount(count: number): void {
  if (count <= MAX_MEMBERS) return;
  throw new Refusal('LIMIT_EXCEEDED', `A league can have at most ${MAX_MEMBERS} members.`);
}
