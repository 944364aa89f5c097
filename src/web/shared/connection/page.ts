import { addressOf } from '../address';
import { authorizations, takeFromLink, token } from '../token/token';
import { Link } from './link';

takeFromLink();

/** The page's one connection. */
export const link = new Link(addressOf('graphql').replace(/^http/, 'ws'), authorizations);

token.watch(() => link.reconnect());
addEventListener('hashchange', takeFromLink);
