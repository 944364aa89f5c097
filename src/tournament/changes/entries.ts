import { checkName } from '../../game/checks';
import type { Player } from '../../game/player';
import { checkPins } from '../../match/rules';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { cardsByPosition, type EntryGame } from '../entry-game';
import type { Duel } from '../knockout';
import { nameOf, type Players } from '../names';
import { whoHasBowled } from '../placings';
import type { Results } from '../results';
import {
  type Entry,
  entryIdsByPlayer,
  entryOf,
  everyoneIn,
  hasBegun,
  MAX_ENTRIES,
  NO_DUEL,
  type Stage,
  type Step,
  type Tournament,
} from '../tournament';

export interface Entrant {
  readonly id: string;
  readonly name?: string | null;
  /** An average that is left out stays. */
  readonly members: readonly { readonly player: Player; readonly average?: number | null }[];
}

export function checkEntryCount(count: number): void {
  if (count < 2) throw badInput(`A tournament needs at least 2 entries, not ${count}.`);
  if (count > MAX_ENTRIES)
    throw new Refusal('LIMIT_EXCEEDED', `A tournament can have at most ${MAX_ENTRIES} entries.`);
}

/** Adds entries, or replaces those with the same ids. Games that have begun keep their members. */
export function withEntries(
  tournament: Tournament,
  entrants: readonly Entrant[],
  players: Players,
): Tournament {
  const entries = new Map(tournament.entries.map((entry) => [entry.id, entry]));
  const holders = entryIdsByPlayer(tournament);
  for (const { id, name, members } of entrants) {
    const before = entries.get(id);
    if (!before) checkTakesEntries(tournament);
    const averages = { ...before?.averages };
    for (const [index, { player, average }] of members.entries()) {
      const holder = entries.get(holders.get(player.id) ?? '');
      if (holder && holder !== before)
        throw badInput(
          holder.playerIds.includes(player.id)
            ? `${player.name} is in the entry ${nameOf(holder, players)} already.`
            : `${player.name} has bowled for the entry ${nameOf(holder, players)}.`,
        );
      if (members.findIndex((each) => each.player.id === player.id) < index)
        throw badInput(`${player.name} is in the same entry twice.`);
      holders.set(player.id, id);
      averages[player.id] =
        average === undefined
          ? (averages[player.id] ?? null)
          : checkPins(`${player.name}'s average`, average);
    }
    const playerIds = members.map(({ player }) => player.id);
    const formerPlayerIds = (before ? everyoneIn(before) : []).filter(
      (each) => !playerIds.includes(each),
    );
    entries.set(id, {
      ...before,
      id,
      name: name == null ? null : checkName(name, "An entry's name"),
      playerIds,
      ...((formerPlayerIds.length > 0 || before?.formerPlayerIds) && { formerPlayerIds }),
      averages,
      withdrawnFrom: before?.withdrawnFrom ?? null,
    });
  }
  checkEntryCount(entries.size);
  const stages = tournament.stages.map((stage) => ({
    ...stage,
    entryGames: stage.entryGames.map((game) => withMembers(game, entries.get(game.entryId))),
  }));
  return { ...tournament, entries: [...entries.values()], stages };
}

/** A game that is only partly on paper has its other cards still to bowl, so they go to today's members. */
function withMembers(game: EntryGame, entry: Entry | undefined): EntryGame {
  if (!entry || game.onLane || !game.entered.includes(null)) return game;
  const cards = cardsByPosition(game, entry.playerIds);
  const playerIds = game.playerIds.map((id, card) =>
    game.entered[card] ? id : (entry.playerIds[cards.indexOf(card)] ?? id),
  );
  return { ...game, playerIds };
}

function checkTakesEntries({ stages }: Tournament): void {
  const closing = stages[0]?.kind === 'BLOCK' ? stages[1] : stages[0];
  if (closing && hasBegun(closing))
    throw badInput(`${closing.name} has begun, so it is too late to enter. Reset it first.`);
}

/** For one made by mistake. It leaves a gap in the draw, so that nobody else changes lanes. */
export function withoutEntry(tournament: Tournament, id: string, players: Players): Tournament {
  const entry = entryOf(tournament, id);
  const cause = (stage: Stage): string | undefined => {
    if (stage.entryGames.some(({ entryId }) => entryId === id)) return 'has a game or a score in';
    return hasBegun(stage) && stage.field?.includes(id) ? 'has its seed in' : undefined;
  };
  const holder = tournament.stages.find(cause);
  if (holder)
    throw badInput(
      `${nameOf(entry, players)} ${cause(holder)} ${holder.name}, so withdraw the entry instead.`,
    );
  const entries = tournament.entries.filter((each) => each !== entry);
  checkEntryCount(entries.length);
  const left = new Set(entries.map((each) => each.id));
  const stages = tournament.stages.map((stage) => ({
    ...stage,
    squads: stage.squads.filter(({ entryIds }) => entryIds?.some((each) => left.has(each)) ?? true),
  }));
  return { ...tournament, entries, stages };
}

export function withWithdrawal(results: Results, id: string, isWithdrawn: boolean): Tournament {
  const { tournament } = results;
  const entry = entryOf(tournament, id);
  const withdrawnFrom = isWithdrawn ? (entry.withdrawnFrom ?? stepDue(results, entry)) : null;
  const entries = tournament.entries.map((each) =>
    each === entry ? { ...entry, withdrawnFrom } : each,
  );
  return { ...tournament, entries };
}

/**
 * A block or a duel that is over keeps its result, so a withdrawal then counts only from what follows.
 * One that only the rival's withdrawal has ended is not over, as of two the better seed goes on.
 * A final is, if the entry has bowled a game in it or the rival never came. Otherwise the champion
 * would lose the title by going home.
 */
function stepDue({ stages }: Results, entry: Entry): Step {
  const last = stages.findLast(({ field }) => field?.includes(entry));
  const stage = last?.number ?? 1;
  const own = last?.duels.filter(({ sides }) => sides.some((side) => side.entry === entry)) ?? [];
  const present = whoHasBowled(stages);
  const isFinalWon = (each: Duel): boolean =>
    each === last?.duels.at(-1) &&
    each.sides.some((side) =>
      side.entry === entry
        ? side.scores.some(({ isFinal }) => isFinal)
        : present.has(entry) && !present.has(side.entry),
    );
  const duel = own
    .slice(
      Math.max(
        own.findLastIndex((each) => each.hasBegun),
        0,
      ),
    )
    .find(
      (each) =>
        !each.winner || (each.sides.some(({ hasWithdrawn }) => hasWithdrawn) && !isFinalWon(each)),
    );
  const isOver =
    own.length > 0 ? !duel : last?.isClosed || (last?.isComplete && last.stage.kind === 'BLOCK');
  return isOver ? { stage: stage + 1, duel: NO_DUEL } : { stage, duel: duel?.number ?? NO_DUEL };
}
