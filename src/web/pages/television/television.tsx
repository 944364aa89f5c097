import { type JSX, render } from 'preact';
import { SUBJECT as tournamentId } from '../../browser/address';
import { keepAwake } from '../../browser/awake';
import '../../browser/old-browsers';
import { ConnectionNotice } from '../../connection/connection-notice';
import { useWatch, whyHidden } from '../../connection/hooks';
import { RivalNotice, TokenBadge } from '../../connection/token-badge';
import { tokenWanted } from '../../connection/token-dialog';
import { WatchTournamentDocument } from '../../tournament/operations.generated';
import '../../ui/base.css';
import { Fitted } from '../../ui/fitted';
import '../../ui/television.css';
import { useTicks } from '../../ui/timers';
import { pagesOf } from './pages';
import './television.css';

const PAGE_MS = 10_000;

/** A tournament on a whole screen, which turns its own pages. */
function Television(): JSX.Element {
  const data = useWatch(WatchTournamentDocument, { tournamentId });
  const turns = useTicks(PAGE_MS);
  const tournament = data?.tournamentUpdated;
  const pages = tournament ? pagesOf(tournament) : [];
  const index = turns % (pages.length || 1);
  const page = pages[index];
  const absence =
    data === null ? (whyHidden.value ?? 'There is no tournament at this address.') : 'Connecting…';
  return (
    <main>
      <header>
        <h1>
          <Fitted text={tournament?.name ?? 'Live Lanes'} />
        </h1>
        <p class="quiet clipped" dir="auto">
          {page?.title}
          {pages.length > 1 && ` · ${index + 1} of ${pages.length}`}
        </p>
      </header>
      <div class="page">{page?.content ?? <p class="absence">{absence}</p>}</div>
      <div class={tournament ? 'corner hidden' : 'corner'}>
        <RivalNotice />
        {data === null && whyHidden.value && (
          <button
            type="button"
            onClick={() => (tokenWanted.value = 'This tournament is not public.')}
          >
            Sign in
          </button>
        )}
        <TokenBadge />
      </div>
      <ConnectionNotice />
    </main>
  );
}

document.title = 'Leaderboard · Live Lanes';
keepAwake();
render(<Television />, document.body);
