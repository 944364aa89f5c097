# `npm run codegen` compiles the server first: the schema is whatever type-graphql builds.
schema: dist/api/schema.js
generates:
  schema/schema.graphql:
    plugins: [schema-ast]
  schema/documents.ts:
    documents: [schema/operations/*.graphql, schema/playground/*.graphql]
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      # Strings, so that the pages need no GraphQL parser.
      documentMode: string
      enumsAsTypes: true
      onlyOperationTypes: true
      disableDescriptions: true
      skipTypename: true
      useTypeImports: true
      strictScalars: true
      scalars: { Date: string, DateTimeISO: string }
