// A course site's exported sheet. Only the cells of the marks change: every other byte is written back as it was read.
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { shown } from "../engine/index.js";
import { withFile } from "../files.js";
import type { Mark } from "./mark.js";
import type { Site, Student } from "./sites.js";

interface Cell {
  readonly text: string;
  /** Its place in the file, with its quotes. */
  readonly from: number;
  readonly to: number;
}
type Row = readonly Cell[];

/** A student's row. */
interface Entry {
  readonly id: string;
  readonly name: string;
  readonly cell: Cell | undefined;
  readonly maximum: string;
}

/** No library of CSV gives the places of the cells, which are needed here. */
function rowsIn(text: string): { rows: Row[]; separator: string } {
  const separator = /^\uFEFF?(?:"[^"]*"|[^,;\t\r\n])*([,;\t])/.exec(text)?.[1] ?? ",";
  const cell = new RegExp(`(?:^\uFEFF)?("(?:[^"]|"")*"|[^${separator}\\r\\n]*)(${separator}|\\r\\n?|\\n|$)`, "gy");
  const rows: Cell[][] = [[]];
  for (const { 0: whole, 1: written, 2: ending, index } of text.matchAll(cell)) {
    const to = index + whole.length - ending.length;
    const unquoted = written.replace(/^"(.*)"$/s, "$1").replaceAll('""', '"');
    rows[rows.length - 1].push({ text: unquoted.trim(), from: to - written.length, to });
    if (ending !== separator) rows.push([]);
  }
  return { rows, separator };
}

/** The assignment's column, among those that the pattern takes for assignments. Its first group is the title. */
function columnOf(headings: readonly string[], assignment: RegExp, wanted = ""): number {
  const titles = headings.map((heading) => assignment.exec(heading)?.[1].toLowerCase());
  const all = [...headings.keys()].filter((i) => titles[i] !== undefined);
  const named = all.filter((i) => titles[i] === wanted.toLowerCase());
  const fitting =
    named.length > 0 ? named : all.filter((i) => headings[i].toLowerCase().startsWith(wanted.toLowerCase()));
  if (fitting.length === 1) return fitting[0];
  const offered = (fitting.length > 0 ? fitting : all).map((i) => JSON.stringify(headings[i])).join(", ") || "none";
  throw new RangeError(
    `--column must name one assignment of the gradebook${wanted && `, and ${shown(wanted)} does not`}: it has ${offered}`,
  );
}

/** Where a site's sheet has each thing. */
interface Layout {
  readonly site: Site;
  /** Headings. A name may stand in several columns. */
  readonly id: string;
  readonly names: readonly string[];
  readonly column: number;
  /** Left out where each row has its own. */
  readonly maximum?: string;
}

