// Times long solves in WebAssembly and in the native program, each as the least of three runs.
import { native, solve } from "./engines.ts";

const made = (words: string) => native(["gen", "--seed=1", ...words.split(" ")]).stdout;
const work: [string, string, string, object][] = [
  ["blocks", "counting 7 tiles in a 4x4 box", "abcd\n....\n....\nef.g\n\nabcd\n....\n....\n....\n", { count: true }],
  ["blocks", "a 15-puzzle", "14 7 8 2\n13 11 10 4\n9 12 5 0\n3 6 1 15\n", { goal: "gap-first" }],
  ["snake", "a 600x600 maze", made("snake --size=600 --shape=maze"), {}],
  ["snake", "counting 11x11", made("snake --size=11 --shape=full"), { count: true }],
  ["sliding", "1000x1000", made("sliding --size=1000 --shape=scattered"), {}],
  ["company", "a million constraints", made("company --size=5000 --shape=late --set=m=1000000"), {}],
  ["rush", "300 boards", made("rush --size=max --datasets=300"), {}],
  ["automaton", "10,000 cells", made("automaton --size=10000 --shape=lonely --set=T=1000000000000000000 --set=M=999999990"), {}],
];

function seconds(run: () => unknown): number {
  return Math.min(...[1, 2, 3].map(() => {
    const start = performance.now();
    run();
    return (performance.now() - start) / 1000;
  }));
}

// The page keeps no tables between solves, so neither may the program.
process.env.XDG_CACHE_HOME = "/dev/null";
for (const [problem, name, input, options] of work) {
  const flags = Object.entries(options).map(([key, value]) => (value === true ? `--${key}` : `--${key}=${String(value)}`));
  const theirs = seconds(() => native(["solve", problem, ...flags], input));
  const ours = seconds(() => solve(problem, input, { options }));
  if (solve(problem, input, { options }).output !== native(["solve", problem, ...flags], input).stdout) throw new Error(`${name}: the answers differ`);
  console.log(`${problem}, ${name}: ${ours.toFixed(2)} s against ${theirs.toFixed(2)} s, ${(ours / theirs).toFixed(1)} times`);
}
