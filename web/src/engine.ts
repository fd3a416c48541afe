// Calls quod in a worker. src/web/requests.cpp answers these requests.

/** Row and column, counted from 1. */
export type Place = [number, number];
export type Rows = string[][];
export type Options = Record<string, string | number | boolean>;

export interface Hint {
  kind: "forced" | "choice" | "mistake" | "move" | "solved" | "impossible";
  text: string;
  cell?: Place;
  number?: number;
  piece?: string;
  route?: string;
}

export interface Problem {
  slug: string;
  title: string;
  summary: string;
  isPuzzle: boolean;
}

/** What a visitor has done: a drawn path, numbers in cells, or steps such as "AR". */
export interface Progress {
  path: Place[];
  numbers: number[];
  steps: string[];
}

interface Commands {
  list: [object, { problems: Problem[] }];
  solve: [{ shown?: number; memory?: number }, { output: string; datasets: number; html?: string; svg?: string }];
  read: [object, { cells: Rows; goal?: Rows; target?: string; exit?: string; colour?: string }];
  play: [Progress & { hint?: boolean }, { fault?: string; mistake?: string; solved?: boolean; cells?: Rows; taken?: Place[]; hint?: Hint }];
  make: [{ seed: number; level: number; tiles: boolean }, { text: string }];
  sheet: [object, { svg: string }];
  booklet: [{ seed: number; level: number; rises: boolean; count: number }, { html: string }];
}

export type Reply<Name extends keyof Commands> = Commands[Name][1] & { warnings: string[] };

export interface Input {
  problem: string;
  options?: Options;
  text?: string;
}

export interface ToWorker {
  module: WebAssembly.Module;
  request: string;
  input: string;
}

export type FromWorker = { progress: string } | { reply: string };

/** quod's own message, and the line of the text that it blames. */
export class Refusal extends Error {
  constructor(message: string, readonly line?: number) {
    super(message);
  }
}

export class Cancelled extends Error {}

/** One worker, which takes its calls in turn. */
export class Engine {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private abandon: (() => void) | undefined;
  private generation = 0;
  onProgress: (status: string) => void = () => undefined;

  constructor(private readonly module: Promise<WebAssembly.Module>, private readonly script: string) {}

  async call<Name extends keyof Commands>(command: Name, input: Input, more: Commands[Name][0]): Promise<Reply<Name>> {
    const request = JSON.stringify({ command, problem: input.problem, options: input.options ?? {}, ...more });
    const generation = this.generation;
    const turn = this.queue.then(async () => {
      const module = await this.module;
      if (generation !== this.generation) throw new Cancelled();
      return this.send({ module, request, input: input.text ?? "" });
    });
    this.queue = turn.catch(() => undefined);
    const reply = JSON.parse(await turn) as Reply<Name> & { error?: string; line?: number };
    if (reply.error !== undefined) throw new Refusal(reply.error, reply.line);
    return reply;
  }

  /** Ends the call under way, and those that wait. */
  cancel(): void {
    this.generation++;
    this.abandon?.();
  }

  private send(message: ToWorker): Promise<string> {
    const worker = (this.worker ??= new Worker(this.script));
    return new Promise<string>((resolve, reject) => {
      const stop = (error: Error) => {
        worker.terminate();
        this.worker = undefined;
        reject(error);
      };
      this.abandon = () => { stop(new Cancelled()); };
      worker.onerror = (event) => {
        event.preventDefault();
        stop(new Refusal("quod ran out of memory. The puzzle is as you left it."));
      };
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if ("reply" in data) resolve(data.reply);
        else this.onProgress(data.progress);
      };
      worker.postMessage(message);
    }).finally(() => { this.abandon = undefined; });
  }
}
