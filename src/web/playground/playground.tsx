import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { type JSX, render } from 'preact';
import { useEffect } from 'preact/hooks';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { GetLatestMatchesDocument, type GetLatestMatchesQuery } from '../../../schema/documents';
import roll from '../../../schema/playground/roll.graphql';
import scoreASheet from '../../../schema/playground/score-a-sheet.graphql';
import startAGame from '../../../schema/playground/start-a-game.graphql';
import watchAMatch from '../../../schema/playground/watch-a-match.graphql';
import watchIt from '../../../schema/playground/watch-it.graphql';
import { useLiveOnceRead, useQuery } from '../shared/connection/hooks';
import { TokenBadge } from '../shared/token/token-badge';
import { ConnectionNotice } from '../shared/connection/connection-notice';
import { fetcher } from './fetcher';
import './playground.css';

const editor = document.body.appendChild(document.createElement('main'));

/** What the other pages have around them. GraphiQL is React's, and is drawn beside it. */
function Playground(): JSX.Element {
  const latest = useQuery(GetLatestMatchesDocument, {});
  useLiveOnceRead(latest);
  useEffect(() => void (latest && showGraphiQL(latest)), [Boolean(latest)]);
  return (
    <>
      <TokenBadge />
      <ConnectionNotice />
    </>
  );
}

function showGraphiQL({ leagues }: GetLatestMatchesQuery): void {
  const schedule = leagues[0]?.schedule ?? [];
  const { matchId = 'the id of a match' } =
    schedule.find(({ status }) => status === 'IN_PROGRESS') ?? schedule[0] ?? {};
  const defaultTabs = [
    ...[startAGame, watchIt, roll, scoreASheet].map((query) => ({ query })),
    { query: watchAMatch, variables: JSON.stringify({ matchId }, null, 2) },
  ];
  createRoot(editor).render(createElement(GraphiQL, { fetcher, defaultTabs }));
}

render(<Playground />, document.body.appendChild(document.createElement('footer')));
