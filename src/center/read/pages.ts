import { checkLength, checkRange } from '../../checks';
import type { Period, Search } from '../../store/contract/people';

export const MAX_PAGE = 100;
const MAX_SEARCH_LENGTH = 200;

export interface SearchRequest {
  readonly search?: string | null;
  readonly first: number;
}

export interface PeriodRequest {
  readonly since?: Date | null;
  readonly until?: Date | null;
}

export function checkFirst(first: number, max = MAX_PAGE): number {
  return checkRange('first', first, 0, max);
}

export function checkSearch({ search, first }: SearchRequest): Search {
  return {
    text: search && checkLength('A search', search, MAX_SEARCH_LENGTH),
    limit: checkFirst(first),
  };
}

export function periodOf({ since, until }: PeriodRequest): Period {
  return { since: since?.getTime(), until: until?.getTime() };
}
