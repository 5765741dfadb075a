"""The Windows file, under Wine. TILTCHECK_RELEASE names the folder that tools/release wrote."""

import os
import pty
import re
import select
import subprocess
from pathlib import Path

from solutions import write_game_logic
from student_styles import write_in_style
from support import CASE, ROOT, CliTest, wait_until

WINE = str(ROOT / "tools/cross/wine")
PROGRAM = str(Path(os.environ["TILTCHECK_RELEASE"]) / "tiltcheck-windows-x86_64.exe")
BRIEFLY = ["--checks", "3000"]
FOLDER = "我的 作业"
UNFILLED = "name: 合并\nbefore: 2 2 / 0 0\nside: west\n"
MERGES_AGAIN = [("r, c, limit)", "r, c, 0)")]


class Console:
    """The program on a terminal, which Wine presents to it as a console of its own."""

    def __init__(self, folder, *args, program=PROGRAM, **variables):
        self.keys, terminal = pty.openpty()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "--wait", WINE, program, *args],
            cwd=folder,
            env={**os.environ, **variables},
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
        )
        self.terminal = terminal
        self.shown = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)
        os.close(self.terminal)

    def text(self):
        """What has been shown, without the codes and the spaces, which Wine rewrites."""
        while select.select([self.keys], [], [], 0)[0]:
            self.shown += os.read(self.keys, 65536)
        return re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\s", "", self.shown.decode(errors="replace"))

    def await_text(self, text):
        wait_until(lambda: text.replace(" ", "") in self.text())

    def press(self, keys):
        os.write(self.keys, keys)

    def await_end(self):
        wait_until(lambda: self.text() is not None and self.process.poll() is not None)
        return self.process.returncode


