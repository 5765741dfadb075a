// A program that speaks the protocol, for the tests of the commands. It loads boards rightly. Its
// argument says what else it does: `moves-nothing`, `declines` each tilt, or `exits` at once.
#include <iostream>
#include <string>

int main(int count, char** arguments) {
  const std::string habit = count > 1 ? arguments[1] : "";
  if (habit == "exits") return 7;
  std::string board;
  for (std::string request, rest; std::cin >> request; std::getline(std::cin, rest)) {
    if (request == "load") std::cin >> board;
    const bool answers = request == "load" || (request == "tilt" && habit == "moves-nothing");
    const std::string otherwise = request == "hello" ? "hello" : "unsupported";
    std::cout << "@2048 " << (answers ? board : otherwise) << '\n' << std::flush;
  }
}
