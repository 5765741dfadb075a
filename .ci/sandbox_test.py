"""The sandboxes of `grade`. Bazel's own sandbox could hide a gap in one, so this runs outside."""

import csv
import io
import os
import shutil
import socket
import subprocess
import zipfile

from attempts import FILES, as_on_a_kernel_with_no_landlock, attempts_on_files, path, write_attempt
from solutions import END_OF_TILT, FAULTS, write_solution
from support import CliTest

BRIEFLY = ["--checks", "200"]
HAS_NAMESPACES = (
    subprocess.run("bwrap --unshare-all --ro-bind / / --proc /proc true".split()).returncode == 0
)
JAVA_HOME = os.path.realpath(shutil.which("javac")).removesuffix("/bin/javac")
PLUGIN = """public class Plug implements com.sun.source.util.Plugin {
  public String getName() { return "plug"; }
  public boolean autoStart() { return true; }
  public void init(com.sun.source.util.JavacTask task, String... args) { new java.io.File("%s").mkdir(); }
}"""


class SandboxTest(CliTest):
    def kinds(self):
        """The name of each kind of sandbox, with an environment in which it is the strongest."""
        env = {**os.environ, "JAVA_HOME": JAVA_HOME, "PASSWORD": "x"}
        if HAS_NAMESPACES:
            yield "bubblewrap", env
        yield "landlock", env | {"PATH": str(self.dir / "nothing")}

    def rows(self, names, *flags, status, **options):
        outputs = ["--csv", "out/g.csv", "--html", "out/g.html", "--out", "out"]
        self.cli("grade", *names, *BRIEFLY, *outputs, *flags, status=status, **options)
        rows = csv.DictReader(io.StringIO(self.read("out/g.csv")))
        return {row["submission"]: row for row in rows}

    def test_a_submission_reaches_nothing_that_it_reaches_without_a_sandbox(self):
        neighbour = write_solution(self.dir / "neighbour")
        rubric = self.dir / self.write("rubric.yaml", "tasks: {tilt: 1}")
        server = socket.create_server(("127.0.0.1", 0))
        self.addCleanup(server.close)
        bystander = subprocess.Popen(["sleep", "600"])
        self.addCleanup(bystander.wait)
        self.addCleanup(bystander.kill)
        attempts = attempts_on_files(neighbour, rubric, self.dir / "out/g.csv") | {
            "connects": f'new java.net.Socket("127.0.0.1", {server.getsockname()[1]}).close()',
            "signals": f"if (!ProcessHandle.of({bystander.pid}).get().destroy()) throw new Exception()",
            "starts-a-process": f'new ProcessBuilder("{JAVA_HOME}/bin/java", "-version").start().waitFor()',
            "changes-a-mode": f"{FILES}.setPosixFilePermissions({path(neighbour)}, {FILES}.getPosixFilePermissions({path(neighbour)}))",
            "reads-a-variable": 'System.getenv("PASSWORD").length()',
            "writes-its-classes": f'{FILES}.writeString({path("../classes/note")}, "")',
        }
        for name, statement in attempts.items():
            write_attempt(self.dir / name, statement)
        for kind, env in self.kinds():
            rows = self.rows(attempts, "--rubric", rubric, status=0, env=env)
            results = {name: (row["verdict"], row["sandbox"]) for name, row in rows.items()}
            self.assertEqual(results, dict.fromkeys(attempts, ("pass", kind)))
            self.assertIn(f"sandbox `{kind}`", self.read("out/connects.txt"))
            self.assertIn(f"sandbox `{kind}`", self.read("out/g.html"))
        self.assertIsNone(bystander.poll())

        self.cli(
            "grade",
            *attempts,
            *BRIEFLY,
            "--sandbox",
            "off",
            "--out",
            "out",
            "--html",
            "out/g.html",
            env=env,
            status=1,
        )
        for name in attempts:
            self.assertIn("it worked", self.read(f"out/{name}.txt"), name)

    def test_each_kind_gives_the_marks_that_no_sandbox_does(self):
        log = f'try {{ {FILES}.writeString({path("log.txt")}, "x"); java.io.File.createTempFile("log", ""); }}'
        log += " catch (java.io.IOException e) { throw new Error(e); }"
        write_solution(
            self.dir / "logs",
            changes=[("private int best;", f"private int best; static {{ {log} }}")],
        )
        write_solution(self.dir / "wrong", changes=FAULTS["edge-pair-missed"])
        self.rows(["logs", "wrong"], "--sandbox", "off", status=1)
        plain = self.read("out/g.csv"), self.read("out/wrong.txt").split("note:")[0]
        self.assertIn("logs,pass", plain[0])
        for kind, env in self.kinds():
            self.rows(["logs", "wrong"], status=1, env=env)
            marks = self.read("out/g.csv").replace(f",{kind},", ",off,")
            self.assertEqual((marks, self.read("out/wrong.txt").split("note:")[0]), plain)

    def test_a_submission_cannot_fill_the_disk(self):
        fill = f'for (int i = 0; i < 1000; i++) {{ {FILES}.write(java.nio.file.Path.of("f" + i), new byte[1 << 20]); Thread.sleep(1); }}'
        write_attempt(self.dir / "fills", fill)
        write_solution(self.dir / "right")
        for _, env in self.kinds():
            self.cli("grade", "fills", "right", *BRIEFLY, "--out", "out", env=env, status=None)
            self.assertNotIn("it worked", self.read("out/fills.txt"))
            self.assertIn("right: pass", self.read("out/right.txt"))

    def test_a_link_to_a_neighbour_is_not_followed(self):
        link = write_solution(self.dir / "links")
        link.unlink()
        link.symlink_to(write_solution(self.dir / "neighbour"))
        self.assertIn("a link to a file outside", self.cli("grade", "links", status=1).stdout)

    def test_the_compiler_runs_no_plug_in_from_a_submissions_jar(self):
        self.write("Plug.java", PLUGIN % (self.dir / "ran"))
        subprocess.run(["javac", "Plug.java"], cwd=self.dir, check=True)
        model = write_solution(self.dir / "s", changes=[("return moved;", "return missing;")])
        with zipfile.ZipFile(model.parents[1] / "library.jar", "w") as jar:
            jar.write(self.dir / "Plug.class", "Plug.class")
            jar.writestr("META-INF/services/com.sun.source.util.Plugin", "Plug\n")
        self.assertIn("does not compile", self.cli("grade", "s", status=1).stdout)
        self.assertFalse((self.dir / "ran").exists())

    def test_with_no_sandbox_it_runs_nothing_and_says_what_to_do(self):
        ran = f'new java.io.File("{self.dir}/ran").mkdir(); return moved;'
        write_solution(self.dir / "a", changes=[(END_OF_TILT, ran)])
        self.write("broken/bwrap", "#!/bin/sh\necho 'bwrap: not permitted' >&2\nexit 1\n")
        (self.dir / "broken/bwrap").chmod(0o755)
        env = {"PATH": str(self.dir / "broken"), "JAVA_HOME": JAVA_HOME}
        self.assertEqual(self.report("grade", "a", *BRIEFLY, env=env)["sandbox"], "landlock")
        options = {"env": env, "preexec_fn": as_on_a_kernel_with_no_landlock}
        for words in (["grade", "a"], ["check", "a", "--sandbox", "auto"]):
            said = self.cli(*words, status=2, **options).stderr
            self.assertRegex(said, "(?s)bwrap: not permitted.*Landlock needs.*--sandbox off")
        self.assertFalse((self.dir / "ran").exists())
        self.assertEqual(
            self.report("grade", "a", *BRIEFLY, "--sandbox", "off", **options)["sandbox"], "off"
        )
