import { MAX_TEAM_SIZE } from '../../match/rules';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { FindPlayersDocument } from '../bowling/operations.generated';
import type { Player } from '../bowling/player-search';
import type { Ask } from '../connection/hooks';
import type { Filled } from '../ui/fields';
import { mostCommon } from './most-common';
import {
  GetRosterColumnsDocument,
  type GetRosterColumnsQuery,
  ReadRosterDocument,
  type ReadRosterQuery,
} from './operations.generated';

/** Well under the server's limit on a message, which would close the socket. */
const MAX_BYTES = 90_000;
const SEARCHES_AT_ONCE = 20;

export type RosterRow = ReadRosterQuery['readRoster'][number] & {
  readonly id: number;
  /** Players whom it might be. */
  readonly alike: readonly Player[];
  /** The one player with just this name, unless the roster has the name twice. */
  readonly likely: string | undefined;
};

export interface Preview {
  readonly rows: readonly RosterRow[];
  readonly columns?: GetRosterColumnsQuery['rosterColumns'];
  readonly fault?: string;
}

export async function previewOf(ask: Ask, text: string, hasTeams: boolean): Promise<Preview> {
  if (!text.trim()) return { rows: [] };
  if (new Blob([JSON.stringify(text)]).size > MAX_BYTES)
    return {
      rows: [],
      fault: 'That is too long for a roster. Keep only the team, name and average.',
    };
  try {
    const { readRoster } = await ask(ReadRosterDocument, { text, hasTeams });
    const rows: RosterRow[] = [];
    for (let start = 0; start < readRoster.length; start += SEARCHES_AT_ONCE) {
      const batch = readRoster.slice(start, start + SEARCHES_AT_ONCE).map(async (row) => {
        const { players: alike } = await ask(FindPlayersDocument, { search: row.name, first: 10 });
        const isSame = ({ name }: { name: string }): boolean =>
          name.toLowerCase() === row.name.toLowerCase();
        const same = alike.filter(isSame);
        return {
          ...row,
          id: row.line,
          alike,
          likely:
            same.length === 1 && readRoster.filter(isSame).length === 1 ? same[0]?.id : undefined,
        };
      });
      rows.push(...(await Promise.all(batch)));
    }
    return {
      rows,
      columns: (await ask(GetRosterColumnsDocument, { text, hasTeams })).rosterColumns,
    };
  } catch (error) {
    if (error instanceof Refusal) return { rows: [], fault: error.message };
    throw error;
  }
}

/** Returns the function that gives the player whom the preview has for a row; null for a new one. */
export function playersChosen(
  rows: readonly RosterRow[],
  form: Filled,
): (row: RosterRow) => string | null {
  const playerOf = ({ id }: RosterRow): string | null => form.text(`player ${id}`) || null;
  const ids = rows.map(playerOf);
  const twice = rows.find((row, index) => ids[index] && ids.indexOf(playerOf(row)) < index);
  if (twice)
    throw badInput(`Line ${twice.line}: That player has been chosen for an earlier line too.`);
  return playerOf;
}

export function teamsIn(rows: readonly RosterRow[]): string[] {
  return [...new Set(rows.flatMap(({ team }) => team ?? []))];
}

/** The most common size of a roster; of two, the smaller, as many teams carry a spare bowler. */
export function likelyTeamSize(rows: readonly RosterRow[]): number | undefined {
  const sizes = teamsIn(rows)
    .map((team) => rows.filter((row) => row.team === team).length)
    .sort((a, b) => a - b);
  const common = mostCommon(sizes);
  return common && Math.min(common, MAX_TEAM_SIZE);
}
