import type { JSX } from 'preact';
import {
  type SheetFragment,
  WatchTurnDocument,
  type WatchTurnSubscription,
} from '../../../schema/documents';
import { mateOf } from '../../game/lane';
import { PinDiagram } from '../shared/bowling/pin-diagram';
import { useWatch } from '../shared/connection/hooks';
import {
  describeNext,
  describePlace,
  standingOf,
  type Standings,
} from '../shared/tournament/board';
import { Fitted } from '../shared/ui/fitted';
import { describeGame, describeTurn, whoIsUp } from '../shared/words';

type Turn = NonNullable<WatchTurnSubscription['laneUpdated']['turn']>;

/** Who is up on each lane of a tournament's pair. With null, it follows nothing. */
export function usePairTurns(lane: number | null): Turn[] {
  const own = useWatch(WatchTurnDocument, lane === null ? null : { lane });
  const other = useWatch(WatchTurnDocument, lane === null ? null : { lane: mateOf(lane) });
  return [own, other].flatMap((data) => data?.laneUpdated.turn ?? []);
}

interface StageBarProps {
  lane: number;
  game: SheetFragment;
  standings: Standings;
  turns: readonly Turn[];
}

/** Who is up, and how their entry stands or the duel is going. */
export function StageBar({ lane, game, standings, turns }: StageBarProps): JSX.Element {
  const here = turns.find(({ laneNumber }) => laneNumber === lane);
  const there = turns.find(
    ({ laneNumber, bowler }) => laneNumber !== lane && standingOf(standings, bowler.id),
  );
  const standing = here && standingOf(standings, here.bowler.id);
  const isDuel = standings.entries.some(({ seed }) => seed != null);
  return (
    <footer class="match">
      {here && <PinDiagram standing={here.standing} />}
      <div class="turn">
        <p class="headline">
          <Fitted text={here ? whoIsUp(here) : there ? 'Nobody is up' : describeGame(game)} />
        </p>
        {here && <p class="clipped">{describeTurn(here)}</p>}
        {there && (
          <p class="quiet other">
            <Fitted text={`Lane ${there.laneNumber}: ${whoIsUp(there)}`} />
          </p>
        )}
      </div>
      {isDuel ? (
        <DuelSides standings={standings} />
      ) : (
        <div class="outlook">
          {standing && standing.name !== whoIsUp(here) && <Fitted text={standing.name} />}
          <Fitted text={standing ? describePlace(standing) : namesGoingOn(standings)} isSentence />
        </div>
      )}
    </footer>
  );
}

function namesGoingOn({ entries }: Standings): string {
  const going = entries.filter(({ nextStageName }) => nextStageName);
  return going[0]
    ? `On to ${going[0].nextStageName}: ${going.map(({ name }) => name).join(', ')}`
    : '';
}

function DuelSides({ standings: { entries, isBestOf } }: { standings: Standings }): JSX.Element {
  return (
    <div class="teams duel-sides">
      <small class="quiet">Entry</small>
      <small class="quiet">{isBestOf ? 'Games won' : 'Total'}</small>
      <small />
      {entries.map((entry) => [
        <b key="name" class={entry.hasWon ? 'own' : ''}>
          <Fitted text={entry.name} />
        </b>,
        <b key="total">{isBestOf ? entry.gamesWon : entry.pinsSoFar}</b>,
        <span key="next">
          <Fitted text={entry.hasWon == null ? '' : describeNext(entry)} isSentence />
        </span>,
      ])}
    </div>
  );
}
