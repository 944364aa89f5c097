import type { ComponentChildren, JSX } from 'preact';
import { PinDiagram } from '../../bowling/pin-diagram';
import { Fitted } from '../../ui/fitted';
import { describeTurn, whoIsUp } from '../../ui/words';
import type { TurnOnLaneFragment } from './operations.generated';

type Turn = Omit<TurnOnLaneFragment, 'gameId'>;

interface UpProps {
  here: Turn | undefined;
  there: Turn | undefined;
  /** For when nobody is up on either lane. */
  ending: string;
  children?: ComponentChildren;
}

/** Who is up on each lane of a pair, this one first. */
export function UpOnPair({ here, there, ending, children }: UpProps): JSX.Element {
  return (
    <>
      {here && <PinDiagram standing={here.standing} />}
      <div class="turn">
        <p class="headline">
          <Fitted text={here ? whoIsUp(here) : there ? 'Nobody is up' : ending} />
        </p>
        {here && <p class="clipped">{describeTurn(here)}</p>}
        {children}
        {there && (
          <p class="quiet other">
            <Fitted text={`Lane ${there.laneNumber}: ${whoIsUp(there)}`} />
          </p>
        )}
      </div>
    </>
  );
}
