import { useEffect, useState } from 'preact/hooks';
import { GetRulesetsDocument, type Ruleset } from '../../../schema/documents';
import { request } from './connection/api';
import { link } from './connection/page';

export interface RulesetInfo {
  readonly name: Ruleset;
  readonly description?: string | null;
}

/** Asked of the schema, so that a new ruleset needs no change to the pages. */
export function useRulesets(): readonly RulesetInfo[] {
  const [rulesets, setRulesets] = useState<readonly RulesetInfo[]>([]);
  useEffect(() => {
    const mounted = new AbortController();
    void request(link, GetRulesetsDocument, {}, mounted.signal).then(({ __type }) => {
      setRulesets((__type?.enumValues ?? []) as RulesetInfo[]);
    });
    return () => mounted.abort();
  }, []);
  return rulesets;
}

export function rulesetTitle(name: Ruleset): string {
  return name.charAt(0) + name.slice(1).toLowerCase().replace(/_/g, ' ');
}
