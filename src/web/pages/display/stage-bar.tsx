import type { JSX } from 'preact';
import type { SheetFragment } from '../../../client/operations.generated';
import { sum } from '../../../game/totals';
import {
  countedInPlaceOf,
  describeEnding,
  describeNext,
  describePlace,
  standingOf,
  type Standings,
} from '../../tournament/board';
import { Fitted } from '../../ui/fitted';
import { whoIsUp } from '../../ui/words';
import type { TurnOnLaneFragment } from './operations.generated';
import { UpOnPair } from './up';

type Turn = TurnOnLaneFragment;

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
  const totals = teamTotalsIn(game, standings);
  const isDuel = standings.entries.some(({ seed }) => seed != null);
  return (
    <footer class="match">
      <UpOnPair here={here} there={there} ending={describeEnding(standings, game)} />
      {isDuel ? (
        <DuelSides standings={standings} />
      ) : (
        <div class="outlook">
          {totals ? (
            <Fitted text={totals} isSentence keeps={5} />
          ) : (
            standing && standing.name !== whoIsUp(here) && <Fitted text={standing.name} />
          )}
          <Fitted text={standing ? describePlace(standing) : namesGoingOn(standings)} isSentence />
        </div>
      )}
    </footer>
  );
}

/** This game's pins with handicap, for each entry on the lane that has several cards. */
function teamTotalsIn({ id, bowlers }: SheetFragment, standings: Standings): string {
  const countOf = (bowler: (typeof bowlers)[number]): number => {
    const { entered = bowler.score, handicap } = countedInPlaceOf(bowler, standings) ?? {
      handicap: bowler.handicap,
    };
    return entered + handicap;
  };
  return standings.entries
    .filter(({ gameId, bowlerIds }) => gameId === id && bowlerIds.length > 1)
    .map(
      ({ name, bowlerIds }) =>
        `${name} ${sum(bowlers.filter((each) => bowlerIds.includes(each.id)).map(countOf))}`,
    )
    .join(' · ');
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
        <b key="total">
          {entry.hasWithdrawn && !entry.hasWon ? 'WD' : isBestOf ? entry.gamesWon : entry.pinsSoFar}
        </b>,
        <span key="next">
          <Fitted
            text={entry.hasWon == null && !entry.isTied ? '' : describeNext(entry)}
            isSentence
          />
        </span>,
      ])}
    </div>
  );
}
