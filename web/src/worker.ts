import start, { type Quod } from "quod:engine";
import type { FromWorker, ToWorker } from "./engine.ts";

let quod: Promise<Quod> | undefined;

const tell = (message: FromWorker) => { postMessage(message); };

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  quod ??= start({
    instantiateWasm: (imports, done) => { WebAssembly.instantiate(data.module, imports).then(done, reportError); },
  });
  quod.then((engine) => {
    tell({ reply: engine.respond(data.request, data.input, (progress) => { tell({ progress }); }) });
  }).catch(reportError);
};
