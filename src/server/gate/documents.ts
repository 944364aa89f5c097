import type { DocumentStore } from '@apollo/server';
import {
  type ASTVisitor,
  type DocumentNode,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type OperationDefinitionNode,
  parse,
  TokenKind,
  validate,
  type ValidationContext,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { schema } from '../../api/schema';
import { oneFor } from '../../one-for';
import { quote } from '../../quote';
import { withCode } from '../errors';
import { MAX_DOCUMENT_TOKENS } from '../limits';

export type Variables = Record<string, unknown> | null | undefined;

/** An operation as a client sends it. */
export interface TextRequest {
  readonly query: string;
  readonly operationName?: string | null;
  readonly variables?: Variables;
}

/** An operation of a valid document, with variables that fit it. */
export interface Operation {
  readonly document: DocumentNode;
  readonly definition: OperationDefinitionNode;
  /** As resolvers get them, with defaults filled in. */
  readonly values: Record<string, unknown>;
  /** As sent. */
  readonly variables: Variables;
}

/** On the safe side for a token with its nodes and their locations. A comment stays in the tree as a bare token. */
const BYTES_PER_TOKEN = 450;
const BYTES_PER_COMMENT = 120;

const parsed = new LRUCache<string, DocumentNode>({
  maxSize: 24 * 1024 * 1024,
  sizeCalculation: (document) => bytesHeldBy(document),
});
const valid = new WeakSet<DocumentNode>();

/** Apollo's own store does not count comments. It goes by hashes, and everything else by text. */
export const documentStore: DocumentStore = {
  get: (hash) => Promise.resolve(parsed.get(`hash ${hash}`)),
  set(hash, document) {
    const text = `text ${document.loc?.source.body}`;
    const tree = parsed.get(text) ?? document;
    parsed.set(`hash ${hash}`, tree).set(text, tree);
    return Promise.resolve();
  },
  delete: (hash) => Promise.resolve(parsed.delete(`hash ${hash}`)),
};

/** Roughly the memory that a parsed document keeps. */
export const bytesHeldBy = oneFor(({ loc }: DocumentNode): number => {
  let bytes = 2 * (loc?.source.body.length ?? 0);
  for (let token = loc?.startToken ?? null; token; token = token.next) {
    bytes += token.kind === TokenKind.COMMENT ? BYTES_PER_COMMENT : BYTES_PER_TOKEN;
  }
  return bytes;
});

/** A document may have a name written in it, which an erasure must not leave behind. */
export function forgetDocuments(): void {
  parsed.clear();
}

/** Undefined unless it has been parsed lately. */
export function knownDocument(query: string): DocumentNode | undefined {
  return parsed.get(`text ${query}`);
}

/** For sockets and event streams. Apollo parses the rest, with the same limit and code. */
export function parseDocument(query: string): DocumentNode {
  try {
    const document = knownDocument(query) ?? parse(query, { maxTokens: MAX_DOCUMENT_TOKENS });
    parsed.set(`text ${query}`, document);
    return document;
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, 'GRAPHQL_PARSE_FAILED') : error;
  }
}

/** Without parsing, which a caller who is over budget has no time left for. */
export function seemsSubscription({ query, operationName }: TextRequest): boolean {
  const openings = query.replace(/#.*/g, '').matchAll(/(?:^|\})[\s,]*subscription\b[\s,]*(\w*)/g);
  const names = [...openings].map(([, name]) => name);
  return operationName ? names.includes(operationName) : names.length > 0;
}

export function validateDocument(document: DocumentNode): GraphQLError[] {
  if (valid.has(document)) return [];
  const conditional = validate(schema, document, [unconditionalSubscriptionRule]);
  const errors = conditional.length > 0 ? conditional : validate(schema, document);
  if (errors.length === 0) valid.add(document);
  return errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
}

export function chooseOperation(
  document: DocumentNode,
  name: string | null | undefined,
): OperationDefinitionNode {
  const operation = getOperationAST(document, name);
  if (operation) return operation;
  throw new GraphQLError(
    name ? `There is no operation named ${quote(name)}.` : 'Name the operation to run.',
    { extensions: { code: 'OPERATION_RESOLUTION_FAILURE' } },
  );
}

/** The values as resolvers get them, with defaults filled in, or else what is wrong with them. */
export function coerceVariables(
  { variableDefinitions = [] }: OperationDefinitionNode,
  variables: Variables,
): ReturnType<typeof getVariableValues> {
  return getVariableValues(schema, variableDefinitions, variables ?? {}, { maxErrors: 10 });
}

/** graphql-js throws on these, in validation or later, as if the fault were ours. So this runs first. */
function unconditionalSubscriptionRule(context: ValidationContext): ASTVisitor {
  return {
    Directive(node) {
      if (context.getParentType() !== schema.getSubscriptionType()) return;
      const message = `A subscription's field cannot have @${node.name.value}.`;
      context.reportError(new GraphQLError(message, { nodes: node }));
    },
  };
}
