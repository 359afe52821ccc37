/** A check's answer: the value, or a reason that a player can act on. */
export type Checked<T> = { ok: true; value: T } | Refused;
export type Refused = { ok: false; reason: string };

export const accept = <T>(value: T): Checked<T> => ({ ok: true, value });
export const refuse = (reason: string): Refused => ({ ok: false, reason });

/** A user's mistake on its way to a front end, which shows the message as plain text and no stack. */
export class Refusal extends Error {
  constructor(message?: string, options?: ErrorOptions) {
    // A menu is built by trying orders, and capturing a stack is most of what a refused one costs.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(message, options);
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** A refusal that is costly to word, and so is worded only if someone reads it. */
export class LazyRefusal extends Refusal {
  private words: string | undefined;

  constructor(private readonly word: () => string) {
    super();
  }

  override get message(): string {
    // Looking for advice can meet a refusal of its own, which then is the better answer.
    const worded = this.words === undefined ? checked(this.word) : accept(this.words);
    this.words = worded.ok ? worded.value : worded.reason;
    return this.words;
  }
}

export function orThrow<T>(answer: Checked<T>): T {
  if (!answer.ok) throw new Refusal(answer.reason);
  return answer.value;
}

export function refuseIf(fault: string | false | undefined): void {
  if (fault) throw new Refusal(fault);
}

/** Turns a thrown refusal back into a value, and lets faults through. */
export function refusalOf(error: unknown): Refused {
  if (!(error instanceof Refusal)) throw error;
  return {
    ok: false,
    get reason() {
      return error.message;
    },
  };
}

/** Runs code that refuses by throwing. */
export function checked<T>(run: () => T): Checked<T> {
  try {
    return accept(run());
  } catch (error) {
    return refusalOf(error);
  }
}
