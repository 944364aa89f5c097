import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Ruleset } from '../../../client/inputs.generated';
import type { Sheet } from '../../../client/model';
import { namesOf } from '../../../game/baker';
import { MAX_BOWLERS } from '../../../game/checks';
import { CreateGameDocument } from '../../bowling/operations.generated';
import { RulesetField } from '../../bowling/rulesets';
import type { Send } from '../../connection/action';
import {
  BLANK_ENTRY,
  type BowlerEntry,
  BowlerFields,
  toBowlerInput,
} from '../../scoring/bowler-fields';
import { blankRotation, toRotation } from '../../scoring/rotation';
import { Form } from '../../shell/actions';
import { Dialog, DialogButton } from '../../ui/dialog';
import { type Filled, MoveUpButton } from '../../ui/fields';

/** Both open a form, so that a stray tap cannot clear the final scores. */
export function NewGameButtons({ lane, last }: { lane: number; last?: Sheet }): JSX.Element {
  const dialog = (like?: Sheet) => (
    <Dialog title="New game">
      <NewGameForm lane={lane} like={like} />
    </Dialog>
  );
  return (
    <div class="row even">
      {last && (
        <DialogButton class="primary" label="Bowl again">
          {dialog(last)}
        </DialogButton>
      )}
      <DialogButton label="New game">{dialog()}</DialogButton>
    </div>
  );
}

/** Lines left blank are passed over. `like` is a game whose rules and bowlers to begin with. */
export function NewGameForm({ lane, like }: { lane: number; like?: Sheet }): JSX.Element {
  const [entries, setEntries] = useState(() => entriesOf(like));
  const isFull = entries.length >= MAX_BOWLERS;

  const start = (send: Send, form: Filled): unknown => {
    const bowlers = entries
      .filter(
        ({ name, handicap, rotation }) =>
          name.trim() || handicap || toRotation(rotation ?? []).length > 0,
      )
      .map(toBowlerInput);
    return send(CreateGameDocument, {
      lane,
      ruleset: form.text('ruleset') as Ruleset,
      bowlers: bowlers.length > 0 ? bowlers : null,
    });
  };

  // Enter is "next" on a phone's keyboard, so it goes on to the next name and starts nothing.
  const toNextName = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const { target, currentTarget: list } = event;
    if (event.key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const next = Array.from(list.querySelectorAll<HTMLElement>('input.name')).find(
      (name) => target.compareDocumentPosition(name) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    (next ?? list.querySelector<HTMLElement>(':scope > button'))?.focus();
  };

  return (
    <Form submit="Start the game" action={start}>
      <div class="stack" onKeyDown={toNextName}>
        {entries.map((entry, index) => (
          <BowlerFields
            key={index}
            label={`Bowler ${index + 1}`}
            entry={entry}
            onChange={(edited) =>
              setEntries(entries.map((each) => (each === entry ? edited : each)))
            }
          >
            <MoveUpButton
              name={`number ${index + 1}`}
              list={entries}
              index={index}
              onChange={setEntries}
            />
            <button
              type="button"
              aria-label={`Drop number ${index + 1}`}
              disabled={entries.length === 1}
              onClick={() => setEntries(entries.toSpliced(index, 1))}
            >
              ✕
            </button>
          </BowlerFields>
        ))}
        <button
          type="button"
          disabled={isFull}
          onClick={() => setEntries([...entries, { ...BLANK_ENTRY }])}
        >
          One more bowler
        </button>
        <button
          type="button"
          disabled={isFull}
          onClick={() =>
            setEntries([
              ...entries.filter(({ name, rotation }) => name || rotation),
              { ...BLANK_ENTRY, rotation: blankRotation() },
            ])
          }
        >
          Add a Baker team
        </button>
      </div>
      <RulesetField ruleset={like?.ruleset} />
    </Form>
  );
}

/** Those who withdrew have gone home. */
function entriesOf(game: Sheet | undefined): BowlerEntry[] {
  const staying = game?.bowlers.filter(({ status }) => status !== 'WITHDRAWN') ?? [];
  if (staying.length === 0) return [{ ...BLANK_ENTRY }, { ...BLANK_ENTRY }];
  return staying.map(({ name, handicap, playerId, strikeAt, rotation }) => ({
    // A name that was made of the throwers' is made again, or an erasure would miss it.
    name: rotation && name === namesOf(rotation) ? '' : name,
    rotation: rotation ?? undefined,
    handicap: handicap ? String(handicap) : '',
    playerId,
    strikeAt,
  }));
}
