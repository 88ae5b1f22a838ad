// The course sites' downloads and gradebooks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { Gradebook, readClass } from "../../src/marking/index.js";
import { stage } from "../../src/marking/staging.js";
import { unzip } from "../../src/marking/zip.js";
import { knightwalk } from "../support/command.js";
import { folderOf, model, scratchFolder } from "../support/solutions.js";
import { CONFINED } from "../support/tools.js";

/** A zip file without compression. See sections 4.3.7, 4.3.12 and 4.3.16 of PKWARE's APPNOTE.TXT. */
function zipOf(files) {
  const numbers = (widths, values) =>
    Buffer.concat(values.map((value, i) => Buffer.from(Uint32Array.of(value).buffer, 0, Number(widths[i]))));
  const [entries, directory] = [[], []];
  for (const [path, content] of Object.entries(files)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const shared = numbers("2222244422", [20, 0, 0, 0, 33, crc32(bytes), bytes.length, bytes.length, name.length, 0]);
    directory.push(
      numbers("42", [0x02014b50, 20]),
      shared,
      numbers("22244", [0, 0, 0, 0, Buffer.concat(entries).length]),
      name,
    );
    entries.push(numbers("4", [0x04034b50]), shared, name, bytes);
  }
  const [body, list, count] = [Buffer.concat(entries), Buffer.concat(directory), Object.keys(files).length];
  return Buffer.concat([
    body,
    list,
    numbers("42222442", [0x06054b50, 0, 0, count, count, list.length, body.length, 0]),
  ]);
}

const RIGHT = model("forward.ts");
const WRONG = model("forward.ts", "h <= k", "h < k");
const escaped = (code) => code.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const ATTEMPT = "Week_3_ab_1_attempt_2026-11-0";

test.each([
  [
    "Canvas",
    {
      "onea_11_901_knight.py": "",
      "onea_11_905_knight-1.py": "",
      "twob_LATE_12_902_my_leaps.py": "",
      "threec_13_text.html": "",
      "LATE_anon_aB3xZ_906_a.py": "",
    },
    [
      "anon_aB3xZ anon_aB3xZ true a.py",
      "onea 11 false knight.py,knight-1.py",
      "threec 13 false text.html",
      "twob 12 true my_leaps.py",
    ],
  ],
  [
    "Moodle",
    {
      "Zoë O_Neil_21_assignsubmission_file_/src/a.py": "",
      "Zoë O_Neil_21_assignsubmission_onlinetext/onlinetext.html": "",
      "Li Wei_22_assignsubmission_file_my_b.py": "",
    },
    ["Li Wei 22 undefined my_b.py", `Zoë O_Neil 21 undefined ${join("src", "a.py")},onlinetext.html`],
  ],
  [
    "Blackboard",
    {
      [`${ATTEMPT}1-10-00-00_old.py`]: "",
      [`${ATTEMPT}2-09-00-00_new.py`]: "",
      [`${ATTEMPT}2-09-00-00.txt`]: "Name: Student One (ab_1)\r\nSubmission Field:\r\n<p>a</p>\r\nComments:\r\n",
    },
    ["Student One ab_1 undefined text.html,new.py"],
  ],
])("%s's download has one student a row, zipped or not", async (site, files, rows) => {
  const zipped = join(folderOf({ "download.zip": zipOf(files) }), "download.zip");
  for (const path of [folderOf(files), zipped]) {
    const read = await readClass(path, []);
    const described = read.students.map(
      ({ name, id, late, files }) => `${name} ${id} ${late} ${files.map((file) => file.name)}`,
    );
    expect([read.site, described]).toEqual([site, rows]);
  }
});

test("a student's zip is opened inside their own folder, and under its limits", async () => {
  const many = { "a.txt": "1", "b.txt": "2" };
  const folder = folderOf({ "a.zip": zipOf({ "../../up.py": "1", "/abs/x.py": "2" }), "b.zip": zipOf(many) });
  const first = await stage((await readClass(folder, [])).students[0]);
  expect([...first.origins.keys()]).toEqual(
    [join("abs", "x.py"), "up.py"].map((name) => join(first.root, "a.zip", name)),
  );
  const unpack = (files, bytes) => unzip(join(folder, "b.zip"), scratchFolder(), { files, bytes });
  await unpack(2, 2);
  await expect(unpack(1, 2)).rejects.toThrow(/b.zip cannot be unpacked: it is past the limit/);
  await expect(unpack(2, 1)).rejects.toThrow(/past the limit/);
});

test("names that only look like Canvas's stay one student each", async () => {
  for (const names of [
    ["ada_2026_1_a.py", "bo_2026_1_a.py"],
    ["week_3_1_ada.py", "week_3_1_bo.py"],
  ]) {
    const { site, students } = await readClass(folderOf(Object.fromEntries(names.map((name) => [name, ""]))), []);
    expect([site, students.length]).toEqual([undefined, 2]);
  }
});

