import {
  type ASTVisitor,
  type DocumentNode,
  GraphQLError,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  parse,
  UniqueFragmentNamesRule,
  validate,
  type ValidationContext,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { schema } from '../../api/schema';
import { withCode } from '../errors';
import { MAX_DOCUMENT_TOKENS, MB } from '../limits/limits';
import { countUnfolded } from './unfold';

/** Quick for any document, and needed before its fragments can be unfolded. */
const FIRST_RULES = [
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  UniqueFragmentNamesRule,
  unconditionalSubscriptionRule,
];

/** On the safe side: a token with its nodes takes 450 bytes, and a comment of two characters 120. */
export function bytesOfDocument({ loc }: DocumentNode): number {
  const length = loc?.source.body.length ?? 0;
  return 62 * length + Math.min(225 * length, 450 * MAX_DOCUMENT_TOKENS);
}

/** Valid documents by their text. `memo` parses and validates one that it lacks, or throws. */
export function documentCache(): LRUCache<string, DocumentNode> {
  return new LRUCache({
    maxSize: 16 * MB,
    sizeCalculation: bytesOfDocument,
    memoMethod(text) {
      const document = parseDocument(text);
      check(document, FIRST_RULES);
      countUnfolded(document);
      check(document);
      return document;
    },
  });
}

function parseDocument(text: string): DocumentNode {
  try {
    return parse(text, { maxTokens: MAX_DOCUMENT_TOKENS });
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, 'GRAPHQL_PARSE_FAILED') : error;
  }
}

function check(document: DocumentNode, rules?: readonly ValidationRule[]): void {
  const errors = validate(schema, document, rules, { maxErrors: 10 });
  if (errors.length === 0) return;
  throw new AggregateError(errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED')));
}

/** graphql-js throws on these, in validation or later, as if the fault were ours. */
function unconditionalSubscriptionRule(context: ValidationContext): ASTVisitor {
  return {
    Directive(node) {
      if (context.getParentType() !== schema.getSubscriptionType()) return;
      const message = `A subscription's field cannot have @${node.name.value}.`;
      context.reportError(new GraphQLError(message, { nodes: node }));
    },
  };
}
