import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isActing } from '../connection/action';
import { useRead } from '../connection/hooks';
import { readUpTo } from '../connection/paging';
import { Card } from '../shell/page';
import { Details } from '../ui/details';
import { useTimeout } from '../ui/timers';
import { dateOf } from '../ui/words';
import './history.css';
import {
  GetChangesDocument,
  type GetChangesQuery,
  GetNewestChangeDocument,
} from './operations.generated';

const PAGE = 10;
/** In the notice. The history has them all. */
const MOST_SHOWN = 4;
const SHOWN_MS = 8000;

type Change = GetChangesQuery['changes']['edges'][number]['node'];

interface HistoryProps {
  /** The id of a league, a match or a tournament. Without it, the whole centre's. */
  about?: string;
  /** Differs when there may be a new change. */
  revision: number | string;
}

/** For staff: who changed what. It must come last on its page, as its notice clings to the foot of the screen. */
export function History({ about, revision }: HistoryProps): JSX.Element {
  const [wanted, setWanted] = useState(PAGE);
  // Every ball is a new revision, so it asks first whether there is anything new.
  const newest = useRead((ask) => ask(GetNewestChangeDocument, { about }), [revision])?.changes
    .pageInfo.endCursor;
  const read = useRead(
    (ask) =>
      readUpTo(
        wanted,
        async (after) => (await ask(GetChangesDocument, { about, first: PAGE, after })).changes,
      ),
    [newest, wanted],
  );
  return (
    <>
      <Card title="History" class="unprinted">
        {read?.nodes.length === 0 && <p class="quiet">Nothing has been changed yet.</p>}
        {read?.nodes.map((change) => (
          <Line key={change.id} change={change} />
        ))}
        {read?.hasMore && (
          <button type="button" onClick={() => setWanted(wanted + PAGE)}>
            Show earlier changes
          </button>
        )}
      </Card>
      {read && <Notice changes={read.nodes} tellsOfOthers={about !== undefined} />}
    </>
  );
}

/** Its details are drawn only once it is opened, as there may be a thousand. */
function Line({ change: { summary, at, actor, details } }: { change: Change }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="change" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span dir="auto">{summary}</span>{' '}
        <small class="quiet">
          {dateOf(at)}
          {actor && (
            <>
              {' '}
              · <bdi>{actor}</bdi>
            </>
          )}
        </small>
      </summary>
      {isOpen &&
        (details.length > 0 ? (
          <Details details={details} />
        ) : (
          <p class="quiet">There is no more to tell.</p>
        ))}
    </details>
  );
}

/** Says for a moment what this page has saved. What followed from anyone's change stays until it has been read. */
function Notice({
  changes,
  tellsOfOthers,
}: {
  changes: readonly Change[];
  tellsOfOthers: boolean;
}): JSX.Element {
  const seen = useRef(new Set(changes.map(({ id }) => id))).current;
  const [told, setTold] = useState<{ saved?: Change; effective?: Change }>({});
  useEffect(() => {
    const end = changes.findIndex(({ id }) => seen.has(id));
    const fresh = changes.slice(0, end === -1 ? undefined : end);
    for (const { id } of changes) seen.add(id);
    const effective = tellsOfOthers
      ? fresh.find(({ details }) => details.some(({ isEffect }) => isEffect))
      : undefined;
    if (fresh.length > 0)
      setTold((last) => ({
        saved: isActing() ? fresh[0] : last.saved,
        effective: effective ?? last.effective,
      }));
  }, [changes]);
  useTimeout(() => setTold(({ effective }) => ({ effective })), SHOWN_MS, [told.saved]);

  // Read afresh, as an erasure may have taken names from them since.
  const shown = changes.filter(({ id }) => id === told.saved?.id || id === told.effective?.id);
  return (
    <div class="notice unprinted" role="status" aria-label="Latest change">
      {shown.length > 0 && (
        <div class="row">
          <div class="grow">
            {shown.map(({ id, actor, summary, details }) => {
              const effects = details.filter(({ isEffect }) => isEffect).slice(0, MOST_SHOWN);
              const typed = details
                .filter(({ isEffect }) => !isEffect)
                .slice(0, Math.max(MOST_SHOWN - effects.length, 1));
              const more = details.length - effects.length - typed.length;
              return (
                <div key={id}>
                  <p dir="auto">
                    {actor && `${actor}: `}
                    {summary}
                  </p>
                  <Details details={[...effects, ...typed]} />
                  {more > 0 && <small class="quiet">And {more} more, under History.</small>}
                </div>
              );
            })}
          </div>
          <button type="button" onClick={() => setTold({})}>
            OK
          </button>
        </div>
      )}
    </div>
  );
}
