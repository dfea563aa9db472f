// Runs one case, and gives the stack of its failure if it has one.

export async function inPage(file, name) {
  try {
    const { cases } = await import(`../cases/${file}`);
    // The debugger's own calls are exempt from the page's policy, so leave this one first.
    await new Promise((resolve) => setTimeout(resolve));
    await cases[name]();
    return null;
  } catch (error) {
    return error.stack ?? JSON.stringify(error);
  }
}

let worker;

export function inWorker(file, name) {
  worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage([file, name]);
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
  });
}
