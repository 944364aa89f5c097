import { checkFirstLane, checkLane, MAX_BOWLERS, MAX_LANE } from '../../game/checks';
import { pairOf } from '../../game/lane';
import { badInput, checkRange } from '../../refusal/checks';
import { placesDrawn } from '../lanes/moves';
import { nameOf, type Players } from '../names';
import { checkField, type Results } from '../results';
import {
  cardsOf,
  type Entry,
  entryOf,
  type Squad,
  type Stage,
  stageOf,
  type Tournament,
  withStage,
} from '../tournament';

export interface LanesInput {
  readonly stage: number;
  readonly firstLane: number;
  readonly lastLane: number;
  readonly skipLanes?: readonly number[] | null;
  readonly entryIds?: readonly string[] | null;
  readonly movePairs: number;
}

export function withLanes(results: Results, input: LanesInput, players: Players): Tournament {
  const { tournament } = results;
  const { stage, field } = stageOf(results, input.stage);
  const pairs = pairsFor(input);
  const movePairs = checkRange('movePairs', input.movePairs, 0, Math.floor(MAX_LANE / 2));
  const withSquads = (squads: Squad[]): Tournament =>
    withStage(tournament, input.stage, { squads, duelLanes: {} });
  if (stage.kind !== 'BLOCK') {
    if (input.entryIds) throw badInput(`${stage.name} has duels, and only a block has squads.`);
    return withSquads([{ entryIds: null, pairs, movePairs }]);
  }

  const named = input.entryIds && squadOf(results, input.stage, input.entryIds, players);
  const present = (named ?? field ?? tournament.entries).filter((each) => !each.withdrawnFrom);
  const cuts = tournament.stages.slice(0, input.stage).flatMap(({ entrants }) => entrants ?? []);
  const size = named || field ? present.length : Math.min(present.length, ...cuts);
  checkRoom(size, cardsOf(tournament.rules, stage), pairs.length);
  // A later stage's field can change until it begins, and its draw must follow.
  const followsField = !named && input.stage > 1 && !stage.field;
  const squad = { entryIds: followsField ? null : present.map(({ id }) => id), pairs, movePairs };
  return withSquads(named ? withSquad(stage, squad, field ?? []) : [squad]);
}

function checkRoom(entries: number, cardsEach: number, pairs: number): void {
  const needed = 2 * Math.ceil(entries / Math.floor(MAX_BOWLERS / cardsEach) / 2);
  if (needed <= 2 * pairs) return;
  throw badInput(
    `A lane holds ${MAX_BOWLERS} cards, so ${entries} entries need ${needed} lanes, not ${2 * pairs}.`,
  );
}

function pairsFor({ firstLane, lastLane, skipLanes }: LanesInput): number[] {
  checkFirstLane(firstLane, 2);
  checkLane(lastLane);
  const skipped = new Set(skipLanes?.map((lane) => pairOf(checkLane(lane))));
  const pairs: number[] = [];
  for (let pair = firstLane; pair < lastLane; pair += 2) if (!skipped.has(pair)) pairs.push(pair);
  if (pairs.length > 0) return pairs;
  throw badInput(
    `Lanes ${firstLane} to ${lastLane} leave no whole pair to bowl on that is in service and not skipped.`,
  );
}

/** In the order of the field. */
function squadOf(
  results: Results,
  stage: number,
  ids: readonly string[],
  players: Players,
): Entry[] {
  const field = checkField(results, stage);
  const named = new Set<Entry>();
  for (const entry of ids.map((id) => entryOf(results.tournament, id))) {
    const name = nameOf(entry, players);
    if (named.has(entry)) throw badInput(`${name} is given twice.`);
    if (!field.includes(entry)) throw badInput(`${name} is not in this stage's field.`);
    named.add(entry);
  }
  if ([...named].every(({ withdrawnFrom }) => withdrawnFrom))
    throw badInput('A squad needs an entry that has not withdrawn.');
  return field.filter((entry) => named.has(entry));
}

/**
 * A squad that has all who are left of the last one to share an entry with it is that one sent again,
 * and keeps its turn. Any other bowls last. One that is left with nobody goes.
 */
function withSquad({ squads }: Stage, squad: Squad, field: readonly Entry[]): Squad[] {
  const own = new Set(squad.entryIds);
  const gone = new Set(field.filter((each) => each.withdrawnFrom).map(({ id }) => id));
  const sharing = squads.filter(({ entryIds }) => entryIds?.some((id) => own.has(id)) ?? true);
  const last = sharing.at(-1);
  const isResent = last?.entryIds?.every((id) => own.has(id) || gone.has(id));
  const all = last && isResent ? squads.with(squads.indexOf(last), squad) : [...squads, squad];
  const inUse = new Set([...placesDrawn(all, field).values()].map((place) => place.squad));
  return all.filter((_, index) => inUse.has(index));
}
