export { stepField } from "./field";
export { stepFolded } from "./folded";
export { multiply } from "./matrix";
