// The package live-lanes-client: the engine, and the client. Whatever is exported here has to keep working in every later release.
export * from '../index';
export type { Client, ClientOptions, KeyValueStore, Scorer, ScorerState } from './api';
export { connect } from './connect';
export { pair, type Paired } from './pairing';
export type { Pending, TappedBall } from './pending';
