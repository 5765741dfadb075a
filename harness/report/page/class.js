// The page of `grade --html`: statistics, a table, and each submission's report.
/* global addressOfStudent, drawFigures, element, fillList, make, makeLink, remember, remembered, setText, showReport, showTable */
"use strict";

/**
 * @typedef {object} Student
 * @property {string} submission
 * @property {string} name
 * @property {string} id
 * @property {boolean} superseded Each of its students has a later submission.
 * @property {"pass" | "fail" | "error"} verdict
 * @property {number | null} points
 * @property {number | null} maxPoints
 * @property {string[]} faults As the CSV has them.
 * @property {FaultReport} report
 *
 * @typedef {{students: Student[], taskOrder: string[], warnings: string[], notes: string[]}} ClassData
 */

/** With more different results than this, the spread shows ranges. */
const MOST_BARS = 12;
const RANGES = 10;
const MOST_FAULTS_SHOWN = 6;

/** @type {ClassData} */
const classData = JSON.parse(element("#data", HTMLScriptElement).text);
/** Those that the figures count. */
const everyone = classData.students.filter((student) => !student.superseded);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
/** @type {(value: number) => string} */
const rounded = (value) => String(Number(value.toFixed(3)));

/**
 * @param {string} label
 * @param {number} share From 0 to 1.
 * @param {string} amount
 */
function makeBar(label, share, amount) {
  const filled = make("span", "");
  filled.style.width = `${100 * share}%`;
  return make("li", "", make("span", "", label), make("span", "bar", filled), make("span", "amount", amount));
}

/** @param {number[]} points Sorted. */
function showSpread(points) {
  const values = [...new Set(points)];
  let bars = values.map((value) => ({ label: rounded(value), count: points.filter((p) => p === value).length }));
  if (values.length > MOST_BARS) {
    const most = values[values.length - 1];
    bars = Array.from({ length: RANGES }, (_, index) => {
      const [from, to] = [index, index + 1].map((step) => Number(rounded((most * step) / RANGES)));
      const isLast = index === RANGES - 1;
      const count = points.filter((p) => p >= from && (p < to || isLast)).length;
      return { label: `${from} to ${isLast ? "" : "under "}${to}`, count };
    });
  }
  const tallest = Math.max(...bars.map((bar) => bar.count));
  fillList("#spread", bars.reverse().map(({ label, count }) => makeBar(label, count / tallest, counted(count, "submission"))));
}

/** @param {number[]} points Sorted. */
function showSummary(points) {
  const [passed, failed, errors] = ["pass", "fail", "error"].map((verdict) => everyone.filter((s) => s.verdict === verdict).length);
  setText("#class-size", counted(everyone.length, "submission"));
  let summary = `${passed} passed, ${failed} failed, and ${errors} could not be tested in full.`;
  if (points.length > 0) {
    const median = (points[(points.length - 1) >> 1] + points[points.length >> 1]) / 2;
    const mean = points.reduce((sum, value) => sum + value) / points.length;
    summary += ` The median is ${rounded(median)} points, and the mean is ${mean.toFixed(1)}.`;
  }
  const earlier = classData.students.length - everyone.length;
  if (earlier > 0) summary += ` ${counted(earlier, "earlier submission")} of students who submitted again ${earlier === 1 ? "is" : "are"} not counted.`;
  setText("#class-summary", summary);
  fillList("#class-warnings", classData.warnings.map((warning) => make("li", "", warning)));
  for (const card of document.querySelectorAll(".of-points")) card.toggleAttribute("hidden", points.length === 0);
}

/** Each rate is among the submissions that were tested for that task. */
function showRates() {
  const results = everyone.flatMap((student) => student.report.tasks);
  // The staff's own tasks come last.
  const bars = [...new Set([...classData.taskOrder, ...results.map((task) => task.id)])].flatMap((id) => {
    const tested = results.filter((task) => task.id === id);
    if (tested.length === 0) return [];
    const done = tested.filter((task) => task.status === "done").length;
    const title = [...new Set(tested.map((task) => task.title))].join(", or ");
    return [makeBar(title, done / tested.length, `${done} of ${tested.length} (${Math.floor((100 * done) / tested.length)}%)`)];
  });
  fillList("#rates", bars);
}

function showCommonFaults() {
  /** @type {Map<string, {owners: Set<Student>, example: Fault}>} */
  const groups = new Map();
  for (const student of everyone) {
    for (const name of student.faults) {
      // A submission that could not be tested has an error in place of a fault.
      const fault = student.report.faults.find((one) => one.name === name) ?? { name, title: name, summary: student.report.errors.join("\n") };
      const group = groups.get(name) ?? { owners: new Set(), example: fault };
      groups.set(name, group);
      group.owners.add(student);
    }
  }
  const list = element("#common ol", HTMLElement);
  element("#common", HTMLElement).hidden = groups.size === 0;
  const commonest = [...groups].sort(([, a], [, b]) => b.owners.size - a.owners.size).slice(0, MOST_FAULTS_SHOWN);
  for (const [name, { owners, example }] of commonest) {
    const [first] = owners;
    const figures = document.importNode(element(".figures", HTMLElement, element("#fault", HTMLTemplateElement).content), true);
    const words = make(
      "div",
      "",
      make("h3", "", `${name}: ${counted(owners.size, "submission")}`),
      make("p", "aside", "An example, from ", makeLink(first), ":"),
      make("p", "", [example.summary, example.leadIn, example.cause].filter(Boolean).join("\n")),
    );
    list.append(make("li", "", words, figures));
    drawFigures(figures, example);
  }
}

/** Shows the submission that the address names, or else the class. */
function showAddressed() {
  const student = classData.students.find((candidate) => addressOfStudent(candidate) === location.hash);
  const overview = element("#class", HTMLElement);
  const { scroll } = remembered();
  overview.hidden = student !== undefined;
  for (const part of ["#student", "#report"]) element(part, HTMLElement).hidden = student === undefined;
  if (student) {
    setText("#student b", [student.name, student.id, student.submission].filter(Boolean).join(" · "));
    showReport(student.report);
  } else {
    document.title = `tiltcheck: ${counted(everyone.length, "submission")}`;
    dispatchEvent(new Event("resize")); // The window may have changed while these boards were hidden.
  }
  scrollTo(0, student ? 0 : scroll);
}

const sortedPoints = everyone.flatMap((student) => student.points ?? []).sort((a, b) => a - b);
showSummary(sortedPoints);
showSpread(sortedPoints);
showRates();
showCommonFaults();
showTable(classData.students);
fillList("#class-notes", classData.notes.map((note) => make("li", "", note)));
history.scrollRestoration = "manual";
showAddressed();
addEventListener("hashchange", showAddressed);
addEventListener("scroll", () => {
  if (!element("#class", HTMLElement).hidden && !location.hash.startsWith("#submission=")) remember({ scroll: scrollY });
});
