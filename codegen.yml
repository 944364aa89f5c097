# `npm run codegen` compiles the server first: the schema is whatever type-graphql builds.
schema: dist/api/schema.js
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
generates:
  schema/schema.graphql:
    plugins: [schema-ast]
  src/client/inputs.generated.ts:
    plugins: [typescript]
  # Each file of operations gets its types beside it.
  src/:
    documents: [src/**/*.graphql, test/support/*.graphql]
    preset: near-operation-file
    presetConfig: { baseTypesPath: client/inputs.generated.ts }
    plugins: [typescript-operations, typed-document-node]
