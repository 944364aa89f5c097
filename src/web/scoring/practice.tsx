import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog';

interface Practice {
  readonly isOn: boolean;
  /** Enters a ball, after asking if that would end practice. */
  readonly endWith: (enter: () => void) => void;
  /** To go below the pad. */
  readonly notice: JSX.Element | false;
}

export function usePractice(isStored: boolean): Practice {
  // The ball that ends it may be slow to arrive, and the next must not ask again.
  const [isEnded, setEnded] = useState(false);
  useEffect(() => setEnded(false), [isStored]);
  const [asked, setAsked] = useState<{ enter: () => void }>();
  const isOn = isStored && !isEnded;
  const end = (): void => {
    asked?.enter();
    setAsked(undefined);
    setEnded(true);
  };
  const notice = (isOn || asked !== undefined) && (
    <>
      <p role="status">
        Practice: the pinsetter's balls do not count. A ball entered here ends it.
      </p>
      {asked && (
        <Dialog
          title="End practice?"
          closeLabel="Go on practising"
          onClose={() => setAsked(undefined)}
        >
          <p>This ball goes on the sheet, and so does every ball after it.</p>
          <button type="button" class="primary" onClick={end}>
            End practice, and count it
          </button>
        </Dialog>
      )}
    </>
  );
  return { isOn, endWith: (enter) => (isOn ? setAsked({ enter }) : enter()), notice };
}
