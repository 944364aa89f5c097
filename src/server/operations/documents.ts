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

/** A block string, a string or a comment. One that never ends still matches, so that no text is read twice. */
const STRING_OR_COMMENT = /("""(?:\\"""|[^])*?(?:"""|$)|"(?:\\.|[^"\\\n\r])*"?)|#[^\n\r]*/g;

/** On the safe side: a token with its nodes takes 450 bytes. */
export function bytesOfDocument({ loc }: DocumentNode): number {
  const length = loc?.source.body.length ?? 0;
  return 2 * length + Math.min(225 * length, 450 * MAX_DOCUMENT_TOKENS);
}

/** Valid documents by their text. `memo` parses and validates one that it lacks, or throws. */
export function documentCache(): LRUCache<string, DocumentNode> {
  return new LRUCache({
    maxSize: 16 * MB,
    sizeCalculation: (document, text) => bytesOfDocument(document) + 2 * text.length,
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
    // graphql-js would make and keep a token for each comment, and counts none of them.
    return parse(text.replace(STRING_OR_COMMENT, '$1'), { maxTokens: MAX_DOCUMENT_TOKENS });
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
