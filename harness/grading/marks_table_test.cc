#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/grading/grading.h"

namespace tiltcheck::marks_table_test {
namespace {

std::string with_row(std::string_view old, const std::string& row, const std::string& later = "") {
  MarksTable table("marks.csv", old);
  table.take_rows({"", "submission,verdict,points\n" + row + "\n"}, [&](const std::string& key) {
    return !later.empty() && key == MarksTable::key_of(later);
  });
  return table.text();
}

TEST(MarksTable, ANewRowGoesLastOrBeforeOneThatIsLater) {
  const std::string one = with_row("", "b,pass,8");
  EXPECT_EQ(one, "submission,verdict,points\nb,pass,8\n");
  EXPECT_EQ(with_row(one, "a,fail,3"), one + "a,fail,3\n");
  EXPECT_EQ(with_row(one, "a,fail,3", "b"), "submission,verdict,points\na,fail,3\nb,pass,8\n");
}

TEST(MarksTable, AllThatAPersonAddedStaysAsASpreadsheetSavedIt) {
  const std::string heading = "\xEF\xBB\xBFmine,\"submission\",verdict";
  const std::string other = "\r\n\xB0\xA1,\"b, jr\",fail\r\n\r\ntotal\r\n";
  EXPECT_EQ(with_row(heading + "\r\n\"late,\r\n\"\"ill\"\"\",=a,fail" + other, "./=a/,pass,8"),
            heading + ",points\r\n\"late,\r\n\"\"ill\"\"\",./=a/,pass,8" + other);
  EXPECT_EQ(with_row("submission,verdict,points\n=a,fail,0", "'=a,pass,8"),
            "submission,verdict,points\n'=a,pass,8\n");
}

TEST(MarksTable, GetsAByteOrderMarkWithItsFirstCellThatIsNotAscii) {
  const std::string one = with_row("", "a,pass,8");
  EXPECT_EQ(with_row(one, "乙,pass,8"), "\xEF\xBB\xBF" + one + "乙,pass,8\n");
}

TEST(MarksTable, AnotherFileIsRefused) {
  for (const char* text : {"name,mark\nann,3\n", "submission;verdict\n", "submission,mark\n"})
    EXPECT_THROW(MarksTable("marks.csv", text), BadInput) << text;
}

}  // namespace
}  // namespace tiltcheck::marks_table_test
