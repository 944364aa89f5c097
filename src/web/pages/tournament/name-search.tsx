import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKeyOf, wordsOf } from '../../../game/names';
import { SUBJECT } from '../../browser/address';
import { recall, remember } from '../../browser/storage';
import { myPlayerId } from '../../record/me';
import { TextField } from '../../ui/fields';
import type { EntrantFragment } from './operations.generated';

const KEY = `live-lanes find ${SUBJECT}`;

export interface NameSearch {
  readonly field: JSX.Element;
  readonly isFound: (entryId: string) => boolean;
  /** For a list that is cut down to those found: with nothing typed, it has everyone. */
  readonly isWanted: (entryId: string) => boolean;
}

/** Finds entries by their own or a member's name, and remembers it. With nothing typed, it finds this phone's player. */
export function useNameSearch(entries: readonly EntrantFragment[]): NameSearch {
  const [typed, setTyped] = useState(recall(KEY) ?? '');
  const [words, playerId] = [wordsOf(typed), myPlayerId()];
  const matches = ({ name, members }: EntrantFragment): boolean =>
    words.length > 0
      ? [name, ...members.map(({ player }) => player.name)]
          .map(nameKeyOf)
          .some((each) => words.every((word) => each.includes(word)))
      : members.some(({ player }) => player.id === playerId);
  const found = new Set(entries.filter(matches).map(({ id }) => id));
  const field = (
    <TextField
      label="Find a name"
      type="search"
      value={typed}
      onText={(value) => {
        setTyped(value);
        remember(KEY, value || null);
      }}
    />
  );
  const isTyped = words.length > 0;
  return {
    field: (
      <>
        {field}
        {isTyped && <small role="status">{found.size || 'None'} found</small>}
      </>
    ),
    isFound: (id) => found.has(id),
    isWanted: (id) => !isTyped || found.has(id),
  };
}
