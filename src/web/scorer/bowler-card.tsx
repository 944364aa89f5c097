import type { JSX } from 'preact';
import { Marks } from '../shared/ui/marks';
import { type Bowler, type Frame, STATUS_WORDS } from '../shared/sheet';

interface BowlerCardProps {
  bowler: Bowler;
  isUp: boolean;
  onEdit: () => void;
  onCorrect: (frame: Frame) => void;
}

export function BowlerCard({ bowler, isUp, onEdit, onCorrect }: BowlerCardProps): JSX.Element {
  const { name, status, handicap, scorecard } = bowler;
  const notes = [STATUS_WORDS[status], handicap !== 0 && `Hcp ${handicap}`].filter(Boolean);
  return (
    <section class="bowler" aria-current={isUp}>
      <div class="heading">
        <h2 class="clipped" dir="auto">
          {name}
        </h2>
        <small class="quiet">{notes.join(', ')}</small>
        <b>{bowler.scoreWithHandicap}</b>
        <button type="button" aria-label={`Edit ${name}`} onClick={onEdit}>
          Edit
        </button>
      </div>
      <div class="frames">
        {scorecard.frames.map((frame) => (
          <button
            key={frame.number}
            type="button"
            disabled={frame.balls.length === 0}
            onClick={() => onCorrect(frame)}
          >
            <small class="quiet">
              <span class="unseen">Correct frame</span> {frame.number}{' '}
              <span class="unseen">for {name}:</span>
            </small>
            <Marks balls={frame.balls} />
            <b>{frame.runningTotal}</b>
          </button>
        ))}
      </div>
    </section>
  );
}
