import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CreateGameDocument } from '../../../schema/documents';
import type { Game } from '../shared/sheet';
import { useActions } from './actions';
import { ActionButton } from './controls';

/** These buttons appear where the keypad was, and a stray tap would clear the final scores. */
const STRAY_TAP_MS = 2000;

interface NextGameProps {
  lane: number;
  game: Game;
  onNewLineUp: () => void;
}

export function NextGame({ lane, game, onNewLineUp }: NextGameProps): JSX.Element {
  const { send } = useActions();
  const [isFresh, setFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setFresh(false), STRAY_TAP_MS);
    return () => clearTimeout(timer);
  }, []);

  const bowlers = game.bowlers.map(({ name, handicap }) => ({ name, handicap }));
  const again = (): Promise<boolean> =>
    send(CreateGameDocument, { lane, ruleset: game.ruleset, bowlers });
  return (
    <div class="pad">
      <ActionButton class="primary" disabled={isFresh} onClick={again}>
        Bowl again with the same line-up
      </ActionButton>
      <ActionButton disabled={isFresh} onClick={onNewLineUp}>
        New game
      </ActionButton>
    </div>
  );
}
