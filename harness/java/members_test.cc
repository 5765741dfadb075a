#include "harness/java/members.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "harness/formats/junit/java_text.h"

namespace tiltcheck::members_test {
namespace {

using testing::ElementsAre;

std::string text_of(JavaTokens tokens) {
  std::string text;
  for (const std::string_view token : tokens) text += token;
  return text;
}

// Each as "HEAD NAME(PARAMETERS){BODY}".
std::vector<std::string> outline_of(std::string_view source) {
  const std::vector<std::string_view> tokens = java_tokens(source);
  std::vector<std::string> outline;
  for (const JavaMember& member : members_in(tokens)) {
    outline.push_back(text_of(member.head) + " " + std::string(member.name));
    if (member.parameters)
      outline.back() += "(" + text_of(*member.parameters) + "){" + text_of(member.body) + "}";
  }
  return outline;
}

TEST(Members, AreFieldsMethodsAndConstructors) {
  EXPECT_THAT(
      outline_of("class A { int n = f(1); int[] a = {1}; A() { g(); } int m; "
                 "@B(c = 1) void h(int k) throws E { if (k) { k(); } } } class C { int z; }"),
      ElementsAre("int n", "int[] a", " A(){g();}", "int m", "@B(c=1)void h(intk){if(k){k();}}",
                  "int z"));
}

TEST(Members, AreNotInitialisersOrWhatAnInnerClassHas) {
  EXPECT_THAT(outline_of("class A { static { f(); } class B { int n; void g() {} } int m; }"),
              ElementsAre("int m"));
}

TEST(Members, AFileMayEndAnywhere) {
  constexpr std::string_view kSource = "class A { int n; void f(int k) { g(); } }";
  for (std::size_t size = kSource.find(';') + 1; size <= kSource.size(); ++size)
    EXPECT_EQ(outline_of(kSource.substr(0, size)).at(0), "int n");
}

}  // namespace
}  // namespace tiltcheck::members_test
