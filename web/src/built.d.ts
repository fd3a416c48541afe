// What build.ts supplies.

declare module "quod:engine" {
  export interface Quod {
    respond(request: string, input: string, onProgress: (status: string) => void): string;
  }
  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<Quod>;
}

/** The worker's script. */
declare const WORKER: string;
/** By the problem's slug: its statement as HTML, and its example. */
declare const TEXTS: Record<string, { statement: string; example: string } | undefined>;
