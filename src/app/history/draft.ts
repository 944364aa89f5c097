import type { Account, Detail } from '../../store/contract/history';
import type { Transaction } from '../../store/contract/store';
import { type Caller, tokenOf } from '../access/caller';
import { type Description, joined } from './facts';
import { namesIn } from './names';

export const MAX_DETAILS = 1000;

/** What a mutation has to tell the history so far. It is written in the same transaction. */
export class Draft {
  readonly #about = new Set<string>();
  readonly #titles = new Map<string | undefined, string>();
  readonly #details: Detail[][] = [];
  #hasChanged = false;
  #endsCorrection = false;

  constructor(private readonly mutation: string) {}

  /** Balls are in their game's own log. */
  get isKept(): boolean {
    return this.#endsCorrection || (this.mutation !== 'rollBall' && this.mutation !== 'reportDeck');
  }

  /** For a ball that finishes a game for the second time. It is told only if something followed from it. */
  endCorrection(): void {
    this.#endsCorrection = true;
  }

  /** A creation has no details, an erasure must have none, and a merge gives its own. */
  get takesDetails(): boolean {
    return this.isKept && !/^(create|erase|merge)/.test(this.mutation);
  }

  /** A description without details changes nothing by itself. */
  add({ about, title, details }: Description): void {
    for (const id of about) this.#about.add(id);
    this.#titles.set(about[0], title);
    this.#details.push([...details]);
    this.#hasChanged ||= details.length > 0;
  }

  /** Says that these were changed, whether or not any detail shows it. */
  touch(...ids: readonly (string | undefined)[]): void {
    for (const id of ids) if (id) this.#about.add(id);
    this.#hasChanged = true;
  }

  /**
   * Writes the change to `subjectId`, and returns its number; undefined if nothing has changed. A later
   * transaction of the same mutation gives that number, and adds to it.
   */
  async write(
    transaction: Transaction,
    caller: Caller,
    subjectId: string,
    number?: number,
  ): Promise<number | undefined> {
    if (!this.isKept || !this.#hasChanged) return number;
    const own = joined(this.#details.flat());
    if (this.#endsCorrection && !own.some(({ isEffect }) => isEffect)) return number;
    if (number && own.length === 0)
      return transaction.addSubjects(number, [...this.#about]).then(() => number);
    const [earlier] = number ? await transaction.changes({ before: number + 1, limit: 1 }) : [];
    const all = [...(earlier?.details ?? []), ...own];
    // What followed is what people most need to hear, so it is the last to be left out.
    const effects = all.filter(({ isEffect }) => isEffect).slice(0, MAX_DETAILS / 2);
    const details = [
      ...all.filter(({ isEffect }) => !isEffect).slice(0, MAX_DETAILS - effects.length),
      ...effects,
    ];
    const account: Account = {
      title:
        earlier?.title ?? this.#titles.get(subjectId) ?? [...this.#titles.values()].at(-1) ?? '',
      details,
      more: (earlier?.more ?? 0) + all.length - details.length,
    };
    if (number) await transaction.rewriteChange(number, account);
    const written =
      number ??
      (await transaction.addChange({ ...account, ...madeBy(caller), mutation: this.mutation }));
    for (const { owner } of namesIn(account)) this.#about.add(owner);
    await transaction.addSubjects(written, [...this.#about]);
    return written;
  }
}

/** A pass's label is its player's name. */
function madeBy(caller: Caller): { at: number; actor: string | null; tokenId: string | null } {
  const token = tokenOf(caller);
  const actor =
    caller.role === 'PLAYER' ? 'player' : caller.role === 'STAFF' ? 'staff' : token?.label;
  return { at: Date.now(), actor: actor ?? null, tokenId: token?.id ?? null };
}
