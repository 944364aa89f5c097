import type { ExecutionResult } from 'graphql';
import { formatResult } from '../errors';
import type { Telemetry } from '../telemetry';
import { isTooLarge, tooLarge } from './size';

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

  static of(telemetry: Telemetry, result: ExecutionResult): Answer {
    const whole = formatResult(telemetry, result);
    const formatted = isTooLarge(whole) ? formatResult(telemetry, tooLarge()) : whole;
    return new Answer(JSON.stringify(formatted), formatted.errors?.[0]?.extensions?.code);
  }

  as<Form>(make: (answer: Answer) => Form): Form {
    if (!this.#forms.has(make)) this.#forms.set(make, make(this));
    return this.#forms.get(make) as Form;
  }

  between(opening: string, closing: string): Buffer {
    return Buffer.concat([Buffer.from(opening), this.json, Buffer.from(closing)]);
  }
}

/** Below this, compressing saves less than a packet. */
export const COMPRESS_FROM_BYTES = 1024;
