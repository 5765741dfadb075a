#include "harness/report/paragraph.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "engine/random.h"
#include "harness/base/text.h"
#include "harness/base/utf8.h"

namespace tiltcheck::paragraph_test {
namespace {

TEST(Paragraph, ChineseFitsLosesNothingAndNoLineStartsWithAClosingMark) {
  constexpr std::array kParts = {"方",     "块",       "合并",     "，",      "。",
                                 "（行）", "「任务」", " `minR` ", " (0, 3) "};
  JavaRandom random(1);
  for (int round = 0; round < 300; ++round) {
    std::string text = "把";
    for (int i = 0; i < 90; ++i)
      text.append("动").append(kParts.at(random.next_int(kParts.size())));
    const std::string lines = paragraph(verbatim(text), "注意：");
    for (std::string_view rest = lines; !rest.empty();) {
      const std::string_view line = take_until(rest, '\n');
      EXPECT_LE(display_width(line), kScreenWidth);
      EXPECT_TRUE(rest.empty() || display_width(line) > kScreenWidth - 12) << lines;
      for (const char* mark : {"，", "。", "）", "」"})
        EXPECT_FALSE(trim(line).starts_with(mark)) << lines;
      for (const char* mark : {"（", "「"}) EXPECT_FALSE(line.ends_with(mark)) << lines;
    }
    EXPECT_EQ(replace_all(replace_all(lines, "\n", ""), " ", ""),
              "注意：" + replace_all(text, " ", ""));
  }
}

TEST(Paragraph, APathWithChineseNamesStaysWhole) {
  const std::string path = "./我的作业/第一个项目/Model.java";
  EXPECT_THAT(paragraph(verbatim(std::string(50, 'x') + " 2021 年春季，" + path)),
              testing::EndsWith("春季，\n" + path + "\n"));
}

}  // namespace
}  // namespace tiltcheck::paragraph_test
