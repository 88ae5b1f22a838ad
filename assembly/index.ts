export { stepField } from "./field";
export { stepFolded, stepSeries } from "./folded";
export { describeMove, dot, largest, recur } from "./krylov";
export { stepListed } from "./listed";
export { multiply } from "./matrix";
export { slide } from "./slides";
