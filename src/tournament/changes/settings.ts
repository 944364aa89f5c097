import { checkName } from '../../game/checks';
import { badInput } from '../../refusal/checks';
import { nameOf, type Players } from '../names';
import { amendRules, DEFAULT_RULES, type Rules, type RulesInput } from '../rules';
import { hasBegun, type Tournament } from '../tournament';
import { type StageInput, withStages } from './stages';

export interface Settings {
  readonly name?: string | null;
  readonly isPublic?: boolean | null;
  readonly rules?: RulesInput | null;
  readonly stages?: readonly StageInput[] | null;
}

export function emptyTournament(id: string): Tournament {
  return { id, name: '', isPublic: false, rules: DEFAULT_RULES, entries: [], stages: [] };
}

/** What is left out stays as it is. */
export function withSettings(before: Tournament, settings: Settings): Tournament {
  const rules = amendRules(before.rules, settings.rules);
  if (before.entries.length > 0 && rules.teamSize !== before.rules.teamSize)
    throw badInput('The entries have their members, so another teamSize needs a new tournament.');
  const begun = before.stages.find(hasBegun);
  const changed = (Object.keys(rules) as (keyof Rules)[]).find(
    (rule) => rules[rule] !== before.rules[rule],
  );
  if (begun && changed)
    throw badInput(`${begun.name} has begun, so ${changed} must stay as it is. Reset it first.`);
  const tournament = {
    ...before,
    name: settings.name == null ? before.name : checkName(settings.name, "A tournament's name"),
    isPublic: settings.isPublic ?? before.isPublic,
    rules,
  };
  return settings.stages ? withStages(tournament, settings.stages) : tournament;
}

/** Refuses entries or stages that do not fit the rules. */
export function checkFitsRules({ rules, entries, stages }: Tournament, players: Players): void {
  const baker = stages.find(({ isBaker }) => isBaker);
  if (baker && rules.teamSize < 2)
    throw badInput(`${baker.name} is bowled Baker style, which needs a teamSize of 2 or more.`);
  for (const [index, entry] of entries.entries()) {
    const { playerIds, averages } = entry;
    if (playerIds.length !== rules.teamSize)
      throw badInput(
        `Each entry needs ${rules.teamSize} to match teamSize, and entry ${index + 1} (${nameOf(entry, players) || 'empty'}) has ${playerIds.length}.`,
      );
    const unrated = playerIds.find((id) => averages[id] === null);
    if (unrated && rules.handicapPercent > 0)
      throw badInput(
        `${players.get(unrated)?.name} needs an average, as this is a handicap event.`,
      );
  }
}