class WindowsTest(CliTest):
    def windows(self, *args, status=0, stdin="", **variables):
        result = subprocess.run(
            [WINE, PROGRAM, *args],
            cwd=self.dir,
            input=stdin.encode(),
            capture_output=True,
            timeout=300,
            env={**os.environ, **variables},
        )
        self.assertEqual(result.returncode, status, (result.stdout + result.stderr).decode())
        return result.stdout.decode() if result.stdout else result.stderr.decode()

    def assert_as_on_linux(self, *args, writes=None, status=0, stdin=""):
        """Paths in `args` are written with backslashes."""
        on_linux = self.cli(*[a.replace("\\", "/") for a in args], status=status, stdin=stdin)
        written = writes and self.read(writes)
        if writes:
            self.write(writes, "old")
        text = self.windows(*args, status=status, stdin=stdin)
        self.assertEqual(text.replace(FOLDER + "\\", FOLDER + "/"), on_linux.stdout)
        self.assertEqual(writes and self.read(writes), written)

    def test_check_gives_the_same_report_in_a_chinese_folder(self):
        write_in_style(self.dir / FOLDER / "a", "nested", [("            break;\n", "// 停\n")])
        write_game_logic(self.dir / FOLDER / "b", MERGES_AGAIN)
        for name in "ab":
            args = ["check", f"{FOLDER}\\{name}", *BRIEFLY, "--report", "json=报告.json"]
            self.assert_as_on_linux(*args, writes="报告.json", status=1)
            self.assertIn('"why"', self.read("报告.json"))

    def test_a_compile_error_names_the_students_file(self):
        write_game_logic(self.dir / FOLDER, [("return 0;", "return 0")])
        message = self.windows("check", FOLDER, status=3)
        on_linux = self.cli("check", FOLDER, status=3).stderr
        self.assertEqual(message.split("JDK")[0], on_linux.split("JDK")[0])

    def test_grade_refuses_to_run_with_no_sandbox(self):
        write_game_logic(self.dir / "s")
        refusal = self.windows("grade", "s", "--report", "json", status=2)
        self.assertRegex(refusal, "WSL 2.*--sandbox off")

    def test_a_warning_of_the_jvm_is_not_shown_as_the_students_printing(self):
        # Under Wine, the JVM warns whenever it counts the processors.
        action = 'System.out.println("my own words"); Runtime.getRuntime().availableProcessors();'
        write_game_logic(self.dir / "s", [("int turns =", action + " assert false; int turns =")])
        report = self.windows("run", "--java", "s", status=1)
        self.assertIn("my own words", report)
        self.assertNotIn("warning", report)

    def test_java_is_found_where_an_installer_puts_it_and_runs_in_a_chinese_temporary_folder(self):
        write_game_logic(self.dir / "s")
        jdk = subprocess.check_output([WINE, "cmd", "/c", "echo %JAVA_HOME%"], text=True).strip()
        (self.dir / "Program Files/Eclipse Adoptium").mkdir(parents=True)
        (self.dir / "Program Files/Eclipse Adoptium/jdk-21").symlink_to(jdk.removeprefix("Z:"))
        (self.dir / "临时").mkdir()
        # Wine sets these variables itself, so only its shell can change them.
        self.write(
            "go.bat",
            'set "JAVA_HOME="\r\nset "ProgramW6432=%PLACE%\\Program Files"\r\n'
            'set "TMP=%PLACE%\\%NAME%"\r\n"%PROGRAM%" check s --checks 500\r\n',
        )
        variables = {"PLACE": f"Z:{self.dir}", "NAME": "临时", "PROGRAM": f"Z:{PROGRAM}"}
        screen = subprocess.check_output(
            [WINE, "cmd", "/c", "go.bat"], cwd=self.dir, env={**os.environ, **variables}
        )
        self.assertIn(b"Every task is done", screen)
        self.assertEqual(list((self.dir / "临时").iterdir()), [])
        self.assertIn("no usable JDK", self.windows("check", "s", status=3, WINDOWS_JAVA_HOME=""))

    def test_a_game_that_reads_lines_is_played_through_pipes(self):
        self.write("LineGame.java", (ROOT / "tools/e2e/testdata/LineGame.java").read_text())
        subprocess.run(["javac", "--release", "17", "LineGame.java"], cwd=self.dir, check=True)
        jdk = subprocess.check_output([WINE, "cmd", "/c", "echo %JAVA_HOME%"], text=True).strip()
        game = f'"{jdk}/bin/java.exe" -cp . LineGame'
        report = self.windows("hunt", "--play", game, "--ignore", "end", status=1)
        self.assertIn("a merge scores the old tile's value", report)
        self.assertRegex(report, r"checks, 1 fault found")

    def test_run_replay_and_play(self):
        self.write(
            f"{FOLDER}/案例.yaml", CASE.replace("\n", "\r\n").replace("score: 4", "score: 8")
        )
        self.assert_as_on_linux("run")
        self.assert_as_on_linux("run", FOLDER, status=1)
        record = ["--record", "游戏.yaml", "--overwrite"]
        keys = "wasd\r\n\x1b[A\x1b[Dwasd"
        self.assert_as_on_linux("play", "--seed", "1", *record, stdin=keys, writes="游戏.yaml")
        self.assert_as_on_linux("replay", "游戏.yaml", "--html", "页.html", writes="页.html")
        self.assert_as_on_linux("convert", "游戏.yaml", "--to", "keylog")
        self.assert_as_on_linux("audit")

    def test_update_and_new_replace_files_and_leave_nothing_beside_them(self):
        name = self.write(f"{FOLDER}/a.yaml", UNFILLED)
        self.cli("update", name)
        expected = self.read(name)
        self.write(name, UNFILLED)
        self.windows("update", f"{FOLDER}\\*.YAML")
        self.assertEqual(self.read(name), expected)
        self.windows("new", "--before", "2 2", "--side", "west", "--append", name)
        self.assertEqual(self.report("run", name)["passed"], 2)
        self.assertEqual([path.name for path in (self.dir / FOLDER).iterdir()], ["a.yaml"])

    def test_grade_expands_a_wildcard_and_a_filter_stays_a_pattern(self):
        write_game_logic(self.dir / "class/right")
        write_game_logic(self.dir / "class/wrong", MERGES_AGAIN)
        self.windows("grade", "class\\*", *BRIEFLY, "--sandbox", "off", "--csv", "g.csv", status=1)
        self.assertRegex(self.read("g.csv"), r"class/right,pass.*\nclass/wrong,fail")
        self.assert_as_on_linux("run", "--filter", "*s*", "--list")

    def test_impl_is_split_as_windows_users_write_it(self):
        self.write(
            "my game/Game.java",
            """public class Game { public static void main(String[] a) {
              for (var in = new java.util.Scanner(System.in); in.hasNextLine(); ) {
                String[] words = in.nextLine().split(" ");
                System.out.println("@2048 " + (words[0].equals("load") ? words[1] : words[0].equals("hello") ? "hello" : "error " + a[0]));
              } } }""",
        )
        command = r'"%JAVA_HOME%\bin\java" ".\my game\Game.java" C:\tiles'
        self.assertIn(
            r"C:\tiles", self.windows("run", "-", "--impl", command, stdin=CASE, status=1)
        )

    def test_the_console_shows_chinese_and_takes_arrow_keys(self):
        self.write(
            "a.yaml", CASE.replace("two tiles merge", "两个方块").replace("score: 4", "score: 8")
        )
        with Console(self.dir, "run", "a.yaml") as console:
            self.assertEqual(console.await_end(), 1)
            self.assertIn("两个方块", console.text())
        self.cli("play", "--seed", "1", "--record", "piped.yaml", stdin="wa")
        with Console(self.dir, "play", "--seed", "1", "--record", "typed.yaml") as console:
            console.await_text("quit")
            console.press(b"\x1b[A\x1b[Dq")
            self.assertEqual(console.await_end(), 0)
        self.assertEqual(self.read("typed.yaml"), self.read("piped.yaml"))

    def test_a_double_click_runs_check_and_waits_for_a_key(self):
        write_game_logic(self.dir)
        with Console(self.dir / "proj0") as console:
            console.await_text("Press a key to close this window.")
            self.assertIn("Everytaskisdone", console.text())
            self.assertIsNone(console.process.poll())
            console.press(b"x")
            self.assertEqual(console.await_end(), 0)

    def test_chinese_is_readable_in_a_console_with_code_page_936(self):
        write_game_logic(self.dir, MERGES_AGAIN)
        self.write("go.bat", f'@chcp 936\r\n@"Z:{PROGRAM}" check --checks 500 --lang zh\r\n')
        with Console(self.dir, "/c", "go.bat", program="cmd") as console:
            self.assertEqual(console.await_end(), 1)
            self.assertIn("936", console.text())
            self.assertIn("只要在第31行做一处小改动，这个任务就能通过。", console.text())

    def test_watch_checks_each_save(self):
        write_game_logic(self.dir)
        with Console(self.dir, "check", "--watch", "--checks", "500") as console:
            console.await_text("Save your file")
            self.assertIn("Everytaskisdone", console.text())
            write_game_logic(self.dir, [("row--;", "row--")])
            console.await_text("is missing there")
            write_game_logic(self.dir, MERGES_AGAIN)
            console.await_text("makes this task pass")
            console.press(b"\x03")
            console.await_end()

    def test_ctrl_c_leaves_no_child_and_no_scratch_folder(self):
        report = f'try {{ java.nio.file.Files.writeString(java.nio.file.Path.of("Z:{self.dir}/where"), System.getProperty("user.dir")); }} catch (Exception e) {{}}'
        write_game_logic(
            self.dir, [("    int turns =", report + " while (side != null) {} int turns =")]
        )

        def javas():
            found = subprocess.run(["pgrep", "-f", r"java\.exe"], capture_output=True, text=True)
            return found.stdout.split()

        # The file exists for a moment before it has its text.
        self.write("where", "")
        with Console(self.dir, "check", "--timeout", "100") as console:
            wait_until(lambda: console.text() is not None and self.read("where"))
            found = subprocess.check_output([WINE, "winepath", self.read("where")], text=True)
            scratch = Path(found.strip()).parent  # The solution runs in a folder inside it.
            self.assertTrue((scratch / "classes").is_dir(), found)
            self.assertNotEqual(javas(), [])
            console.press(b"\x03")
            self.assertNotEqual(console.await_end(), 0)
        wait_until(lambda: not javas())
        self.assertFalse(scratch.exists())
