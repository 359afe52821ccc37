/** One direction of a slow link. Nothing overtakes, even when the delay is shortened meanwhile. */
export class DelayLine {
  private readonly waiting: { dueAt: number; deliver(): void }[] = [];

  constructor(private readonly link: { readonly latencyMs: number }) {}

  send(deliver: () => void): void {
    if (this.waiting.push({ dueAt: performance.now() + this.link.latencyMs, deliver }) === 1) this.drain();
  }

  cross(): Promise<void> {
    return new Promise((resolve) => this.send(resolve));
  }

  private drain(): void {
    for (let [next] = this.waiting; next; [next] = this.waiting) {
      const wait = next.dueAt - performance.now();
      if (wait > 0) {
        setTimeout(() => this.drain(), wait).unref();
        return;
      }
      next.deliver();
      this.waiting.shift();
    }
  }
}
