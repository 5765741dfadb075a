"""The code and the table of words agree: on the keys, and on the values that fill their gaps."""

import re
import unicodedata
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The code makes these keys from an id. Unit tests say each of them.
MADE_FROM_AN_ID = re.compile(
    r"(edit|edition|fault|status|symptom|task)\..*|rule\.(error|crash|\w+-.*)|.*\.course"
)
# These are given to listed(), which fills their gaps.
JOINTS = {f"list.{name}" for name in "and comma lines or semicolon sentences then".split()} | {
    "count.with"
}
# Scripts read the line that these make.
NEVER_TRANSLATED = ["count.passed_and_failed", "count.skipped", "count.errors", "count.with"]


def read_entries(text):
    entries = re.findall(r"(?m)^([\w.-]+) =(.*(?:\n .*)*)", text)
    assert len(dict(entries)) == len(entries), "a key is given twice"
    return dict(entries)


def read_table(text):
    """Each key, with the names of its gaps."""
    return {key: set(re.findall(r"\{(\w+)", words)) for key, words in read_entries(text).items()}


def differences(table, english):
    problems = [f"it lacks {key}" for key in english if key not in table]
    problems += [f"{key} is one too many" for key in table if key not in english]
    return problems + [
        f"{key} must have the gaps {sorted(gaps)}"
        for key, gaps in english.items()
        if table.get(key, gaps) != gaps
    ]


def uses_in(code, sections):
    """Each key that the code names, with the values that it names before its function ends."""
    code = re.sub(r"(?m)^\s*(//|#include).*", "", code)
    for found in re.finditer(rf'"((?:{"|".join(sections)})\.[\w.-]+)"', code):
        if not found[1].endswith((".html", ".js", ".css", ".exe")):
            function = re.split(r"\n\}", code[code.rfind("\n\n", 0, found.start()) + 1 :])[0]
            yield found[1], set(re.findall(r'\{"(\w+)",', function))


def mistakes(table, sources):
    sections = {key.split(".")[0] for key in table}
    problems, used = [], set()
    for path, code in sources.items():
        for key, values in uses_in(code, sections):
            used.add(key)
            if key not in table:
                problems.append(f"{path}: the table has no {key}")
            elif key not in JOINTS and not table[key] <= values:
                problems.append(f"{path}: {key} needs {sorted(table[key] - values)}")
    unused = [key for key in table if key not in used and not MADE_FROM_AN_ID.fullmatch(key)]
    return problems + [f"nothing says {key}" for key in unused if not key.startswith("page.")]


class WordsTest(unittest.TestCase):
    maxDiff = None
    table = read_table((ROOT / "harness/words/english.txt").read_text())

    def test_the_code_and_the_table_agree(self):
        paths = [*ROOT.glob("harness/**/*.cc"), *ROOT.glob("harness/**/*.h")]
        sources = {path: path.read_text() for path in paths if not path.stem.endswith("_test")}
        self.assertEqual(mistakes(self.table, sources), [])

    def test_the_pages_and_the_table_agree(self):
        code = "".join(path.read_text() for path in ROOT.glob("harness/report/page/*.js"))
        calls = re.findall(r'say\((?:[^"()]*\? "(\w+)" : )?"(\w+)"', code)
        for path in ROOT.glob("harness/report/page/*.html"):
            calls.append(re.findall(r"\{\{(\w+)\}\}", path.read_text()))
        said = {"page." + key for keys in calls for key in keys if key}
        self.assertEqual(said, {key for key in self.table if key.startswith("page.")})

    def test_every_language_has_the_same_keys_and_gaps(self):
        english = read_entries((ROOT / "harness/words/english.txt").read_text())
        for path in ROOT.glob("harness/words/*.txt"):
            with self.subTest(path.name):
                self.assertEqual(differences(read_table(path.read_text()), self.table), [])
                entries = read_entries(path.read_text())
                for key in NEVER_TRANSLATED:
                    self.assertEqual(entries[key], english[key])

    def test_each_difference_between_tables_is_noticed(self):
        self.assertEqual(
            differences(read_table("a.b = {y}\na.d = 1\n"), read_table("a.b = {x}\na.c = 1\n")),
            ["it lacks a.c", "a.d is one too many", "a.b must have the gaps ['x']"],
        )

    def test_chinese_suits_a_console_with_code_page_936(self):
        for key, words in read_entries((ROOT / "harness/words/chinese.txt").read_text()).items():
            if not key.startswith("page."):
                words.encode("gbk")
                widths = set(map(unicodedata.east_asian_width, words))
                self.assertLessEqual(widths, {"Na", "W", "F"}, key)

    def test_each_kind_of_mistake_is_noticed(self):
        table = read_table("a.one = {count} of\n  {all}\na.two = never said\n")
        code = 'void f() {\n  say("a.one", {{"count", 1}});\n  say("a.three");\n}\n'
        self.assertEqual(
            mistakes(table, {"f.cc": code}),
            ["f.cc: a.one needs ['all']", "f.cc: the table has no a.three", "nothing says a.two"],
        )
