// The state, with undo. It is kept in the address and in the browser, so a reload brings it back.
import { linkOf } from "./link.ts";
import type { State } from "./puzzle.ts";
import { SavedGames, slotOf } from "./saved_games.ts";

/** Browsers refuse addresses of about two megabytes, so a larger input stays out of the link. */
const longestLink = 1_000_000;

export class History {
  readonly games = new SavedGames();
  private readonly past: State[] = [];
  private future: State[] = [];
  private hasBegun = false;
  private pendingWrite: ReturnType<typeof setTimeout> | undefined;

  /** `state` only stands in until the first one is set. */
  constructor(public state: State, private readonly onChange: () => void) {
    addEventListener("pagehide", () => { this.write(); });
  }

  get canUndo(): boolean { return this.past.length > 0; }
  get canRedo(): boolean { return this.future.length > 0; }

  /** With `joins`, it is undone together with the change before it. */
  set(state: State, joins = false): void {
    if (!joins && this.hasBegun) this.past.push(this.state);
    // A link or a paste may replace a game that is not on screen. Undo brings that back too.
    const hidden = this.hasBegun && slotOf(state) === slotOf(this.state) ? undefined : this.games.get(slotOf(state));
    if (hidden && hidden !== state && linkOf(hidden) !== linkOf(state)) this.past.push(hidden);
    this.hasBegun = true;
    this.future = [];
    this.show(state);
  }

  undo(): void { this.shift(this.past, this.future); }
  redo(): void { this.shift(this.future, this.past); }

  /** Returns false if the state is too large for a link. */
  write(): boolean {
    const link = linkOf(this.state);
    this.games.write();
    if (this.pendingWrite !== undefined) history.replaceState(null, "", link.length <= longestLink ? link : "#");
    clearTimeout(this.pendingWrite);
    this.pendingWrite = undefined;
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
    this.games.keep(state);
    // Browsers limit how often the address may change.
    this.pendingWrite ??= setTimeout(() => this.write(), 120);
    this.onChange();
  }
}
