import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRead } from '../connection/hooks';
import { TextField } from '../ui/fields';
import { previewOf, type RosterRow } from './roster';
import { type FileText, readFile } from './roster-file';
import { RosterPreview } from './roster-preview';

export interface Roster {
  readonly rows: readonly RosterRow[];
  /** Whether there are rows, and they are those of what is in the box now. */
  readonly isReady: boolean;
  /** To go in the form. */
  readonly fields: JSX.Element;
}

/** A list of people that is pasted or chosen as a file, with its preview. `noun` is what the page calls it. */
export function useRoster(noun: string, hasTeams = true): Roster {
  const [{ text, fault, note }, setRoster] = useState<FileText>({ text: '' });
  const preview = useRead(
    async (ask) => ({ text, hasTeams, ...(await previewOf(ask, text, hasTeams)) }),
    [text, hasTeams],
  );
  const rows = preview?.rows ?? [];
  const choose = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) setRoster(await readFile(input.files[0]));
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = '';
  };
  const fields = (
    <>
      <label>
        Paste the {noun}, with headings
        <textarea
          rows={5}
          placeholder={
            hasTeams ? 'Team, Name, Average\nPin Pals, Hook, 187' : 'Name, Average\nHook, 187'
          }
          value={text}
          onInput={(event) => setRoster({ text: event.currentTarget.value })}
        />
      </label>
      <TextField
        label="Or choose its file"
        type="file"
        onChange={(event) => void choose(event.currentTarget)}
      />
      {(fault ?? preview?.fault) && (
        <p class="refusal" role="alert">
          {fault ?? preview?.fault}
        </p>
      )}
      {note && <p role="status">{note}</p>}
      {preview && rows.length > 0 && <RosterPreview {...preview} />}
    </>
  );
  const isReady = rows.length > 0 && preview?.text === text && preview.hasTeams === hasTeams;
  return { rows, isReady, fields };
}
