import type { JSX } from 'preact';
import type { SheetFragment } from '../../../schema/documents';
import { Marks } from '../shared/bowling/marks';
import type { Match, Place } from '../shared/bowling/match';
import { PLACE_WORDS } from '../shared/words';
import { Fitted } from '../shared/ui/fitted';

/** From this many bowlers, a frame's marks and total stand side by side, which keeps them larger. */
const CROWD = 12;

/** Short, so as to stay large. */
const TAGS = { ACTIVE: '', SKIPPED: 'Skip', WITHDRAWN: 'Out' };

interface ScoreSheetProps {
  lane: number;
  game: SheetFragment;
  match: Match | undefined;
}

export function ScoreSheet({ lane, game, match }: ScoreSheetProps): JSX.Element {
  const { bowlers, turn } = game;
  const places = match?.sides
    .flatMap(({ games }) => games)
    .find(({ gameId }) => gameId === game.id)?.places;
  const turns = match ? match.turns : turn ? [turn] : [];
  const hasHandicaps = (places ?? bowlers).some(({ handicap }) => handicap !== 0);
  return (
    <table
      class={bowlers.length >= CROWD ? 'crowded' : ''}
      style={sizesFor(bowlers.length, match !== undefined)}
    >
      <thead>
        <tr>
          <th scope="col">
            <h1>Lane {lane}</h1>
          </th>
          {bowlers[0]?.scorecard.frames.map(({ number }) => (
            <th key={number} scope="col" class={number === 10 ? 'tenth' : 'frame'}>
              {number}
            </th>
          ))}
          {hasHandicaps && (
            <th scope="col" class="handicap">
              Hcp
            </th>
          )}
          <th scope="col" class="total">
            Total
          </th>
          <th scope="col" class="aside">
            Max
          </th>
        </tr>
      </thead>
      <tbody>
        {bowlers.map((bowler, index) => (
          <Row
            key={bowler.id}
            bowler={bowler}
            place={places?.[index]}
            frameUp={turns.find((each) => each.bowler.id === bowler.id)?.frameNumber}
            hasHandicaps={hasHandicaps}
            isOver={!turn}
          />
        ))}
      </tbody>
    </table>
  );
}

/** In rem, of which the screen is 100 wide and 56 high. They are worked out here, as older browsers have no min(). */
function sizesFor(bowlers: number, isMatch: boolean): Record<string, string> {
  const row = Math.min(10.6, (isMatch ? 38 : 45) / bowlers);
  const rem = (most: number, shareOfRow: number): string =>
    `${Math.min(most, row * shareOfRow)}rem`;
  return {
    '--row': `${row}rem`,
    '--box': bowlers >= CROWD ? rem(1.38, 0.7) : rem(2.4, 0.41),
    '--name': rem(2.5, 0.62),
    '--total': rem(3.2, 0.75),
    '--aside': rem(1.9, 0.6),
  };
}

interface RowProps {
  bowler: SheetFragment['bowlers'][number];
  /** In a match, which knows the blind scores. */
  place: Place | undefined;
  /** Set for a bowler who is up. */
  frameUp: number | undefined;
  hasHandicaps: boolean;
  isOver: boolean;
}

/** Total and Max both include the handicap, so that they can be compared. */
function Row({ bowler, place, frameUp, hasHandicaps, isOver }: RowProps): JSX.Element {
  const { name, status, scorecard } = bowler;
  const { handicap } = place ?? bowler;
  const blind = place && place.kind !== 'BOWLING' && place.kind !== 'BOWLED' ? place : undefined;
  const tag = blind ? PLACE_WORDS[blind.kind] || 'Entered' : TAGS[status];
  const canImprove = !isOver && !scorecard.isComplete;
  return (
    <tr aria-current={frameUp !== undefined} class={status === 'ACTIVE' ? '' : 'quiet'}>
      <th scope="row">
        <Fitted text={name} />
      </th>
      {blind && !scorecard.notation ? (
        <td colSpan={10} class="blind">
          {tag}: {blind.result.pins}
        </td>
      ) : (
        scorecard.frames.map(({ number, balls, runningTotal }) => (
          <td key={number} class={number === frameUp ? 'now' : ''}>
            <div class="box">
              <Marks balls={balls} />
              <span class="running">{runningTotal}</span>
            </div>
          </td>
        ))
      )}
      {hasHandicaps && <td class="aside">{handicap}</td>}
      <td class="total">{(blind ? blind.result.pins : bowler.score) + handicap}</td>
      <td class="aside">
        {tag ? <Fitted text={tag} /> : canImprove && scorecard.maxPossible + handicap}
      </td>
    </tr>
  );
}
