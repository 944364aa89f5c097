import type { JSX } from 'preact';
import { Marks } from '../shared/ui/marks';
import { type Bowler, type Game, STATUS_WORDS } from '../shared/sheet';

/** From this many bowlers, a frame's marks and total stand side by side, which keeps them larger. */
const CROWD = 12;
/** Up to this many, a name has room for a second line. */
const FEW = 4;

export function ScoreSheet({ lane, game }: { lane: number; game: Game }): JSX.Element {
  const { bowlers, turn } = game;
  const hasHandicaps = bowlers.some((bowler) => bowler.handicap !== 0);
  return (
    <table
      class={bowlers.length >= CROWD ? 'crowded' : bowlers.length <= FEW ? 'roomy' : ''}
      style={{ '--bowlers': bowlers.length }}
    >
      <thead>
        <tr>
          <th scope="col" class="bowler">
            <h1>Lane {lane}</h1>
          </th>
          {bowlers[0]?.scorecard.frames.map(({ number }) => (
            <th key={number} scope="col" class={number === 10 ? 'tenth' : 'frame'}>
              {number}
            </th>
          ))}
          {hasHandicaps && (
            <th scope="col" class="aside">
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
        {bowlers.map((bowler) => (
          <Row
            key={bowler.id}
            bowler={bowler}
            frameUp={turn?.bowler.id === bowler.id ? turn.frameNumber : undefined}
            hasHandicaps={hasHandicaps}
            isOver={!turn}
          />
        ))}
      </tbody>
    </table>
  );
}

interface RowProps {
  bowler: Bowler;
  /** Set for the bowler who is up. */
  frameUp: number | undefined;
  hasHandicaps: boolean;
  isOver: boolean;
}

/** Total and Max both include the handicap, so that they can be compared. */
function Row({ bowler, frameUp, hasHandicaps, isOver }: RowProps): JSX.Element {
  const { name, status, handicap, scorecard } = bowler;
  const canImprove = !isOver && !scorecard.isComplete && status !== 'WITHDRAWN';
  return (
    <tr aria-current={frameUp !== undefined} class={status === 'ACTIVE' ? '' : 'quiet'}>
      <th scope="row">
        <div class="who">
          <span class="name" dir="auto">
            {name}
          </span>
          {status !== 'ACTIVE' && <small>{STATUS_WORDS[status]}</small>}
        </div>
      </th>
      {scorecard.frames.map(({ number, balls, runningTotal }) => (
        <td key={number} class={number === frameUp ? 'now' : ''}>
          <div class="box">
            <Marks balls={balls} />
            <span class="running">{runningTotal}</span>
          </div>
        </td>
      ))}
      {hasHandicaps && <td class="aside">{handicap}</td>}
      <td class="total">{bowler.scoreWithHandicap}</td>
      <td class="aside">{canImprove && scorecard.maxPossible + handicap}</td>
    </tr>
  );
}
