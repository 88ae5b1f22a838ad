// Marking's entry: from a course site's download to scores, feedback and the gradebook.
export { isCode } from "./attempts.js";
export { readClass, studentAt } from "./download.js";
export { gradescopeResults, openFeedback } from "./feedback.js";
export { Gradebook } from "./gradebook.js";
export { type Mark, type MarkingRequest, markingRequest, markStudent, pointsOf } from "./mark.js";
export type { Student } from "./sites.js";
