import type { ComponentChildren, JSX } from 'preact';
import type { Sheet } from '../../client/model';
import { throwerOf } from '../../game/baker';
import type { Bowler } from '../../game/game';
import { scoreWithHandicap } from '../../game/totals';
import type { Frame } from '../../scoring/frame';
import { PINS_IN_RACK } from '../../scoring/pins';
import { isOpenPlay } from '../bowling/games';
import { Marks } from '../bowling/marks';
import { To } from '../shell/page';
import { DialogButton } from '../ui/dialog';
import { STATUS_WORDS } from '../ui/words';
import { CorrectFrameDialog } from './correct-frame';
import './scoring.css';

export interface CardExtras {
  /** A button beside the name. */
  edit?: ComponentChildren;
  /** These two stand in for the bowler's status and score. */
  note?: string;
  total?: number;
}

interface BowlerCardProps extends CardExtras {
  sheet: Sheet;
  /** With any balls that are waiting. */
  bowler: Bowler;
  isUp: boolean;
  isCorrectable?: boolean;
}

export function BowlerCard(props: BowlerCardProps): JSX.Element {
  const { sheet, bowler, isUp, isCorrectable, edit, note, total } = props;
  const { id, name, playerId, status, handicap, scorecard } = bowler;
  const notes = [
    // Paper, or the rival's withdrawal, may have ended a competition's card.
    note ?? (status === 'WITHDRAWN' && !isOpenPlay(sheet) ? 'Not finished' : STATUS_WORDS[status]),
    handicap !== 0 && `Hcp ${handicap}`,
    scorecard.strikeAt < PINS_IN_RACK && `No-tap ${scorecard.strikeAt}`,
  ];
  const recorded = sheet.bowlers.find((each) => each.id === id);
  const throwerIn = ({ number }: Frame): string | undefined =>
    bowler.baker
      ? (recorded?.thrownBy?.[number - 1] ?? throwerOf(bowler.baker, number))?.name
      : undefined;
  const recordedIn = ({ number }: Frame): number =>
    recorded?.scorecard.frames[number - 1]?.balls.length ?? 0;
  const boxOf = (frame: Frame): JSX.Element => (
    <>
      <small class="quiet">
        <span class="unseen">{isCorrectable ? 'Correct frame' : 'Frame'}</span> {frame.number}{' '}
        <span class="unseen">for {name}:</span>
      </small>
      <Marks balls={frame.balls} recorded={recordedIn(frame)} />
      <b>{frame.runningTotal}</b>
      {bowler.baker && (
        <small class="quiet clipped" dir="auto">
          {throwerIn(frame)}
        </small>
      )}
    </>
  );
  return (
    <div class="bowler" aria-current={isUp}>
      <div class="heading">
        <div class="grow">
          <h2 dir="auto">
            {playerId && !isCorrectable ? <To path={`players/${playerId}`}>{name}</To> : name}
          </h2>
          <small class="quiet">{notes.filter(Boolean).join(' · ')}</small>
        </div>
        <b>{total ?? scoreWithHandicap(bowler)}</b>
        {edit}
      </div>
      <div class="frames">
        {scorecard.frames.map((frame) =>
          isCorrectable ? (
            <DialogButton
              key={frame.number}
              class="frame"
              label={boxOf(frame)}
              disabled={frame.balls.length === 0}
            >
              <CorrectFrameDialog sheet={sheet} bowler={bowler} number={frame.number} />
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
