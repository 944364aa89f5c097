import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mistake, type Send } from '../shared/connection/action';
import { Refused } from '../shared/connection/api';
import { FormDialog, type FormProps } from '../shared/ui/actions';
import { DialogButton } from '../shared/ui/dialog';
import type { Filled } from '../shared/ui/fields';
import type { League } from './season';

interface GuardedProps extends Omit<FormProps, 'action'> {
  title: string;
  league: League;
  /** The part of the league that the form replaces, or goes by. */
  subject: unknown;
  action: (send: Send, form: Filled, version: number) => Promise<unknown>;
}

/**
 * A form that never overwrites what someone else did while it was open. A league's version rises
 * with every result, so the form goes on to newer ones for as long as its own subject is the same.
 */
export function GuardedDialog({
  league,
  subject,
  action,
  ...form
}: GuardedProps & { onClose: () => void }): JSX.Element {
  const [opened] = useState({ version: league.version, subject: JSON.stringify(subject) });
  const isSame = opened.subject === JSON.stringify(subject);
  const explain = (error: unknown): never => {
    if (!(error instanceof Refused) || error.code !== 'VERSION_CONFLICT') throw error;
    throw mistake(
      isSame
        ? 'The league changed at the same moment. Try again.'
        : 'Someone else has changed this since you opened it. Cancel, and open it again to see their change.',
    );
  };
  return (
    <FormDialog
      {...form}
      action={(send, filled) =>
        action(send, filled, isSame ? league.version : opened.version).catch(explain)
      }
    />
  );
}

export function GuardedButton({ label, ...form }: GuardedProps & { label: string }): JSX.Element {
  return (
    <DialogButton label={label} class={form.isDangerous ? 'danger' : undefined}>
      {(close) => <GuardedDialog {...form} onClose={close} />}
    </DialogButton>
  );
}
