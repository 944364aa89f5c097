import {
  type ASTVisitor,
  type DocumentNode,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type OperationDefinitionNode,
  parse,
  validate,
  type ValidationContext,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { schema } from '../../api/schema';
import { quote } from '../../quote';
import type { Variables } from './cost';
import { withCode } from '../errors';
import { MAX_DOCUMENT_TOKENS } from '../limits';

const parsed = new LRUCache<string, DocumentNode>({ max: 200 });
const valid = new WeakSet<DocumentNode>();

/** For sockets. Apollo parses what comes over HTTP, with the same limit and code. */
export function parseDocument(query: string): DocumentNode {
  try {
    const document = parsed.get(query) ?? parse(query, { maxTokens: MAX_DOCUMENT_TOKENS });
    parsed.set(query, document);
    return document;
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, 'GRAPHQL_PARSE_FAILED') : error;
  }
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