test("Canvas's renamed files are found by imports, and typed code is told from the words around it", () => {
  const lines = RIGHT.split("\n").map((line) => `<p>${escaped(line).replaceAll("  ", "&nbsp; ")}</p>`);
  const folder = folderOf({
    "a_1_11_main-1.ts": `import { half } from "./half.js";\n${model("table.ts", "/ 8", "* half() / 4")}`,
    "a_1_12_half.ts": "export const half = () => 1;",
    "a_1_13_half-2.ts": "export const half = () => 0.5;",
    "b_2_21_task-1.ts": RIGHT,
    "b_2_22_task-2.ts": "console.log(1);",
    "c_3_text.html": `<h1>Knight: C</h1><div><p>Here it is, at last:</p>${lines.join("\n")}</div>`,
    "d_4_text.html": `<p>done (i think)</p><pre>${escaped(RIGHT)}</pre>`,
  });
  const { stdout } = knightwalk(["check", folder, "--by-student", "--max-n", "3", "--max-k", "2", ...CONFINED]);
  expect(stdout).toBe(["a", "b", "c", "d"].map((name) => `${name}  1.00  Right\n`).join(""));
});

test("a mark goes to no namesake by number, and a cell takes only one", () => {
  const sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Rou A,,10\nParticipant 2,B Two,,10\n";
  const file = join(folderOf({ "a.csv": sheet }), "a.csv");
  const students = [
    { name: "Group A", id: "1" },
    { name: "B Two", id: "2" },
  ];
  expect(new Gradebook(file, undefined, "Moodle", students).onlyInDownload).toEqual([students[0]]);
  expect(() => new Gradebook(file, undefined, "Moodle", [students[1], { ...students[1] }])).toThrow(/two submissions/);
});

test.each([
  [
    "Canvas",
    '\uFEFFStudent,ID,Quiz (5),Knight (7)\r\n,,,Manual Posting\r\n    Points Possible,,3,20.00\r\n"One, ""A""",1,2.50,«»\r\nTwo,2,,9\r\n',
    "Kni",
    "13",
  ],
  [
    "Moodle",
    'Identifier;"Full name";Grade;"Maximum Grade"\n"Participant 1";"A One";«»;10,00\n"Participant 2";Two;;10,00',
    undefined,
    "6,5",
  ],
  [
    "Blackboard",
    '"Last Name"\t"Username"\t"Knight [Total Pts: 50 Score] |9"\r\n"One"\t"1"\t«"Needs Grading"»\r\n"Two"\t"2"\t""\r\n',
    undefined,
    '"32.5"',
  ],
])("in %s's gradebook only the mark's cell changes", (site, sheet, column, mark) => {
  const encoding = site === "Blackboard" ? "utf16le" : "utf8";
  const bytesOf = (cell) =>
    Buffer.from((site === "Blackboard" ? "\uFEFF" : "") + sheet.replace(/«(.*)»/, cell), encoding);
  const students = [
    { name: "A One", id: "1" },
    { name: "Three", id: "3" },
  ];
  const gradebook = new Gradebook(join(folderOf({ "a.csv": bytesOf("$1") }), "a.csv"), column, site, students);
  expect(gradebook.filled(students.map((student) => ({ student, score: 0.65 })))).toEqual(bytesOf(mark));
  expect([gradebook.onlyInDownload, gradebook.onlyInSheet]).toEqual([[students[1]], ["Two (2)"]]);
});

test("an excused student stays excused", () => {
  const sheet = (mark) => `Student,ID,Knight (7)\nPoints Possible,,20\nOne,1,EX\nTwo,2,${mark}\n`;
  const students = ["1", "2"].map((id) => ({ name: id, id }));
  const gradebook = new Gradebook(join(folderOf({ "a.csv": sheet(9) }), "a.csv"), undefined, "Canvas", students);
  expect(`${gradebook.filled(students.map((student) => ({ student, score: 0 })))}`).toBe(sheet(0));
  expect(students.map((student) => gradebook.holds(student))).toEqual(["an excuse", "a mark"]);
});

test("a class goes from Moodle's zip to its filled worksheet, and to feedback that Moodle takes", () => {
  const sheet = (a, b, c) =>
    `Identifier,Full name,Grade,Maximum Grade\nParticipant 1,A One,${a},20\nParticipant 2,B Two,${b},20\nParticipant 3,C Three,${c},20\n`;
  const folder = folderOf({
    "sheet.csv": sheet("", "", ""),
    "class.zip": zipOf({
      "A One_1_assignsubmission_file/work.zip": zipOf({ "work/a.ts": WRONG }),
      "B Two_2_assignsubmission_onlinetext/onlinetext.html": `<pre>${escaped(RIGHT)}</pre>`,
    }),
  });
  const feedback = scratchFolder();
  const limits = ["--max-n", "8", "--max-k", "7", "--time-limit", "60", "--no-repair", ...CONFINED];
  expect(
    knightwalk([
      "check",
      join(folder, "class.zip"),
      "--gradebook",
      join(folder, "sheet.csv"),
      "--feedback",
      feedback,
      ...limits,
    ]),
  ).toMatchObject({
    stdout: sheet(2, 20, ""),
    stderr: expect.stringMatching(/Only in the gradebook.*C Three/),
  });
  expect(readdirSync(feedback)).toEqual(
    ["A One_1", "B Two_2"].map((start) => `${start}_assignsubmission_file_feedback.md`),
  );
  expect(readFileSync(join(feedback, readdirSync(feedback)[0]), "utf8")).toMatch(/^# A One\n/);
});
