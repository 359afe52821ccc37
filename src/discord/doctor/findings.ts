import { Refusal } from '../../engine/refusal.js';
import { explain } from './remedies.js';

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  readonly detail: string;
}

export class Findings {
  readonly checks: Check[] = [];
  readonly untried: { name: string; why: string }[] = [];
  /** What could not be tidied away, a sentence each. */
  readonly left: string[] = [];

  /** Records a call, which describes its success or throws. A `Refusal` carries its own remedy. */
  async attempt(name: string, whenForbidden: string, call: () => Promise<string>): Promise<boolean> {
    const outcome = await call().then(
      (detail) => ({ ok: true, detail }),
      (error: Error) => ({
        ok: false,
        detail: error instanceof Refusal ? error.message : explain(error, whenForbidden),
      }),
    );
    this.checks.push({ name, ...outcome });
    return outcome.ok;
  }

  skip(name: string, why: string): void {
    this.untried.push({ name, why });
  }
}
