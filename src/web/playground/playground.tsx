import { createGraphiQLFetcher } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import 'graphiql/style.css';
import { render } from 'preact';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import roll from '../../../schema/playground/roll.graphql';
import scoreASheet from '../../../schema/playground/score-a-sheet.graphql';
import startAGame from '../../../schema/playground/start-a-game.graphql';
import watchIt from '../../../schema/playground/watch-it.graphql';
import { authorization, saveToken } from '../shared/connection/token';
import { TokenDialog } from '../shared/connection/token-dialog';
import './playground.css';

const API = `${location.origin}/graphql`;

type Headers = Record<string, string>;

/** The headers that the server accepts: this device's token, or none. Undefined if neither will do. */
async function workingHeaders(): Promise<Headers | undefined> {
  const token = authorization();
  const choices: Headers[] = token ? [{ authorization: token }, {}] : [{}];
  for (const headers of choices) {
    const probe = await fetch(API, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query: '{ __typename }' }),
    });
    if (probe.status !== 401) return headers;
  }
  return undefined;
}

function showGraphiQL(headers: Headers): void {
  const fetcher = createGraphiQLFetcher({
    url: API,
    subscriptionUrl: API.replace(/^http/, 'ws'),
    headers,
    wsConnectionParams: headers,
    enableIncrementalDelivery: false,
  });
  const defaultTabs = [startAGame, watchIt, roll, scoreASheet].map((query) => ({ query }));
  createRoot(document.body.appendChild(document.createElement('main'))).render(
    createElement(GraphiQL, { fetcher, defaultTabs }),
  );
}

function askForToken(): void {
  const retry = (token: string): void => {
    saveToken(token);
    location.reload();
  };
  render(<TokenDialog onToken={retry} />, document.body);
}

void workingHeaders().then((headers) => (headers ? showGraphiQL(headers) : askForToken()));
