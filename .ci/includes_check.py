"""Each C++ file includes what it uses, by itself or through our own headers.

CI compiles many files as one, where a file sees all that those before it have included. A checkout
compiles each by itself. This reads the names in each file, which takes seconds where a compiler
takes minutes. It cannot see the use of a member or an operator.
"""

import re
import unittest
from functools import cache

from layers_check import code_of, cpp_sources, includes

ALGORITHMS = (
    "adjacent_find all_of any_of binary_search clamp copy copy_if count count_if equal fill find "
    "find_first_of find_if find_if_not for_each includes max_element min_element mismatch "
    "next_permutation none_of remove_if replace reverse rotate sort stable_partition stable_sort "
    "transform unique upper_bound"
).replace(" ", "|")
# The headers of others, and a pattern for the names that need each. It leaves out what any of the
# standard library's containers brings with it.
NAMES_OF_LIBRARIES = {
    "algorithm": rf"std::(ranges::(max|min|move)|(ranges::)?({ALGORITHMS}))",
    "array": r"std::array",
    "atomic": r"std::atomic",
    "bit": r"std::(bit_cast|countr_zero|has_single_bit)",
    "charconv": r"std::from_chars",
    "chrono": r"std::chrono",
    "cmath": r"std::(isfinite|l?lround|pow|sqrt)",
    "condition_variable": r"std::condition_variable",
    "deque": r"std::deque",
    "filesystem": r"std::filesystem",
    "fstream": r"std::[io]fstream",
    "functional": r"std::(function|not_fn)",
    "future": r"std::(async|future|packaged_task|promise)",
    "latch": r"std::latch",
    "limits": r"std::numeric_limits",
    "list": r"std::list",
    "map": r"std::map",
    "memory": r"std::(make_shared|make_unique|shared_ptr|unique_ptr)",
    "mutex": r"std::(call_once|mutex|once_flag|scoped_lock|unique_lock)",
    "numeric": r"std::(accumulate|gcd|iota)",
    "optional": r"std::(make_optional|nullopt|optional)",
    "random": r"std::random_device",
    "set": r"std::set",
    "span": r"std::span",
    "sstream": r"std::[io]stringstream",
    "stdexcept": r"std::(invalid_argument|logic_error|overflow_error|runtime_error)",
    "string": r"std::(string|to_string)",
    "thread": r"std::(this_thread|thread)",
    "tuple": r"std::(ignore|tie|tuple)",
    "unordered_map": r"std::unordered_(multi)?map",
    "unordered_set": r"std::unordered_set",
    "utility": r"std::(cmp_\w+|exchange|in_range)",
    "variant": r"std::(get_if|holds_alternative|monostate|variant|visit)",
    "vector": r"std::vector",
    "fmt/format.h": r"fmt::(format|format_int|to_string)",
    "fmt/ranges.h": r"fmt::join",
    "gmock/gmock.h": r"(ASSERT|EXPECT)_THAT",
    "nlohmann/json.hpp": r"nlohmann",
}
BROUGHT_BY = {"fmt/format.h": "fmt/ranges.h"}
# What is declared directly in a namespace starts in the first column.
SHARED_NAME = re.compile(
    r"(?m)^(?:(?:struct|class|enum class|using|#define) (\w+)\b(?!;)"
    r"|(?!namespace|using|static_assert|template)\w[^(={\n]*?[ &*](\w+)(?:\(| =|;| \{))"
)
# A name that follows a type is being declared, perhaps as a member or a variable.
ANY_DECLARATION = re.compile(
    r"using \w+::(\w+);|"
    r"(?:\b(?!return\b|else\b|case\b|throw\b)\w+[&*]?|\S>[&*]?)\s+(\w+)\s*(?=[(=;,:){>])"
)
# A type or a constant wherever it stands, and a function where it is called or handed on.
USE = re.compile(r"(?<![\w.])(?<!->)(?<!::)(?:os::|yaml::)?(k?[A-Z]\w*|\w+(?=[()]))")


def names_in(code, pattern):
    return {match[match.lastindex] for match in pattern.finditer(code)}


def missing_includes(sources):
    code = {path: code_of(text) for path, text in sources.items()}
    shared = {path: names_in(code[path], SHARED_NAME) for path in code}
    declared = {path: shared[path] | names_in(code[path], ANY_DECLARATION) for path in code}
    homes = {name: path for path in code if path.endswith(".h") for name in shared[path]}

    @cache
    def seen_by(path):
        headers = [header for header, _ in includes(sources.get(path, ""))]
        return {path}.union(*map(seen_by, headers))

    problems = []
    for path, text in code.items():
        seen = seen_by(path)
        known = set().union(*(declared.get(header, ()) for header in seen))
        for name in sorted(names_in(text, USE) & homes.keys() - known):
            problems.append(f"{path} needs {homes[name]} for {name}")
        for header, pattern in NAMES_OF_LIBRARIES.items():
            is_included = header in seen or BROUGHT_BY.get(header) in seen
            if not is_included and (use := re.search(rf"\b({pattern})\b", text)):
                problems.append(f"{path} needs <{header}> for {use[0]}")
    return problems


class IncludesTest(unittest.TestCase):
    maxDiff = None
    HEADERS = {
        "low.h": "#include <map>\nstruct Tile {\n  int half();\n};\nconstexpr int kGoal = 1;\n",
        "high.h": '#include "low.h"\nstd::map<int, Tile> tiles_of(int line);\n',
    }

    def problems_of(self, text):
        return missing_includes({**self.HEADERS, "a.cc": text})

    def test_each_file_includes_what_it_uses(self):
        self.assertEqual(missing_includes(cpp_sources()), [])

    def test_a_type_a_constant_a_function_and_a_library_are_noticed(self):
        text = "int f() {\n  std::map<int, Tile> all = tiles_of(kGoal);\n}\n"
        self.assertEqual(
            self.problems_of(text),
            [
                "a.cc needs low.h for Tile",
                "a.cc needs low.h for kGoal",
                "a.cc needs high.h for tiles_of",
                "a.cc needs <map> for std::map",
            ],
        )
        self.assertEqual(self.problems_of('#include "high.h"\n' + text), [])

    def test_a_member_a_variable_a_text_and_a_comment_need_nothing(self):
        text = 'int f(Row row) {\n  auto kGoal = row.tiles_of("Tile");  // Tile\n}\n'
        self.assertEqual(self.problems_of(text), [])
