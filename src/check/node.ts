// The checker's second entry: what runs solutions as processes of this machine. The page must not load it.
export { temporaryFolder } from "./processes/build-folder.js";
export type { Confinement } from "./processes/sandbox.js";
export { whyNoSandbox } from "./processes/tools.js";
export { type CheckRequest, checkCommand, checkSaved, readSaved, trySet } from "./saved.js";
