export { stepField } from "./field";
export { stepFolded, stepSeries } from "./folded";
export { inner, mix } from "./krylov";
export { multiply } from "./matrix";
export { slide } from "./slides";
