// Runs each trial in a worker thread.
import { once } from 'node:events';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';
import { openTrial } from '../trial.mjs';

async function open(trial) {
  // Some libraries print notices as they load.
  const worker = new Worker(new URL(import.meta.url), { workerData: trial, stdout: true, stderr: true });
  const reply = async () => (await once(worker, 'message'))[0];
  return {
    isAble: await reply(),
    takeTurn(turn) {
      worker.postMessage(turn);
      return reply();
    },
    close: () => worker.terminate(),
  };
}

export const startNode = () => ({ label: `Node ${process.versions.node}`, open, close() {} });

if (!isMainThread) {
  const takeTurn = openTrial(await import(`../contenders/${workerData.contender}.mjs`), workerData);
  parentPort.on('message', (turn) => parentPort.postMessage(takeTurn(turn)));
  parentPort.postMessage(takeTurn !== undefined);
}
