// The latest state of each kind and of each contest problem, kept in the browser between visits.
import { linkOf, stateOf } from "./link.ts";
import type { State } from "./puzzle.ts";

/** A kind of puzzle, or `contest/` and a problem. */
export const slotOf = (state: State) => (state.kind === "contest" ? `contest/${state.problem}` : state.kind);

/** A browser may refuse storage, or have it full. The games then last for this visit. */
function tolerantly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class SavedGames {
  private readonly states = new Map<string, State>();
  private readonly unwritten = new Set<string>();

  /** `slot` may also be a kind, or "last" for the state that was on screen. */
  get(slot: string): State | undefined {
    return this.states.get(slot) ?? tolerantly(() => stateOf(localStorage.getItem(`quod/${slot}`) ?? ""));
  }

  keep(state: State): void {
    for (const slot of [slotOf(state), state.kind, "last"]) {
      this.states.set(slot, state);
      this.unwritten.add(slot);
    }
  }

  /** Only what has changed, so that two windows keep each other's games. */
  write(): void {
    for (const [slot, state] of this.states) {
      if (!this.unwritten.delete(slot)) continue;
      tolerantly(() => {
        // If the new state does not fit, an old one must not come back in its place.
        localStorage.removeItem(`quod/${slot}`);
        localStorage.setItem(`quod/${slot}`, linkOf(state));
      });
    }
  }
}
