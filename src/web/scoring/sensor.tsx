import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addCorrection } from '../../client/enter';
import { modelOf, type Sheet } from '../../client/model';
import type { TappedBall } from '../../client/pending';
import { type Bowler, findBowler } from '../../game/game';
import { formatFrame } from '../../scoring/notation/format';
import { counted } from '../../text/counted';
import { describeSpeed } from '../bowling/equipment';
import { Marks } from '../bowling/marks';
import { PinDiagram } from '../bowling/pin-diagram';
import { ResetPinsButton } from '../bowling/reset-pins';
import { useCentre } from '../connection/hooks';
import { outbox } from '../connection/outbox';
import { DialogButton } from '../ui/dialog';
import { CorrectFrameDialog } from './correct-frame';
import type { SensedFragment } from './operations.generated';

interface SensorProps {
  lane: SensedFragment;
  sheets: readonly Sheet[];
}

/** Stands in the pad's place on a lane that scores by itself. */
export function LastBall({
  lane,
  sheets,
  onPad,
}: SensorProps & { onPad: () => void }): JSX.Element {
  const last = lane.lastBall;
  const sheet = sheets.find(({ id }) => id === last?.gameId);
  const bowler = sheet && findBowler(modelOf(sheet, outbox.aheadOf(sheet)), last?.bowlerId ?? null);
  const speed = describeSpeed(last?.ball.speedKmh, useCentre()?.speedUnit);
  return (
    <div class="sensor">
      {last ? (
        <div class="last-ball" aria-live="polite">
          <PinDiagram standing={last.ball.standing} />
          <p>
            <span class="clipped" dir="auto">
              {last.name}
            </span>
            <small class="quiet">
              {[`Frame ${last.frameNumber}`, speed].filter(Boolean).join(' · ')}
            </small>
          </p>
          <Marks balls={[last.ball]} />
        </div>
      ) : (
        <p class="last-ball quiet">This lane scores by itself. Just bowl.</p>
      )}
      <div class="row even">
        <CorrectButton
          label="Correct"
          frame={sheet && bowler && last ? { sheet, bowler, number: last.frameNumber } : undefined}
        />
        <ResetPinsButton lane={lane.number} />
        <button type="button" onClick={onPad}>
          Show the pad
        </button>
      </div>
    </div>
  );
}

interface FrameOf {
  readonly sheet: Sheet;
  readonly bowler: Bowler;
  readonly number: number;
}

function CorrectButton({
  label,
  frame,
}: {
  label: string;
  frame: FrameOf | undefined;
}): JSX.Element {
  return (
    <DialogButton label={label} disabled={!frame}>
      <FirstFrame frame={frame} />
    </DialogButton>
  );
}

/** The lane goes on while someone corrects a frame, and the dialog must not go on with it. */
function FirstFrame({ frame }: { frame: FrameOf | undefined }): JSX.Element | null {
  const [first] = useState(frame);
  const now = frame?.bowler.id === first?.bowler.id ? frame : first;
  return first && now ? <CorrectFrameDialog {...now} number={first.number} /> : null;
}

/** Asks about the earliest ball that did not fit. */
export function Doubt({ sheets }: Pick<SensorProps, 'sheets'>): JSX.Element | null {
  const hasDoubt = ({ balls }: { balls: readonly { isInDoubt?: boolean }[] }): boolean =>
    balls.some(({ isInDoubt }) => isInDoubt);
  const [doubted] = sheets
    .filter((sheet) => sheet.bowlers.some(({ scorecard }) => scorecard.frames.some(hasDoubt)))
    .flatMap((sheet) =>
      modelOf(sheet, outbox.aheadOf(sheet)).bowlers.flatMap((bowler) =>
        bowler.scorecard.frames
          .filter(hasDoubt)
          .map(({ number, balls }) => ({ sheet, bowler, number, balls })),
      ),
    )
    .sort((a, b) => a.number - b.number);
  if (!doubted) return null;
  const { sheet, bowler, number, balls } = doubted;
  const same = balls.map(({ isFoul, standing, pins }): TappedBall =>
    isFoul ? { foul: true } : standing ? { standing: [...standing] } : { pins },
  );
  return (
    <div class="row asks" role="status">
      <p class="grow">
        <b>Is this right?</b> <bdi>{bowler.name}</bdi>, frame {number}: {formatFrame(balls)}
      </p>
      <button type="button" onClick={() => addCorrection(outbox, sheet.id, bowler, number, same)}>
        Yes
      </button>
      <CorrectButton label="No, correct it" frame={doubted} />
    </div>
  );
}

export function SetAside({ lanes }: { lanes: readonly SensedFragment[] }): JSX.Element | null {
  const rows = lanes.flatMap(({ number, setAside }) =>
    setAside.map((each) => ({ ...each, number })),
  );
  if (rows.length === 0) return null;
  return (
    <details class="asks">
      <summary>{counted(rows.length, 'ball')} seen, but not scored</summary>
      <p class="quiet">
        If one is missing from the sheet, enter it, or tap its frame to correct it.
      </p>
      <ul class="details">
        {rows.map(({ id, number, thrownAt, standing, isFoul, outcome }) => (
          <li key={id}>
            {new Date(thrownAt).toLocaleTimeString()}
            {lanes.length > 1 && `, lane ${number}`}:{' '}
            {isFoul ? 'a foul' : `${standing.join('-') || 'no pin'} standing`}{' '}
            <small class="quiet">
              {outcome === 'OVERTAKEN' ? 'The sheet had moved on' : 'Nobody was up'}
            </small>
          </li>
        ))}
      </ul>
    </details>
  );
}
