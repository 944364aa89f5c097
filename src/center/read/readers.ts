import type { Store } from '../../store/contract/store';
import type { GameLoader } from './game-loader';
import { Games } from './games';
import { Matches } from './matches';
import { People } from './people';
import { Seasons } from './seasons';

export interface Readers {
  readonly games: Games;
  readonly people: People;
  readonly seasons: Seasons;
  readonly matches: Matches;
}

export function createReaders(store: Store, loader: GameLoader): Readers {
  const seasons = new Seasons(store);
  return {
    games: new Games(store, loader),
    people: new People(store),
    seasons,
    matches: new Matches(store, loader, seasons),
  };
}
