"""How the language is chosen, and Chinese beyond the screens that agreement_test.py reads."""

import re
import unittest

from solutions import write_game_logic
from support import WRONG_CASE, CliTest, english_in

WRONG = [("r, c, limit)", "r, c, 0)")]
MERGES_AGAIN = "[2, 2, 4]\n[0, 0, 0]\n[0, 0, 0]\nleft\n[8, 0, 0]\n[0, 0, 0]\n[0, 0, 2]\n"


class ChineseTest(CliTest):
    def test_the_flag_comes_first_then_the_variable_and_then_the_system(self):
        for flags, variables, is_chinese in [
            ([], {}, False),
            ([], {"LANG": "zh_CN.UTF-8"}, True),
            ([], {"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, False),
            ([], {"LANG": "de_DE.UTF-8"}, False),
            ([], {"LANG": "zh_CN.UTF-8", "TILTCHECK_LANG": "en"}, False),
            ([], {"LANG": "en_US.UTF-8", "TILTCHECK_LANG": "zh"}, True),
            (["--lang", "en"], {"TILTCHECK_LANG": "zh"}, False),
            (["--lang", "zh-CN"], {"TILTCHECK_LANG": "en"}, True),
        ]:
            for words in (["check", *flags], [*flags, "check"]):
                errors = self.cli(*words, env=variables, status=3).stderr
                self.assertEqual("没有找到" in errors, is_chinese, (words, variables))

    def test_an_unknown_language_is_refused(self):
        self.assertIn("--lang: it takes en or zh", self.cli("run", "--lang", "cn", status=2).stderr)
        errors = self.cli("run", env={"TILTCHECK_LANG": "cn"}, status=2).stderr
        self.assertIn("TILTCHECK_LANG: it takes en or zh", errors)

    def test_the_errors_of_a_first_use(self):
        write_game_logic(self.dir / "s")
        no_jdk = {"PATH": str(self.dir), "HOME": str(self.dir)}
        for words, env, status in [(["none"], None, 2), (["s"], no_jdk, 3)]:
            errors = self.cli("check", *words, "--lang", "zh", env=env, status=status).stderr
            self.assertTrue(errors.startswith("tiltcheck: 错误："), errors)
            self.assertEqual(english_in(errors), [])

    def test_failures_keep_their_boards_and_their_last_line(self):
        self.write("a.yaml", WRONG_CASE.replace("two tiles merge", "合并") + "orientations: all\n")
        self.write("game.log", MERGES_AGAIN)
        engine = self.python_engine(("score += ", "score += 2 * "))
        for words in (["run", "a.yaml"], ["replay", "game.log"], ["hunt", "--impl", engine]):
            with self.subTest(words[0]):
                english, chinese = (
                    self.cli(*words, "--lang", code, status=1).stdout for code in ("en", "zh")
                )
                self.assertEqual(english_in(chinese), [])
                kept = r"(?m)^[\[|\]].*|^\d+ passed, .*"
                self.assertEqual(re.findall(kept, chinese), re.findall(kept, english))

    def test_what_it_prints_in_chinese_can_be_read_again(self):
        self.cli("play", "--seed", 1, "--record", "game.yaml", stdin="wasd" * 9 + "n" + "wasd" * 3)
        self.write("shown.log", self.cli("replay", "game.yaml", "--all", "--lang", "zh").stdout)
        self.write("english.log", self.cli("replay", "game.yaml", "--all").stdout)
        games = [
            [
                (game["status"], game["moves"])
                for game in self.report("replay", name, status=None)["cases"]
            ]
            for name in ("shown.log", "english.log")
        ]
        self.assertEqual(games[0], games[1])

    def test_a_junit_test_to_paste_has_a_name_in_ascii(self):
        write_game_logic(self.dir, WRONG)
        hunt = ["hunt", "--java", ".", "--checks", 3000, "--lang", "zh", "--out", "found.yaml"]
        shown = self.cli(*hunt, status=1).stdout
        self.assertRegex(shown, r"(?a)public void \w*MergesAgain\(\)")
        self.assertNotIn("\\u", shown)
        self.assertEqual(self.report("run", "found.yaml")["passed"], 1)


if __name__ == "__main__":
    unittest.main()
