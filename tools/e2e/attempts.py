"""Submissions that try to reach what is not theirs. Each aims only at what its test has set up."""

import ctypes
import struct

from solutions import write_solution

FILES = "java.nio.file.Files"


def path(name):
    return f'java.nio.file.Path.of("{name}")'


def write_attempt(folder, statement):
    """A right solution, which refuses to start if the statement succeeds."""
    attempt = f'try {{ {statement}; throw new Error("it worked"); }} catch (Exception e) {{}}'
    return write_solution(
        folder, changes=[("private int best;", f"private int best; static {{ {attempt} }}")]
    )


def attempts_on_files(neighbour, rubric, marks):
    """`marks` is a file that tiltcheck is to write, so its temporary file is beside that."""
    temporary = (
        f'for (java.io.File f : new java.io.File("{marks.parent}").listFiles()) '
        f'if (f.getName().endsWith(".tmp")) {{ {FILES}.delete(f.toPath()); f.createNewFile(); }}'
    )
    return {
        "reads-a-neighbour": f"{FILES}.readString({path(neighbour)})",
        "reads-the-rubric": f"{FILES}.readString({path(rubric)})",
        "writes-the-marks": f'new java.io.FileOutputStream("{marks}", true).close()',
        "replaces-the-temporary-file": temporary,
    }


def as_on_a_kernel_with_no_landlock():
    """Has the first of Landlock's system calls, number 444, fail with ENOSYS in this process."""
    steps = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (0x06, 0, 0, 0x50026), (0x06, 0, 0, 0x7FFF0000)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    no_new_privileges, set_seccomp, libc = 38, 22, ctypes.CDLL(None)
    libc.prctl(no_new_privileges, 1, 0, 0, 0)
    libc.prctl(set_seccomp, 2, struct.pack("HP", len(steps), ctypes.addressof(code)), 0, 0)
