"""Follows each page of the manual in a folder of its own, with only the installed program.

The commands of a `console` block are run, and their output is compared. A line of `...` stands for
any lines. A comment on the line before a block can say more:

    <!-- exit: 1 0 -->     The exit status of each command. Without this, each must be 0.
    <!-- file: NAME -->    Save the block as NAME.
    <!-- edit: NAME -->    Apply the block, which is a diff, to NAME.
"""

import os
import re
import subprocess
import unittest

import manual_project
from solutions import FAULTS, write_solution
from support import BINARY, ROOT, CliTest, replaced

BLOCK = re.compile(r"(?:<!-- (\w+): ([^\n]+) -->\n)?```(\w*)\n(.*?)```", re.S)
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
ROSTER = """\
submission_1: {submitters: [{name: Student A}]}
submission_2: {submitters: [{name: Student B}]}
"""


def pattern_of(expected):
    lines = expected.splitlines()
    return "".join(
        r"(.*\n)*" if line == "..." else re.escape(line.rstrip()) + r" *\n" for line in lines
    )


def sides_of(diff):
    """The text before and after the change."""
    lines = diff.splitlines(keepends=True)
    return tuple(
        "".join(line[1:] or "\n" for line in lines if not line.startswith(other)) for other in "+-"
    )


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text()))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z-]+", text))


class ManualTest(CliTest):
    def prepare(self, page, folder):
        if page.name != "grading.md":
            for name, text in manual_project.FILES.items():
                self.write(folder / name, text)
            return
        write_solution(folder)
        for number, changes in enumerate([[], FAULTS["edge-pair-missed"]], 1):
            model = write_solution(self.dir / "other", changes=changes)
            self.write(folder / f"export/submission_{number}/Model.java", model.read_text())
        self.write(folder / "export/submission_metadata.yml", ROSTER)

    def run_block(self, text, statuses, folder):
        env = {**os.environ, "PATH": os.path.dirname(BINARY) + os.pathsep + os.environ["PATH"]}
        env["TILTCHECK_LANG"] = "zh" if folder.parent.name == "zh" else "en"
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        entries = re.split(r"^\$ ", text, flags=re.M)[1:]
        for entry, status in zip(entries, statuses or [0] * len(entries), strict=True):
            command, _, expected = entry.partition("\n")
            result = subprocess.run(command, shell=True, cwd=folder, env=env, **streams)
            shown = f"{command}\n{result.stdout}"
            self.assertTrue(re.fullmatch(pattern_of(expected), result.stdout), shown)
            self.assertEqual(result.returncode, int(status), shown)
        return len(entries)

    def follow(self, page):
        folder = self.dir / page.relative_to(ROOT).with_suffix("")
        self.prepare(page, folder)
        commands = 0
        for order, argument, language, text in BLOCK.findall(page.read_text()):
            self.assertIn(order, ["", "exit", "file", "edit"])
            if order == "file":
                self.write(folder / argument, text)
            elif order == "edit":
                path = folder / argument
                path.write_text(replaced(path.read_text(), sides_of(text)))
            elif language == "console":
                commands += self.run_block(text, argument.split(), folder)
        return commands

    def test_commands_do_what_the_manual_shows(self):
        commands = {}
        for page in PAGES:
            name = str(page.relative_to(ROOT)).removeprefix("docs/")
            with self.subTest(name):
                commands[name] = self.follow(page)
        for name in [
            "README.md",
            "walkthrough.md",
            "authoring.md",
            "zh/README.md",
            "zh/walkthrough.md",
        ]:
            self.assertGreaterEqual(commands[name], 3)

    def test_the_manual_is_short(self):
        english = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
        self.assertLessEqual(sum(len(page.read_text().split()) for page in english), 24000)

    def test_each_command_has_a_section_with_exactly_its_flags(self):
        parts = re.split(r"(?m)^## (.*)\n", (ROOT / "docs/commands.md").read_text())
        sections = dict(zip(parts[1::2], parts[2::2], strict=True))
        listing = (
            self.cli("--help").stdout.upper().split("FOR STUDENTS:")[1].split("TO TEST YOUR")[0]
        )
        commands = re.findall(r"(?m)^  (\w+)  ", listing.lower())
        self.assertIn("check", commands)
        for command in commands:
            with self.subTest(command):
                declared = re.findall(
                    r"(?m)^ {2,10}(--[a-z-]+)", self.cli(command, "--help").stdout
                )
                # A flag is explained in a row, in the first line, or among the shared flags.
                section = sections[command]
                own = re.findall(r"(?m)^\| `(--[a-z-]+)|`tiltcheck \w+ (--[a-z-]+)", section)
                shared = flags_in(section.partition("(#shared-flags):")[2].split("\n\n")[0])
                self.assertLessEqual(shared, flags_in(sections["Shared flags"]))
                documented = {"".join(groups) for groups in own} | shared
                self.assertEqual(documented, set(declared) - {"--color", "--lang"})

    def test_every_link_to_a_page_leads_somewhere(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\(([\w/.-]*\.md|)(?:#([^)]*))?\)", page.read_text()):
                with self.subTest(f"{page.name}: {name}#{anchor}"):
                    target = page.parent / name if name else page
                    self.assertIn(anchor, anchors_of(target) | {""})


if __name__ == "__main__":
    unittest.main()
