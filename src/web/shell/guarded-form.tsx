import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { badInput } from '../../refusal/checks';
import { asRefusal } from '../../refusal/refusal';
import type { Send } from '../connection/action';
import { Details } from '../ui/details';
import { DialogButton } from '../ui/dialog';
import type { Filled } from '../ui/fields';
import { FormDialog, type FormProps } from './actions';

/** What a form replaces or goes by, in words: each fact's title, and its value. */
export type Subject = Readonly<Record<string, string | number | boolean | null | undefined>>;

interface GuardedProps extends Omit<FormProps, 'action'> {
  title: string;
  /** As it is now. Without one, the form refuses by what the page has heard. */
  version?: number;
  subject: Subject;
  /** The titles of the facts that a save would replace, if it is not all of them. */
  only?: readonly string[];
  action: (send: Send, form: Filled, version: number | undefined) => Promise<unknown>;
}

/**
 * A form that never overwrites in silence what someone else saved while it was open. It goes on to
 * newer versions for as long as its subject is the same, and past a conflict once it has shown it.
 */
export function GuardedDialog({
  version,
  subject,
  only,
  action,
  children,
  ...form
}: GuardedProps): JSX.Element {
  const now = useRef({ version, subject });
  now.current = { version, subject };
  const [opened] = useState(now.current);
  const [shown, setShown] = useState<typeof opened>();
  const seen = shown ?? opened;
  const changedSince = ({ subject: was }: typeof opened): string[] =>
    (only ?? Object.keys({ ...was, ...now.current.subject })).filter(
      (what) => (was[what] ?? '') !== (now.current.subject[what] ?? ''),
    );
  const refuse = (): never => {
    setShown(now.current);
    throw badInput(
      changedSince(seen).length === 0
        ? 'Something else was saved at the same moment. Check this form, and save it again.'
        : 'Someone else has changed this since you opened it. Save again to store the form as it stands, or cancel.',
    );
  };
  const save = (send: Send, filled: Filled): Promise<unknown> => {
    const isOvertaken = changedSince(seen).length > 0;
    if (isOvertaken && version === undefined) refuse();
    return action(send, filled, isOvertaken ? seen.version : version).catch((error: unknown) => {
      if (asRefusal(error).code !== 'VERSION_CONFLICT') throw error;
      refuse();
    });
  };
  return (
    <FormDialog {...form} action={save}>
      {children}
      {shown && (
        <Details
          details={changedSince(opened).map((what) => ({
            what,
            before: opened.subject[what],
            after: subject[what],
          }))}
        />
      )}
    </FormDialog>
  );
}

export function GuardedButton({ label, ...form }: GuardedProps & { label: string }): JSX.Element {
  return (
    <DialogButton label={label} class={form.isDangerous ? 'danger' : undefined}>
      <GuardedDialog {...form} />
    </DialogButton>
  );
}

/** Calls each player as the form first knew them, so that a rename is no change to its subject. */
export function useFirstNames(): (player: { id: string; name: string }) => string {
  const [names] = useState(new Map<string, string>());
  return ({ id, name }) => {
    if (!names.has(id)) names.set(id, name);
    return names.get(id) ?? name;
  };
}
