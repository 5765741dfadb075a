"""The code and the table of words agree: on the keys, and on the values that fill their gaps."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The code makes these keys from an id. Unit tests say each of them.
MADE_FROM_AN_ID = re.compile(
    r"(edit|edition|fault|status|symptom|task)\..*|rule\.(error|crash|\w+-.*)|.*\.course"
)
# These are given to listed(), which fills their gaps.
JOINTS = {f"list.{name}" for name in "and comma lines or semicolon sentences then".split()}


def read_table(text):
    """Each key, with the names of its gaps."""
    entries = re.findall(r"(?m)^([\w.-]+) =(.*(?:\n .*)*)", text)
    table = {key: set(re.findall(r"\{(\w+)", sentence)) for key, sentence in entries}
    assert len(table) == len(entries), "a key is given twice"
    return table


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
        said = {"page." + key for keys in calls for key in keys if key}
        self.assertEqual(said, {key for key in self.table if key.startswith("page.")})

    def test_each_kind_of_mistake_is_noticed(self):
        table = read_table("a.one = {count} of\n  {all}\na.two = never said\n")
        code = 'void f() {\n  say("a.one", {{"count", 1}});\n  say("a.three");\n}\n'
        self.assertEqual(
            mistakes(table, {"f.cc": code}),
            ["f.cc: a.one needs ['all']", "f.cc: the table has no a.three", "nothing says a.two"],
        )
