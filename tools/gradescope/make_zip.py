#!/usr/bin/env python3
"""Makes the zip file of a Gradescope autograder for one term's project."""

import argparse
import json
import platform
import shutil
import struct
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
# Gradescope's machines run this file, whatever yours is.
PROGRAM = "tiltcheck-linux-x86_64"
# The skeleton's other files, such as its Git history, are not needed.
SKELETON_ENDINGS = {".java", ".jar"}
FILE_MODE = 0o100644
PROGRAM_MODE = 0o100755


def read_program(named: Path | None) -> bytes:
    """The file that was named, or else the one beside this script, or else a new build."""
    if named is not None:
        return named.read_bytes()
    if (HERE / PROGRAM).is_file():
        return (HERE / PROGRAM).read_bytes()
    release = HERE.parent / "release"
    if not release.is_file():
        sys.exit(f"error: {PROGRAM} is not beside this script; name it with --tiltcheck")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([release, folder, "linux-x86_64"], check=True)
        return (Path(folder) / PROGRAM).read_bytes()


def skeleton_files(skeleton: Path) -> dict[str, bytes]:
    # The folder keeps its name, since proj0_hardmode tells an edition.
    top = Path("skeleton") / skeleton.resolve().name
    files = {
        (top / path.relative_to(skeleton)).as_posix(): path.read_bytes()
        for path in sorted(skeleton.rglob("*"))
        if path.suffix in SKELETON_ENDINGS and path.is_file()
    }
    if not any(name.endswith(("/Model.java", "/GameLogic.java")) for name in files):
        sys.exit(f"error: no Model.java or GameLogic.java is in {skeleton}")
    return files


def require_the_static_file(program: bytes) -> None:
    """Any other needs libraries or a processor that Gradescope's machines lack."""
    x86_64, names_a_loader = 62, 3
    if program.startswith(b"\x7fELF\x02") and struct.unpack_from("<H", program, 18)[0] == x86_64:
        (headers,), (size, count) = (
            struct.unpack_from("<Q", program, 32),
            struct.unpack_from("<HH", program, 54),
        )
        kinds = [struct.unpack_from("<I", program, headers + i * size)[0] for i in range(count)]
        if names_a_loader not in kinds:
            return
    sys.exit(
        f"error: that program could not start on Gradescope. Give --tiltcheck the file {PROGRAM}"
        " of a release; or, in a checkout, leave the flag out to have it built"
    )


def runner_of(program: bytes, folder: Path) -> Path:
    """A tiltcheck that runs here: that very program if it can, or else the one on PATH."""
    if (sys.platform, platform.machine()) == ("linux", "x86_64"):
        (folder / PROGRAM).write_bytes(program)
        (folder / PROGRAM).chmod(PROGRAM_MODE & 0o777)
        return folder / PROGRAM
    found = shutil.which("tiltcheck")
    if found is None:
        sys.exit(
            "error: the zip is tried before it is written, so put this computer's tiltcheck on PATH"
        )
    return Path(found).resolve()


def try_on_the_skeleton(runner: Path, skeleton: Path, rubric: Path) -> list[Path]:
    """Grades the untouched skeleton, and returns the files of the rubric's own cases."""
    flags: list[str | Path] = ["--skeleton", skeleton, "--rubric", rubric, "--report", "json"]
    result = subprocess.run(
        [runner, "check", skeleton, *flags], capture_output=True, encoding="utf-8"
    )
    # A skeleton fails its tasks, which is status 1.
    if result.returncode not in (0, 1):
        sys.exit(
            f"{result.stderr}error: the autograder cannot grade the skeleton, so no zip was written"
        )
    return [Path(task["file"]) for task in json.loads(result.stdout)["tasks"] if "file" in task]


def case_files(paths: list[Path], rubric: Path) -> dict[str, bytes]:
    files = {}
    for path in paths:
        if ".." in path.parts or not path.is_relative_to(rubric.parent) or not path.is_file():
            sys.exit(
                f"error: {path} must be a file in the rubric's folder, or in a folder within it"
            )
        files[path.relative_to(rubric.parent).as_posix()] = path.read_bytes()
    return files


def write_zip(path: Path, files: dict[str, bytes], programs: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (files | programs).items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts.
            entry.external_attr = (PROGRAM_MODE if name in programs else FILE_MODE) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def make_zip(arguments: argparse.Namespace) -> None:
    files = {"rubric.yaml": arguments.rubric.read_bytes(), **skeleton_files(arguments.skeleton)}
    programs = {"tiltcheck": read_program(arguments.tiltcheck)}
    require_the_static_file(programs["tiltcheck"])
    for script in ("setup.sh", "run_autograder"):
        # Git and editors on Windows may have changed the line ends, which Bash cannot read.
        programs[script] = (HERE / script).read_bytes().replace(b"\r\n", b"\n")
    with tempfile.TemporaryDirectory() as name:
        folder, rubric = Path(name), arguments.rubric.resolve()
        runner = runner_of(programs["tiltcheck"], folder)
        files |= case_files(try_on_the_skeleton(runner, arguments.skeleton, rubric), rubric)
        write_zip(folder / "trial.zip", files, programs)
        # Once more from the zip alone, which may lack a file that this computer has.
        shutil.unpack_archive(folder / "trial.zip", folder / "source")
        try_on_the_skeleton(runner, folder / "source/skeleton", folder / "source/rubric.yaml")
        shutil.copyfile(folder / "trial.zip", arguments.out)
    print(
        f"wrote {arguments.out}, which grades the skeleton; upload it in Gradescope, under Configure Autograder"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("skeleton", type=Path, help="the proj0 folder that students start from")
    parser.add_argument("--rubric", type=Path, default=HERE / "rubric.yaml", help="the points")
    parser.add_argument("--tiltcheck", type=Path, help=f"the file {PROGRAM}")
    parser.add_argument("--out", type=Path, default=Path("autograder.zip"), help="the zip to write")
    try:
        make_zip(parser.parse_args())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
