import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { type JSX, render } from 'preact';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import readATournament from '../../../../schema/playground/read-a-tournament.graphql';
import roll from '../../../../schema/playground/roll.graphql';
import scoreASheet from '../../../../schema/playground/score-a-sheet.graphql';
import startAGame from '../../../../schema/playground/start-a-game.graphql';
import watchAMatch from '../../../../schema/playground/watch-a-match.graphql';
import watchIt from '../../../../schema/playground/watch-it.graphql';
import { addressOf } from '../../browser/address';
import { ConnectionNotice } from '../../connection/connection-notice';
import { useCentre, useLiveOnceRead } from '../../connection/hooks';
import { RivalNotice, TokenBadge } from '../../connection/token-badge';
import { fetcher } from './fetcher';
import './playground.css';

const editor = document.body.appendChild(document.createElement('main'));

/** None names an id that a demo makes anew, as GraphiQL keeps its tabs for longer than a demo keeps its data. */
const defaultTabs = [startAGame, watchIt, roll, scoreASheet, watchAMatch, readATournament].map(
  (query) => ({
    query,
  }),
);

/** What the other pages have around them. GraphiQL is React's, and is drawn beside it. */
function Footer(): JSX.Element {
  const centre = useCentre();
  useLiveOnceRead(centre);
  return (
    <>
      <nav>
        <a href={addressOf('')}>← {centre?.centreName ?? 'Live Lanes'}: all lanes</a>
      </nav>
      <RivalNotice />
      <TokenBadge />
      <ConnectionNotice />
    </>
  );
}

createRoot(editor).render(createElement(GraphiQL, { fetcher, defaultTabs }));
render(<Footer />, document.body.appendChild(document.createElement('footer')));
