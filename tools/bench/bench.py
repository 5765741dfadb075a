"""Measures each speed target beside its baseline.

Arguments choose among: tilt run replay printed play growth java grade. If STATIC_TILTCHECK names
the Linux file of a release, `run` compares that with the usual build too.
"""

import json
import os
import random
import re
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import IO, NamedTuple

TILTCHECK = os.environ["TILTCHECK"]
os.environ["TILTCHECK_LANG"] = "en"  # Some parts read its output.
HERE = Path(__file__).absolute().parent
JUNIT_JARS = ["/usr/share/java/junit4.jar", "/usr/share/java/hamcrest.jar"]


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def run_once(command: Sequence[str], exit_status: int) -> Cost:
    start = time.perf_counter()
    errors = None if exit_status == 0 else subprocess.DEVNULL
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != exit_status:
        sys.exit(f"{command} exited with status {process.returncode}, not {exit_status}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024)


def measure(*commands: Sequence[str], rounds: int = 5, exit_status: int = 0) -> list[Cost]:
    """The median cost of each command. They take turns, so that noise falls on all alike."""
    runs = [[run_once(command, exit_status) for command in commands] for _ in range(rounds)]
    return [
        Cost(statistics.median(c.seconds for c in costs), max(c.mebibytes for c in costs))
        for costs in zip(*runs, strict=True)
    ]


def show(work: str, figure: float, unit: str, bound: str, target: float, detail: str = "") -> None:
    met = figure >= target if bound == ">=" else figure <= target
    verdict = "ok" if met else "MISSED"
    print(f"{work:46}{figure:7.2f}{unit:5}{bound} {target:<5g}{verdict:7}{detail}", flush=True)


def show_time(work: str, cost: Cost, baseline: Cost, most: float) -> None:
    detail = f"{cost.seconds:.3f} s against {baseline.seconds:.3f} s"
    show(f"{work}, time", cost.seconds / baseline.seconds, "x", "<=", most, detail)


def show_speed(work: str, cost: Cost, baseline: Cost, least: float) -> None:
    detail = f"{cost.seconds:.3f} s against {baseline.seconds:.3f} s"
    show(f"{work}, speed", baseline.seconds / cost.seconds, "x", ">=", least, detail)


def tiltcheck(*args: str, keys: str = "") -> str:
    done = subprocess.run(
        [TILTCHECK, *args], input=keys, capture_output=True, text=True, check=True
    )
    return done.stdout


def write(name: str, parts: Iterable[str]) -> None:
    Path(name).parent.mkdir(exist_ok=True)
    with open(name, "w") as file:
        file.writelines(parts)


def make_cases(count: int) -> list[str]:
    """Canonical 4x4 cases, without their `---`."""
    rng = random.Random(1)
    text = ""
    for number in range(count):
        rows = "".join(f"  - {rng.choices([0, 0, 0, 2, 2, 4, 8, 64], k=4)}\n" for _ in range(4))
        side = rng.choice(["north", "east", "south", "west"])
        text += f"---\nname: case {number}\nbefore:\n{rows}side: {side}\n"
    return tiltcheck("update", "-", keys=text).split("---\n")[1:]


def bench_tilt() -> None:
    flags = ["--benchmark_format=json", "--benchmark_repetitions=5"]
    results = json.loads(subprocess.check_output([HERE / "tilt_bench", *flags]))["benchmarks"]
    nanoseconds = {result["name"]: result["cpu_time"] for result in results}
    for kind, target in [("independent", 7), ("chained", 3)]:
        plain, engine = (nanoseconds[f"{kind}/{name}_median"] for name in ("plain", "engine"))
        detail = f"{engine:.1f} ns against {plain:.1f} ns"
        show(f"4x4 tilt, {kind}, speed", plain / engine, "x", ">=", target, detail)


def bench_run() -> None:
    cases = make_cases(2000)
    documents = ["---\n" + case for case in cases]
    items = ["- " + case.replace("\n", "\n  ")[:-2] for case in cases]
    one_line = [
        re.sub(r"\n(?=\w)", ", ", re.sub(r"((?:\n  - .*)+)", flow_rows, c)).strip() for c in cases
    ]
    objects = [
        "{" + re.sub(r"(case \d+|\b(?!true|false)[a-z]+)", r'"\1"', line) + "}" for line in one_line
    ]
    for size, copies in [("small", 10), ("large", 100)]:
        write(f"{size}-documents.yaml", documents * copies)
        write(f"{size}-list.yaml", items * copies)
        rest = (",\n" + text for text in (objects * copies)[1:])
        write(
            f"{size}-json.yaml",
            (part for parts in (["[", objects[0]], rest, ["]\n"]) for part in parts),
        )
    for number in range(200):
        write(f"files/{number}.yaml", documents[number % 20 * 100 :][:100])

    def run(path: str, jobs: int) -> list[str]:
        return [TILTCHECK, "run", path, "--jobs", str(jobs)]

    ours, bare = measure(
        run("small-documents.yaml", 1),
        [str(HERE / "bare_parser"), "small-documents.yaml"],
        rounds=9,
    )
    show_time("run of 20,000 cases against yaml-cpp", ours, bare, 1.25)
    for path, shape in [("small-documents.yaml", "one file"), ("files", "200 files")]:
        two, one = measure(run(path, 2), run(path, 1), rounds=9)
        show_speed(f"two jobs against one, {shape}", two, one, 1.5)
    for shape, most in [("documents", 64), ("list", 128), ("json", 128)]:
        large, small = measure(
            run(f"large-{shape}.yaml", 2), run(f"small-{shape}.yaml", 2), rounds=5
        )
        show_time(f"200,000 against 20,000 cases, {shape}", large, small, 11)
        show(f"200,000 cases, {shape}, memory", large.mebibytes, " MiB", "<=", most)
    if "STATIC_TILTCHECK" in os.environ:
        bench_static_file(os.environ["STATIC_TILTCHECK"])


def bench_static_file(static: str) -> None:
    """Requires the files that bench_run writes."""
    inputs = [("small-documents.yaml", 1), ("small-documents.yaml", 2), ("files", 2)]
    inputs += [(f"large-{shape}.yaml", 2) for shape in ("documents", "list", "json")]
    for path, jobs in inputs:
        commands = ([program, "run", path, "--jobs", str(jobs)] for program in (static, TILTCHECK))
        ours, usual = measure(*commands, rounds=1 if path.startswith("large") else 5)
        show_time(f"static file, {path}, {jobs} jobs", ours, usual, 1.25)


def flow_rows(rows: re.Match[str]) -> str:
    return " [" + ", ".join(rows[1].split("\n  - ")[1:]) + "]"


def bench_replay() -> None:
    rng = random.Random(1)
    keys = "n".join("".join(rng.choices("wasd", k=250)) for _ in range(1100))
    tiltcheck("play", "--seed", "1", "--record", "games.yaml", keys=keys)
    games = tiltcheck("convert", "games.yaml", "--to", "keylog").split("K New Game\n")
    moves = count = 0
    while moves < 100_000:
        moves += games[count].count("K ")
        count += 1
    log = "K New Game\n".join(games[:count]) + "K Quit\n"
    write("short.log", [log])
    write("long.log", [log] * 10)
    long, short, words = measure(
        [TILTCHECK, "replay", "long.log"],
        [TILTCHECK, "replay", "short.log"],
        ["wc", "-w", "long.log"],
        rounds=9,
    )
    show_time("replay of a million moves against wc -w", long, words, 3)
    show_time("a million against 100,000 moves", long, short, 12)
    show("a million moves, memory", long.mebibytes, " MiB", "<=", 100)


def bench_printed() -> None:
    rng = random.Random(1)
    keys = "n".join("".join(rng.choices("wasd", k=250)) for _ in range(120))
    tiltcheck("play", "--seed", "1", "--record", "printed.yaml", keys=keys)
    shown = tiltcheck("replay", "printed.yaml", "--all")
    boards = re.findall(r"(?s)(?:Start|Move \d+, \w+):\n\[.*?\n\][^\n]*\n", shown)[:10_000]
    assert len(boards) == 10_000
    write("short.txt", boards)
    write("long.txt", boards * 10)
    long, short = measure([TILTCHECK, "replay", "long.txt"], [TILTCHECK, "replay", "short.txt"])
    show_time("100,000 against 10,000 printed boards", long, short, 12)
    show("100,000 printed boards, memory", long.mebibytes, " MiB", "<=", 64)


def bench_play() -> None:
    def hunt(way: str, *flags: str) -> list[str]:
        game = shlex.join([sys.executable, str(HERE.parent / "e2e/terminal_game.py"), way])
        return [TILTCHECK, "hunt", "--play", game, *flags]

    moves = 3000
    lines, curses = measure(hunt("lines", "--checks", str(moves)), hunt("curses"), rounds=3)
    show("hunt --play, a game that reads lines", moves / lines.seconds, " /s", ">=", 200)
    show("hunt --play, a curses game, time", curses.seconds, " s", "<=", 10)


def show_growth(
    work: str, make_input: Callable[[int], str], args: Sequence[str], exit_status: int
) -> Cost:
    """Compares a command on 20,000 cases and on 2,000. Returns its cost on the larger input."""
    write("large.yaml", [make_input(20_000)])
    write("small.yaml", [make_input(2_000)])
    commands = ([TILTCHECK, *args, path] for path in ("large.yaml", "small.yaml"))
    large, small = measure(*commands, exit_status=exit_status)
    show_time(f"10x the input, {work}", large, small, 12)
    return large


def bench_growth() -> None:
    unfilled = {"name": "same", "before": [[2, 2], [0, 4]], "side": "west"}
    good = unfilled | {"score": 4}
    bad = unfilled | {"score": "many"}

    def documents(count: int) -> str:
        return "---\nname: same\nbefore:\n  - [2, 2]\n  - [0, 4]\nside: west\n" * count

    def one_line(case: object) -> Callable[[int], str]:
        return lambda count: json.dumps([case] * count)

    show_growth("update", documents, ["update", "--check"], 1)
    show_growth("update of one line", one_line(unfilled), ["update", "--check"], 1)
    show_growth("JUnit export of one name", one_line(good), ["convert", "--to", "junit"], 0)
    show_growth("one line cut off", lambda count: one_line(good)(count)[:-9], ["run"], 2)
    errors = show_growth("errors in one line", one_line(bad), ["run"], 2)
    show("20,000 errors in one line, memory", errors.mebibytes, " MiB", "<=", 64)


def prepare_class() -> tuple[list[str], str]:
    """Returns 30 submissions, and a shell loop that runs javac and JUnit on its arguments."""
    if not all(map(os.path.exists, JUNIT_JARS)):
        sys.exit("The Java baseline needs Debian's junit4 package.")
    submissions = [f"class/{number}" for number in range(30)]
    for folder in submissions:
        shutil.copytree(HERE.parent / "e2e/java", folder, dirs_exist_ok=True)
    write("suite.yaml", ("---\n" + case for case in make_cases(75)))
    tiltcheck("convert", "suite.yaml", "--to", "junit", "--out", "TestSuite.java", "--overwrite")
    jars = ":".join(JUNIT_JARS)
    junit = (
        f'for s; do javac -encoding UTF-8 -cp {jars} -d out "$s"/game2048/*.java TestSuite.java && '
        f"java -ea -cp out:{jars} org.junit.runner.JUnitCore game2048.TestSuite || exit; done"
    )
    return submissions, junit


def unread_bytes(pipe: IO[bytes]) -> bytes:
    """What the pipe holds now, without waiting for more."""
    os.set_blocking(pipe.fileno(), False)
    held = pipe.read() or b""
    os.set_blocking(pipe.fileno(), True)
    return held


def watch(folder: str, baseline: Sequence[str]) -> list[Cost]:
    """The median time from a save of a right solution to its verdict, and that of the baseline.

    They take turns, as in measure().
    """
    model = Path(folder, "game2048/Model.java")
    command = [TILTCHECK, "check", "--watch", folder]
    verdict = b"Every task is done"
    times, baselines = [], []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watcher:
        assert watcher.stdout is not None
        start = time.perf_counter()
        for line in watcher.stdout:
            if not line.startswith(verdict):
                continue
            times.append(time.perf_counter() - start)
            if len(times) > 9:
                break
            baselines.append(run_once(baseline, 0).seconds)
            time.sleep(1)  # A person types between saves.
            # A verdict that no save asked for would pass for an instant one after the next save.
            if verdict in unread_bytes(watcher.stdout):
                watcher.terminate()
                sys.exit("check --watch gave two verdicts for one save")
            start = time.perf_counter()
            model.write_text(model.read_text() + "// saved\n")
        watcher.terminate()
    return [Cost(statistics.median(seconds), 0) for seconds in (times[1:], baselines)]


def bench_java() -> None:
    submissions, junit = prepare_class()
    javac_and_junit = ["sh", "-c", junit, "sh", submissions[0]]
    baseline, built_in, run, hunt, check = measure(
        javac_and_junit,
        [TILTCHECK, "run"],
        [TILTCHECK, "run", "--java", submissions[0]],
        [TILTCHECK, "hunt", "--java", submissions[0]],
        [TILTCHECK, "check", submissions[0]],
        rounds=9,
    )
    show_speed("built-in corpus against javac and JUnit", built_in, baseline, 50)
    show_time("run --java against javac and JUnit", run, baseline, 1)
    show_time("hunt --java against javac and JUnit", hunt, baseline, 1.5)
    show_time("check against javac and JUnit", check, baseline, 0.75)
    saved, baseline = watch(submissions[0], javac_and_junit)
    show_time("check --watch, from a save to the verdict", saved, baseline, 0.4)
    endless = 'while (open && value == 8) { System.out.println("at " + used); }\n'
    for bug, change, sign in [
        ("one bug", ("        open = false;\n", "        open = true;\n"), "makes this task pass"),
        ("an endless loop", ("        open = false;\n", endless + "open = false;"), "never ends"),
    ]:
        shutil.copytree(submissions[0], bug)
        model = Path(bug, "game2048/Model.java")
        model.write_text(model.read_text().replace(*change))
        baseline, check = measure(
            javac_and_junit,
            ["sh", "-c", '"$0" check "$1" | grep "$2"', TILTCHECK, bug, sign],
            rounds=9,
        )
        show_time(f"check of {bug} against javac and JUnit", check, baseline, 2)


def bench_grade() -> None:
    submissions, junit = prepare_class()
    grade, loop = measure(
        [TILTCHECK, "grade", *submissions],
        ["sh", "-c", junit, "sh", *submissions],
        rounds=3,
    )
    show_speed("grade of 30 in sandboxes against a loop of javac and JUnit", grade, loop, 5)


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        "tilt": bench_tilt,
        "run": bench_run,
        "replay": bench_replay,
        "printed": bench_printed,
        "play": bench_play,
        "growth": bench_growth,
        "java": bench_java,
        "grade": bench_grade,
    }
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in chosen:
            parts[name]()


if __name__ == "__main__":
    main()
