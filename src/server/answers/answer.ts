import type { ExecutionResult } from 'graphql';
import { formatError } from '../errors';
import { MB } from '../limits/limits';
import type { Telemetry } from '../telemetry';

/** A result as JSON, with each form in which it has been sent, so that no form is made twice. */
export class Answer {
  readonly json: Buffer;
  readonly #forms = new Map<unknown, unknown>();

  /** `code` is that of its first error. */
  constructor(
    json: string,
    readonly code?: unknown,
  ) {
    this.json = Buffer.from(json);
  }

  static of(telemetry: Telemetry, { errors, data }: ExecutionResult): Answer {
    const formatted = errors?.map((error) => formatError(telemetry, error));
    return new Answer(
      JSON.stringify({ errors: formatted, data }),
      formatted?.[0]?.extensions?.code,
    );
  }

  /** A smaller answer would save less than a packet, and a larger would hold the thread too long. */
  get isWorthCompressing(): boolean {
    return this.json.length >= 1024 && this.json.length <= 2 * MB;
  }

  as<Form>(make: (answer: Answer) => Form): Form {
    if (!this.#forms.has(make)) this.#forms.set(make, make(this));
    return this.#forms.get(make) as Form;
  }

  between(opening: string, closing: string): Buffer {
    return Buffer.concat([Buffer.from(opening), this.json, Buffer.from(closing)]);
  }
}
