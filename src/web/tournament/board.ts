import type { SheetFragment } from '../../client/operations.generated';
import { counted } from '../../text/counted';
import { describeGame } from '../ui/words';
import type { BoardFragment, StandingsFragment } from './operations.generated';

export type Tournament = BoardFragment;
export type Stage = Tournament['stages'][number];
export type Line = Stage['leaderboard'][number];
export type Duel = Stage['duels'][number];
export type Standings = StandingsFragment;
export type Standing = Standings['entries'][number];

interface CardOnLane {
  readonly id: string;
  readonly status: string;
  readonly handicap: number;
  readonly scorecard: { readonly notation: string };
}

/** The stage to watch: the last that has begun, or the next once its field is known. */
export function currentStageOf({ stages }: Tournament): Stage | undefined {
  return stages.filter(hasField).pop() ?? stages[0];
}

export function hasField({ leaderboard, duels }: Stage): boolean {
  return leaderboard.length + duels.length > 0;
}

/** The line under which the cut is drawn; undefined without a cut, or while it falls among entries that have no final game. */
export function lastAboveCut({ leaderboard }: Stage): Line | undefined {
  const last = leaderboard.filter(({ isAboveCut }) => isAboveCut).pop();
  const isCut = last?.toCut != null && last !== leaderboard[leaderboard.length - 1];
  return isCut && last.games > 0 ? last : undefined;
}

export function placeOf({ rank, games, hasWithdrawn }: Line): string {
  return hasWithdrawn ? 'WD' : games > 0 ? String(rank) : '';
}

export function signed(pins: number): string {
  return pins > 0 ? `+${pins}` : pins < 0 ? `−${-pins}` : '0';
}

export function describeStage({ kind, games, entrants, isBestOf, isBaker }: Stage): string {
  const each = isBestOf
    ? `Best of ${games}`
    : counted(games, 'game') + (kind === 'BLOCK' ? '' : ' a duel');
  return [entrants && `Top ${entrants}`, each, isBaker && 'Baker'].filter(Boolean).join(' · ');
}

export function describeGameIn({ stageName, gameNumber, games }: Standings): string {
  return games > 1 ? `${stageName} · Game ${gameNumber} of ${games}` : stageName;
}

export function describePlace({ rank, seed, overUnder, toCut }: Standing): string {
  if (rank == null) return seed == null ? '' : `Seed ${seed}`;
  const cut = toCut ? `${Math.abs(toCut)} ${toCut > 0 ? 'above' : 'below'} the cut` : 'on the cut';
  return `Place ${rank} at ${signed(overUnder ?? 0)}${toCut == null ? '' : `, ${cut}`}`;
}

/** Where an entry goes after this game; empty while that is not known. */
export function describeNext({
  nextLane,
  nextStageName,
  hasWon,
  isTied,
  hasWithdrawn,
}: Standing): string {
  const lane = nextLane && `lane ${nextLane}`;
  if (nextStageName || lane) return `Next: ${[nextStageName, lane].filter(Boolean).join(', ')}`;
  if (hasWon == null) return isTied ? 'Roll-off' : '';
  return hasWon ? 'Won' : hasWithdrawn ? 'Withdrew' : 'Out';
}

/** For a pair on which nobody is up. */
export function describeEnding(
  { entries }: Standings,
  game: Pick<SheetFragment, 'status'>,
): string {
  return entries.some(({ isTied }) => isTied) ? 'Level: a roll-off decides' : describeGame(game);
}

/** Whether a card ended only because its duel was decided, as by the rival's withdrawal. */
export function isCutShortByResult(
  { status }: { status: string },
  standing: Standing | undefined,
): boolean {
  return status === 'WITHDRAWN' && standing?.hasWon != null && !standing.hasWithdrawn;
}

/** Who would go on from a block as it stands, by seed, if the entry with the id `toggled` withdrew or came back. */
export function describeField(
  { leaderboard }: Stage,
  { entrants }: Stage,
  toggled?: string,
): string {
  const left = leaderboard.filter(({ entry }) => entry.isWithdrawn === (entry.id === toggled));
  const going = left.slice(0, entrants ?? left.length);
  const isTied = going.length > 0 && going[going.length - 1]?.rank === left[going.length]?.rank;
  const seeds = going.map(({ entry }, index) => `${index + 1}. ${entry.name}`).join(', ');
  return seeds + (isTied ? ', after a roll-off for the last place' : '');
}

/** Empty unless its block has several squads. */
export function squadOf({ squad }: Line): string {
  return squad ? `Squad ${squad}` : '';
}

export function standingOf(
  standings: Standings | undefined,
  bowlerId: string,
): Standing | undefined {
  return standings?.entries.find(({ bowlerIds }) => bowlerIds.includes(bowlerId));
}

/** What a card counts in the tournament, where that is not its own score with its handicap. */
export function countedInPlaceOf(
  { id, status, handicap, scorecard }: CardOnLane,
  standings: Standings | undefined,
): { entered?: number; handicap: number } | undefined {
  const standing = standingOf(standings, id);
  const entered = standing?.enteredScores[standing.bowlerIds.indexOf(id)];
  if (entered != null) return { entered, handicap };
  return standing && status === 'WITHDRAWN' && !scorecard.notation ? { handicap: 0 } : undefined;
}