function layoutOf(headings: readonly string[], rows: readonly Row[], wanted: string | undefined): Layout {
  // See mod/assign/feedback/offline/importgradeslib.php in Moodle.
  if (headings.includes("Identifier") && headings.includes("Grade"))
    return { site: "Moodle", id: "Identifier", names: ["Full name"], column: headings.indexOf("Grade") };
  // See lib/gradebook_importer.rb in canvas-lms.
  if (headings.includes("ID")) {
    const column = columnOf(headings, /^(.*) \(\d+\)$/s, wanted);
    const maximum = rows.find((row) => row[0]?.text === "Points Possible")?.[column]?.text;
    return { site: "Canvas", id: "ID", names: ["Student", "FirstName", "LastName"], column, maximum };
  }
  if (headings.includes("Username")) {
    // A column of totals has "up to" before its number.
    const column = columnOf(headings, /^(.*?) *\[Total Pts: *\d/s, wanted);
    const maximum = /\[Total Pts: *([\d.,]+)/.exec(headings[column])?.[1];
    return { site: "Blackboard", id: "Username", names: ["First Name", "Last Name"], column, maximum };
  }
  throw new RangeError(
    "the gradebook must be a site's exported sheet, with English headings: Canvas's has a column ID, Moodle's Identifier and Grade, and Blackboard's Username",
  );
}

function entriesIn([header, ...rows]: readonly Row[], wanted: string | undefined): { site: Site; entries: Entry[] } {
  const headings = header.map(({ text }) => text);
  const { site, id, names, column, maximum } = layoutOf(headings, rows, wanted);
  // Moodle has written both "Maximum Grade" and "Maximum grade".
  const textAt = (row: Row, heading: string): string =>
    row[headings.findIndex((one) => one.toLowerCase() === heading.toLowerCase())]?.text ?? "";
  const entries = rows.map((row) => ({
    id: textAt(row, id).replace(/^Participant\s*/, ""),
    name: names.flatMap((heading) => textAt(row, heading) || []).join(" "),
    cell: row[column],
    maximum: maximum ?? textAt(row, "Maximum grade"),
  }));
  return { site, entries: entries.filter((entry) => entry.id !== "") };
}

/** As 20, 20.00, 20,00 or 1,000.00. */
const hasDecimalComma = (text: string): boolean => /,\d{1,2}$/.test(text);
const numberIn = (text: string): number =>
  Number(hasDecimalComma(text) ? text.replaceAll(".", "").replace(",", ".") : text.replaceAll(",", ""));

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** An initial in common is not enough. */
function mayBeSame(name: string, other: string): boolean {
  const shared = wordsOf(name).filter((word) => wordsOf(other).includes(word));
  return shared.some(({ length }) => length > 1) || shared.length === wordsOf(name).length;
}

export class Gradebook {
  readonly onlyInDownload: readonly Student[];
  readonly onlyInSheet: readonly string[];
  private readonly text: string;
  private readonly encoding: BufferEncoding;
  private readonly separator: string;
  private readonly entries = new Map<Student, Entry>();

  /** The students of a plain folder are looked for by their names. */
  constructor(file: string, column: string | undefined, downloadSite: Site | undefined, students: readonly Student[]) {
    const bytes = withFile("read", file, () => readFileSync(file));
    // Latin-1 gives any bytes back as they were.
    this.encoding = isUtf8(bytes) ? "utf8" : "latin1";
    if (bytes[0] === 0xff && bytes[1] === 0xfe) this.encoding = "utf16le";
    this.text = bytes.toString(this.encoding);
    const { rows, separator } = rowsIn(this.text);
    this.separator = separator;
    const { site, entries } = entriesIn(rows, column);
    if (downloadSite && downloadSite !== site)
      throw new RangeError(`the download is ${downloadSite}'s, but the gradebook is ${site}'s`);

    for (const student of students) {
      const entry = entries.find(({ id }) => id.toLowerCase() === (student.id ?? student.name).toLowerCase());
      // Moodle numbers a group's submission by the group, and a student may happen to have the same number.
      const checksName = downloadSite === "Moodle" && this.encoding !== "latin1";
      if (!entry?.cell || (checksName && !mayBeSame(entry.name, student.name))) continue;
      if (!(numberIn(entry.maximum) > 0))
        throw new RangeError(
          `the assignment's maximum must be a number above 0; the gradebook has ${shown(entry.maximum)}`,
        );
      if ([...this.entries.values()].includes(entry))
        throw new RangeError(`two submissions belong to ${shown(entry.id)} in the gradebook: keep one`);
      this.entries.set(student, entry);
    }
    if (this.entries.size === 0)
      throw new RangeError(
        `no student of the download is in ${JSON.stringify(file)}: export the sheet of the same course and assignment`,
      );
    const matched = new Set(this.entries.values());
    this.onlyInDownload = students.filter((student) => !this.entries.has(student));
    this.onlyInSheet = entries.filter((entry) => !matched.has(entry)).map(({ name, id }) => `${name} (${id})`.trim());
  }

  nameOf(student: Student): string | undefined {
    return (this.encoding !== "latin1" && this.entries.get(student)?.name) || undefined;
  }

  /** What the student's cell holds so far. EX is Canvas's sign. */
  holds(student: Student): "a mark" | "an excuse" | undefined {
    const text = this.entries.get(student)?.cell?.text ?? "";
    if (text === "EX") return "an excuse";
    return /\d/.test(text) ? "a mark" : undefined;
  }

  /** A student who has no mark, or is excused, keeps their cell. */
  filled(marks: readonly Mark[]): Buffer {
    const changes = marks.flatMap(({ student, score }) => {
      const { cell, maximum = "" } = this.entries.get(student) ?? {};
      if (!cell || score === null || this.holds(student) === "an excuse") return [];
      const points = Math.round(100 * score * numberIn(maximum)) / 100;
      const plain = `${points}`.replace(".", hasDecimalComma(maximum) ? "," : ".");
      const isQuoted = this.text[cell.from] === '"' || plain.includes(this.separator);
      return { cell, written: isQuoted ? `"${plain}"` : plain };
    });
    let text = this.text;
    for (const { cell, written } of changes.sort((a, b) => b.cell.from - a.cell.from))
      text = text.slice(0, cell.from) + written + text.slice(cell.to);
    return Buffer.from(text, this.encoding);
  }
}
