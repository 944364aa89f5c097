import type { ComponentChildren, JSX } from 'preact';
import type { Bowler } from '../../../game/game';
import { scoreWithHandicap } from '../../../game/totals';
import type { Frame } from '../../../scoring/frame';
import { PINS_IN_RACK } from '../../../scoring/pins';
import { Marks } from '../bowling/marks';
import { DialogButton } from '../ui/dialog';
import { To } from '../ui/page';
import { STATUS_WORDS } from '../words';
import { CorrectFrameDialog } from './correct-frame';
import type { Sheet } from './model';
import './scoring.css';

interface BowlerCardProps {
  sheet: Sheet;
  /** With any balls that are waiting. */
  bowler: Bowler;
  isUp: boolean;
  /** With a button to edit the bowler, frames can be corrected too. */
  edit?: ComponentChildren;
}

export function BowlerCard({ sheet, bowler, isUp, edit }: BowlerCardProps): JSX.Element {
  const { id, name, playerId, status, handicap, scorecard } = bowler;
  const notes = [
    STATUS_WORDS[status],
    handicap !== 0 && `Hcp ${handicap}`,
    scorecard.strikeAt < PINS_IN_RACK && `No-tap ${scorecard.strikeAt}`,
  ];
  const recordedIn = ({ number }: Frame): number =>
    sheet.bowlers.find((each) => each.id === id)?.scorecard.frames[number - 1]?.balls.length ?? 0;
  const boxOf = (frame: Frame): JSX.Element => (
    <>
      <small class="quiet">
        <span class="unseen">{edit ? 'Correct frame' : 'Frame'}</span> {frame.number}{' '}
        <span class="unseen">for {name}:</span>
      </small>
      <Marks balls={frame.balls} recorded={recordedIn(frame)} />
      <b>{frame.runningTotal}</b>
    </>
  );
  return (
    <div class="bowler" aria-current={isUp}>
      <div class="heading">
        <div class="grow">
          <h2 dir="auto">
            {playerId && !edit ? <To path={`players/${playerId}`}>{name}</To> : name}
          </h2>
          <small class="quiet">{notes.filter(Boolean).join(' · ')}</small>
        </div>
        <b>{scoreWithHandicap(bowler)}</b>
        {edit}
      </div>
      <div class="frames">
        {scorecard.frames.map((frame) =>
          edit ? (
            <DialogButton
              key={frame.number}
              class="frame"
              label={boxOf(frame)}
              disabled={recordedIn(frame) === 0}
            >
              {(close) => (
                <CorrectFrameDialog
                  sheet={sheet}
                  bowler={bowler}
                  number={frame.number}
                  onClose={close}
                />
              )}
            </DialogButton>
          ) : (
            <div key={frame.number} class="frame">
              {boxOf(frame)}
            </div>
          ),
        )}
      </div>
    </div>
  );
}
