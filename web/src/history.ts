// The state, with undo. It is kept in the address, so a reload or a copied link brings it back.
import { linkOf } from "./link.ts";
import type { State } from "./puzzle.ts";

/** Browsers refuse addresses of about two megabytes, so a larger input stays out of the link. */
const longestLink = 1_000_000;

export class History {
  private readonly past: State[] = [];
  private future: State[] = [];
  private pendingLink: ReturnType<typeof setTimeout> | undefined;

  constructor(public state: State, private readonly onChange: () => void) {
    addEventListener("pagehide", () => { this.writeLink(); });
  }

  get canUndo(): boolean { return this.past.length > 0; }
  get canRedo(): boolean { return this.future.length > 0; }

  /** With `joins`, it is undone together with the change before it. */
  set(state: State, joins = false): void {
    if (!joins) this.past.push(this.state);
    this.future = [];
    this.show(state);
  }

  undo(): void { this.shift(this.past, this.future); }
  redo(): void { this.shift(this.future, this.past); }

  /** Returns false if the state is too large for a link. */
  writeLink(): boolean {
    const link = linkOf(this.state);
    if (this.pendingLink !== undefined) history.replaceState(null, "", link.length <= longestLink ? link : "#");
    clearTimeout(this.pendingLink);
    this.pendingLink = undefined;
    return link.length <= longestLink;
  }

  private shift(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.show(state);
  }

  private show(state: State): void {
    this.state = state;
    // Browsers limit how often the address may change.
    this.pendingLink ??= setTimeout(() => this.writeLink(), 120);
    this.onChange();
  }
}
