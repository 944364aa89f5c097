import { addressOf } from '../address';
import { authorizations, onNewToken, takeFromLink } from '../token/token';
import { Link } from './link';

takeFromLink();

/** The page's one connection. */
export const link = new Link(addressOf('graphql').replace(/^http/, 'ws'), authorizations);

onNewToken(() => link.reconnect());
addEventListener('hashchange', takeFromLink);
