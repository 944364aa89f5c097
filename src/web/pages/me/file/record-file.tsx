import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Refusal } from '../../../../client';
import { attempt } from '../../../../refusal/refusal';
import { counted } from '../../../../text/counted';
import type { Send } from '../../../connection/action';
import { readUpTo } from '../../../connection/paging';
import type { Player } from '../../../record/record';
import { type FileText, readFile } from '../../../roster/roster-file';
import { ActionButton, Form } from '../../../shell/actions';
import { Card } from '../../../shell/page';
import { downloadCsv } from '../../../ui/csv';
import { Dialog, DialogButton } from '../../../ui/dialog';
import { SelectField, TextField } from '../../../ui/fields';
import { Table } from '../../../ui/table';
import { dateOf } from '../../../ui/words';
import { GetWholeScoresDocument, RecordScoresDocument } from '../operations.generated';
import type { DateOrder } from './dates';
import { inParts } from './parts';
import { readScores } from './read';
import { recordFigures } from './write';

/** Room for the longest record, with the pins that every ball left. */
const MAX_FILE_BYTES = 12_000_000;
const PREVIEWED = 8;

export function RecordFile({ player }: { player: Player }): JSX.Element {
  const download = async (send: Send): Promise<void> => {
    let centreName: string | null | undefined;
    const { nodes } = await readUpTo(Infinity, async (after) => {
      const page = await send(GetWholeScoresDocument, { playerId: player.id, after });
      centreName = page.centreName;
      return page.playerScores;
    });
    downloadCsv({
      file: `Bowling record of ${player.name}`,
      rows: nodes.reverse(),
      figures: recordFigures(centreName),
    });
  };
  return (
    <Card title="Take it with you" class="unprinted">
      <div class="row even">
        <ActionButton action={download}>Download my record</ActionButton>
        <DialogButton label="Read a file">
          <ReadDialog playerId={player.id} />
        </DialogButton>
      </div>
    </Card>
  );
}

function ReadDialog({ playerId }: { playerId: string }): JSX.Element {
  const [file, setFile] = useState<FileText>();
  const [order, setOrder] = useState<DateOrder>();
  const [done, setDone] = useState<string>();
  const read = useMemo(
    () => (file?.text ? attempt(() => readScores(file.text, order)) : undefined),
    [file, order],
  );
  const fault = file?.fault ?? (read instanceof Refusal ? read.message : undefined);
  const found = read && 'scores' in read ? read : undefined;
  const choose = async (chosen: File | undefined): Promise<void> => {
    setFile(chosen && (await readFile(chosen, { maxBytes: MAX_FILE_BYTES })));
    setOrder(undefined);
    setDone(undefined);
  };
  const add = async (send: Send): Promise<void> => {
    let added = 0;
    for (const scores of inParts(found?.scores ?? []))
      added += (await send(RecordScoresDocument, { playerId, scores })).recordScores;
    const known = (found?.scores.length ?? 0) - added;
    setDone(
      `Added ${counted(added, 'game')}.${known > 0 ? ` Your record had the other ${known} already.` : ''}`,
    );
  };
  return (
    <Dialog title="Read a file" closeLabel="Close">
      <TextField
        label="A record from another centre, or a spreadsheet with a date and a score or a sheet"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        onChange={(event) => void choose(event.currentTarget.files?.[0])}
      />
      {fault && (
        <p class="refusal" role="alert">
          <bdi>{fault}</bdi>
        </p>
      )}
      {file?.note && <p class="quiet">{file.note}</p>}
      {(order ?? (read && 'ambiguous' in read)) && (
        <SelectField
          label={
            read && 'ambiguous' in read
              ? `Which comes first in ${read.ambiguous}?`
              : 'Which comes first in a date?'
          }
          required
          onChoose={(chosen) => setOrder(chosen || undefined)}
          choices={
            [
              ['day first', 'The day'],
              ['month first', 'The month'],
            ] as [DateOrder, string][]
          }
        />
      )}
      {done ? (
        <p role="status">{done}</p>
      ) : (
        found && (
          <Form
            submit={`Add ${counted(found.scores.length, 'game')}`}
            disabled={found.scores.length === 0}
            action={add}
          >
            <Table
              name="Preview of the games"
              empty="It has no games."
              rows={found.scores
                .map((score, id) => ({ ...score, id }))
                .filter(
                  ({ id }) => id < PREVIEWED / 2 || id >= found.scores.length - PREVIEWED / 2,
                )}
              columns={[
                { title: 'No.', cell: ({ id }) => id + 1 },
                { title: 'When', isText: true, cell: ({ at }) => dateOf(at) },
                { title: 'Score', cell: ({ pins }) => pins },
              ]}
            />
            <p class="quiet">
              Games that your record has already are not added again.
              {found.uncounted > 0 &&
                ` Left out: ${counted(found.uncounted, 'game')} marked as not counting.`}
            </p>
          </Form>
        )
      )}
    </Dialog>
  );
}
