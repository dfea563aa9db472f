import { inPage } from "./run.js";

onmessage = async ({ data }) => postMessage(await inPage(...data));
