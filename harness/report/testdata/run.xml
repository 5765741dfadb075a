<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="tiltcheck" tests="7" failures="3" errors="2" skipped="1">
  <testsuite name="tiltcheck" tests="7" failures="3" errors="2" skipped="1">
    <testcase classname="rules_v2/merges" name="slides" file="./rules.v2/merges.yaml" line="1"/>
    <testcase classname="rules_v2/merges" name="slides_2" file="./rules.v2/merges.yaml" line="5">
      <skipped message="too small # really"></skipped>
    </testcase>
    <testcase classname="rules_v2/merges" name="a &lt;pair&gt; &amp; &quot;more&quot; # SKIP" file="./rules.v2/merges.yaml" line="9">
      <failure message="(col 0, row 1): expected 4, got 2&#10;(col 1, row 1): expected empty, got 2&#10;score: expected 4, got 0&#10;changed: expected true, got false">FAIL ./rules.v2/merges.yaml:9: a &lt;pair&gt; &amp; &quot;more&quot; # SKIP&#10;Before tilting towards WEST:&#10;[&#10;|   2|   2|&#10;|    |    |&#10;] 0 (max: 0) (game is not over) &#10;Expected:&#10;[&#10;|   4|    |&#10;|    |    |&#10;] 4 (max: 0) (game is not over) &#10;Actual:&#10;[&#10;|   2|   2|&#10;|    |    |&#10;] 0 (max: 0) (game is not over) &#10;(col 0, row 1): expected 4, got 2&#10;(col 1, row 1): expected empty, got 2&#10;score: expected 4, got 0&#10;changed: expected true, got false&#10;</failure>
    </testcase>
    <testcase classname="rules_v2/merges" name="café \x1b[2J" file="./rules.v2/merges.yaml" line="13">
      <failure message="the implementation failed on the tilt: it exited with status 1 before it replied">FAIL ./rules.v2/merges.yaml:13: café \x1b[2J&#10;Before tilting towards WEST:&#10;[&#10;|   4|   4|&#10;|    |    |&#10;] 0 (max: 0) (game is not over) &#10;Expected:&#10;[&#10;|   8|    |&#10;|    |    |&#10;] 8 (max: 0) (game is not over) &#10;the implementation failed on the tilt: it exited with status 1 before it replied&#10;It printed:&#10;  &gt; Traceback:&#10;  &gt;   IndexError&#10;</failure>
    </testcase>
    <testcase classname="bad" name="bad.yaml:3" file="bad.yaml" line="3">
      <error message="3 is not a tile"></error>
    </testcase>
    <testcase classname="gone" name="gone.yaml" file="gone.yaml" line="0">
      <error message="No such file or directory"></error>
    </testcase>
    <testcase classname="tiltcheck" name="missing-method" file="tiltcheck" line="0">
      <failure message="The course needs the method `int score()`, and there is none with exactly that signature."></failure>
    </testcase>
    <system-out>note: skipped 1 case: too small&#10;</system-out>
  </testsuite>
</testsuites>
