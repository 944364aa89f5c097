import type { JSX } from 'preact';
import { useRead } from '../../connection/hooks';
import { dateOf } from '../../ui/words';
import { GetBackupsDocument, type GetBackupsQuery } from './operations.generated';

const LATE_MS = 2 * 24 * 3_600_000;

function useBackups(revision: number): GetBackupsQuery | null | undefined {
  return useRead((ask) => ask(GetBackupsDocument, {}), [revision]);
}

/** For the top of the page: backups that were set up, and are not happening. */
export function BackupAlarm({ revision }: { revision: number }): JSX.Element | null {
  const { backups, serverTime = '' } = useBackups(revision) ?? {};
  const isLate = backups?.lastAt && Date.parse(serverTime) - Date.parse(backups.lastAt) > LATE_MS;
  if (!backups?.failure && !isLate) return null;
  return (
    <p class="refusal">
      <bdi>{backups.failure ?? 'Backups are late.'}</bdi> {describeLast(backups.lastAt)}
    </p>
  );
}

export function BackupLine({ revision }: { revision: number }): JSX.Element | null {
  const data = useBackups(revision);
  if (!data) return null;
  const { backups } = data;
  if (!backups)
    return (
      <p class="at-risk">No backups are set up. If this computer dies, every score goes with it.</p>
    );
  return (
    <p class={backups.sharesDisk ? 'at-risk' : 'quiet'}>
      {describeLast(backups.lastAt)}
      {backups.sharesDisk &&
        ' Backups are on the same disk as the database, and would be lost with it.'}
    </p>
  );
}

function describeLast(lastAt: string | null | undefined): string {
  return lastAt ? `The last good backup was on ${dateOf(lastAt)}.` : 'There is no backup yet.';
}
