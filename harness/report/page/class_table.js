// The table of a class's submissions. It keeps its search, its order and the place on the page.
/* global element, make */
/* exported addressOfStudent, makeLink, remember, remembered, showTable */
"use strict";

/**
 * @typedef {{title: string, key: string, value: (student: Student) => string | number}} Column
 * @typedef {{search: string, column: string, ascending: boolean, scroll: number}} TableView
 */

const VIEW_KEY = `tiltcheck ${location.pathname}`;

/** @returns {TableView} */
function remembered() {
  const fresh = { search: "", column: "", ascending: true, scroll: 0 };
  try {
    return { ...fresh, ...JSON.parse(sessionStorage.getItem(VIEW_KEY) ?? "{}") };
  } catch {
    return fresh; // A browser may give a local file no storage.
  }
}

/** @param {Partial<TableView>} change */
function remember(change) {
  try {
    sessionStorage.setItem(VIEW_KEY, JSON.stringify({ ...remembered(), ...change }));
  } catch {
    // The table still works, and only starts afresh after a reload.
  }
}

/** @type {(student: Student) => string} */
const nameOf = (student) => student.name || student.submission;
/** @type {(student: Student) => string} */
const addressOfStudent = (student) => `#submission=${encodeURIComponent(student.submission)}`;

/** @param {Student} student */
function makeLink(student) {
  const link = make("a", "", nameOf(student));
  link.setAttribute("href", addressOfStudent(student));
  return link;
}

/**
 * @param {Student[]} students
 * @returns {Column[]}
 */
function columnsFor(students) {
  // The points come before the ID, so that a phone shows them beside the name.
  return [
    { title: "Submission", key: "name", value: nameOf },
    ...(students.some((s) => s.points !== null) ? [{ title: "Points", key: "points", value: (/** @type {Student} */ s) => s.points ?? -1 }] : []),
    { title: "Verdict", key: "verdict", value: (student) => student.verdict + (student.superseded ? " (not counted)" : "") },
    ...(students.some((s) => s.id) ? [{ title: "ID", key: "id", value: (/** @type {Student} */ s) => s.id }] : []),
    { title: "Faults", key: "faults", value: (student) => student.faults.join(", ") },
  ];
}

/**
 * @param {Column} column
 * @param {Student} student
 */
function cellOf({ key, value }, student) {
  if (key === "name") return makeLink(student);
  if (key !== "points") return String(value(student));
  return [student.points, student.maxPoints].filter((points) => points !== null).join(" of ");
}

/** @param {Student[]} students */
function showTable(students) {
  const columns = columnsFor(students);
  const collator = new Intl.Collator(undefined, { numeric: true });
  const rows = [...students]
    .sort((a, b) => collator.compare(a.submission, b.submission))
    .map((student) => ({ student, row: make("tr", student.verdict, ...columns.map((column) => make("td", column.key, cellOf(column, student)))) }));
  const headings = columns.map(({ title, key }) => make("th", key, make("button", "", title)));
  const search = element("#search", HTMLInputElement);
  const view = remembered();
  search.value = view.search;

  const show = () => {
    const sorted = [...rows];
    columns.forEach(({ key, value }, index) => {
      headings[index].removeAttribute("aria-sort");
      if (key !== view.column) return;
      headings[index].setAttribute("aria-sort", view.ascending ? "ascending" : "descending");
      sorted.sort((first, second) => {
        const [a, b] = (view.ascending ? [first, second] : [second, first]).map(({ student }) => value(student));
        return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(String(a), String(b));
      });
    });
    const wanted = search.value.trim().toLowerCase();
    for (const { student, row } of rows) {
      const texts = [student.submission, ...columns.map(({ value }) => value(student))];
      row.hidden = !texts.some((text) => String(text).toLowerCase().includes(wanted));
    }
    element("#students tbody", HTMLElement).replaceChildren(...sorted.map(({ row }) => row));
    element("#no-match", HTMLElement).hidden = rows.some(({ row }) => !row.hidden);
    remember({ search: search.value, column: view.column, ascending: view.ascending });
  };
  columns.forEach(({ key }, index) => {
    headings[index].addEventListener("click", () => {
      view.ascending = view.column !== key || !view.ascending;
      view.column = key;
      show();
    });
  });
  search.addEventListener("input", show);
  element("#students thead tr", HTMLElement).append(...headings);
  show();
}
