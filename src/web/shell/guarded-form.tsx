import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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
  /** As it is now. */
  version: number;
  subject: Subject;
  action: (send: Send, form: Filled, version: number) => Promise<unknown>;
}

/**
 * A form that never overwrites in silence what someone else saved while it was open. It goes on to
 * newer versions for as long as its subject is the same, and past a conflict once it has shown it.
 */
export function GuardedDialog({
  version,
  subject,
  action,
  children,
  ...form
}: GuardedProps): JSX.Element {
  const [opened] = useState({ version, subject });
  const [wasRefused, setRefused] = useState(false);
  const changed = Object.keys({ ...opened.subject, ...subject }).filter(
    (what) => (opened.subject[what] ?? '') !== (subject[what] ?? ''),
  );
  const explain = (error: unknown): never => {
    if (asRefusal(error).code !== 'VERSION_CONFLICT') throw error;
    setRefused(true);
    throw badInput(
      changed.length === 0
        ? 'Something else was saved at the same moment. Check this form, and save it again.'
        : 'Someone else has changed this since you opened it. Save again to replace their change with yours, or cancel to keep it.',
    );
  };
  const known = changed.length === 0 || wasRefused ? version : opened.version;
  return (
    <FormDialog {...form} action={(send, filled) => action(send, filled, known).catch(explain)}>
      {children}
      {wasRefused && (
        <Details
          details={changed.map((what) => ({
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

/** For a subject: `handicapBasis` becomes "handicap basis". */
export function titled(fields: Subject, prefix = ''): Subject {
  const titleOf = (name: string): string => prefix + name.replace(/[A-Z]/g, ' $&').toLowerCase();
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [titleOf(name), value]));
}
