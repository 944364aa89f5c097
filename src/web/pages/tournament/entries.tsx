import type { JSX } from 'preact';
import type { Send } from '../../connection/action';
import { FormButton } from '../../shell/actions';
import { Card } from '../../shell/page';
import { type Tournament } from '../../tournament/board';
import { DialogButton } from '../../ui/dialog';
import { Table } from '../../ui/table';
import { Consequences, RemovalConsequences } from './consequences';
import { EntryDialog } from './entry-dialog';
import type { NameSearch } from './name-search';
import {
  type EntrantFragment as Entry,
  RemoveEntryDocument,
  SaveEntryDocument,
} from './operations.generated';

/** A longer list than this can be searched. */
const MANY = 12;

export function Entries({
  tournament,
  entries,
  search,
}: {
  tournament: Tournament;
  entries: readonly Entry[];
  search: NameSearch;
}): JSX.Element {
  const dialog = (entry?: Entry) => (
    <EntryDialog tournament={tournament} entries={entries} entry={entry} />
  );
  const tools = (entry: Entry): JSX.Element => {
    const { id: entryId, name, isWithdrawn } = entry;
    const verb = isWithdrawn ? 'Bring back' : 'Withdraw';
    const toggle = (send: Send): unknown =>
      send(SaveEntryDocument, { tournamentId: tournament.id, entryId, isWithdrawn: !isWithdrawn });
    return (
      <>
        <DialogButton label="Edit" name={`Edit ${name}`}>
          {dialog(entry)}
        </DialogButton>
        <FormButton
          label={verb}
          name={`${verb} ${name}`}
          title={`${verb} ${name}?`}
          submit={`Yes, ${verb.toLowerCase()}`}
          isDangerous={!isWithdrawn}
          action={toggle}
        >
          <p>
            {isWithdrawn
              ? 'Their scores count again, and they bowl on.'
              : 'A game under way ends with the pins so far, and earlier scores stay. You can bring them back.'}
          </p>
          <Consequences tournament={tournament} entry={entry} />
        </FormButton>
        {canBeRemoved(tournament, entryId) && (
          <FormButton
            label="Remove"
            name={`Remove ${name}`}
            title={`Remove ${name}?`}
            submit="Yes, remove it"
            isDangerous
            action={(send) => send(RemoveEntryDocument, { tournamentId: tournament.id, entryId })}
          >
            <p>
              For an entry made by mistake. It leaves the lists and the placings. This cannot be
              undone.
            </p>
            <RemovalConsequences tournament={tournament} entry={entry} entries={entries} />
          </FormButton>
        )}
      </>
    );
  };
  const [first, second] = tournament.stages;
  const takesEntries =
    ((first?.kind === 'BLOCK' ? second : first)?.status ?? 'SCHEDULED') === 'SCHEDULED';
  const hasTeams = tournament.rules.teamSize > 1;
  return (
    <Card
      title="Entries"
      class="unprinted"
      tools={takesEntries && <DialogButton label="Add an entry">{dialog()}</DialogButton>}
    >
      {entries.length > MANY && <div class="row views">{search.field}</div>}
      <Table
        name="List of entries"
        rows={entries.length > MANY ? entries.filter(({ id }) => search.isWanted(id)) : entries}
        columns={[
          {
            title: 'Entry',
            isText: true,
            cell: ({ name, members, isWithdrawn }) => (
              <>
                <bdi>{name}</bdi>
                <small class="quiet">
                  {hasTeams &&
                    members.map(({ player }, index) => [
                      index > 0 && ', ',
                      <bdi key={player.id}>{player.name}</bdi>,
                    ])}
                  {isWithdrawn && (hasTeams ? ' · Withdrawn' : 'Withdrawn')}
                </small>
              </>
            ),
          },
          {
            title: 'Average',
            cell: ({ members }) => members.map(({ average }) => average ?? '–').join(', '),
          },
          {
            title: 'Handicap',
            cell: ({ members }) => members.map(({ handicap }) => handicap).join(', '),
          },
          { title: 'Change', cell: tools },
        ]}
      />
    </Card>
  );
}

/** Until it has bowled, or has a seed in a stage that has begun. */
function canBeRemoved({ stages: [first, second] }: Tournament, entryId: string): boolean {
  if (first?.kind !== 'BLOCK') return first?.status === 'SCHEDULED';
  const line = first.leaderboard.find(({ entry }) => entry.id === entryId);
  const isPast = second && second.status !== 'SCHEDULED' && line?.isAboveCut;
  return line?.games === 0 && line.liveScore == null && !isPast;
}
