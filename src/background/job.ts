/** A call to make in another process. Its arguments and result are copied, so they must be plain data. */
export interface Job<Result = unknown> {
  /** Under `src`, without its ending. */
  readonly module: string;
  readonly name: string;
  readonly args: readonly unknown[];
  /** How long it may take before its process is thought to be stuck. */
  readonly limitMs?: number;
  /** Never set: it carries the type. */
  readonly result?: Result;
}

export type ArgsOf<Call> = Call extends (...args: infer Args) => unknown ? Args : never;
export type ResultOf<Call> = Call extends (...args: never) => infer Result ? Awaited<Result> : never;

/** Makes jobs of a module's functions, without loading it in this process. */
export const jobsIn =
  <Module>(module: string) =>
  <Name extends keyof Module & string>(name: Name, ...args: ArgsOf<Module[Name]>): Job<ResultOf<Module[Name]>> => ({
    module,
    name,
    args,
  });

export type Outcome = { result: unknown } | { error: Error; isRefusal: boolean };
/** `bytes` is the memory that the process then holds. */
export type Reply = Outcome & { bytes: number };
