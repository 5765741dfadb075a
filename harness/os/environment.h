// This process and its surroundings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tiltcheck::os {

// Sets the process up so that a closed pipe, a closed standard stream or a limit on the size of
// files arrives as an error from the call that meets it. main() calls this first.
void prepare_process();

// The program's arguments in UTF-8, without its own name. It is given those of main().
std::vector<std::string> arguments_of_main(int count, char** arguments);
// If not, they reach us as they were typed.
bool shell_expands_wildcards();
// Whether the terminal was opened for this process alone, and so will close when it ends.
bool has_a_window_of_its_own();

// Nothing if it is unset or empty.
std::optional<std::string> environment_variable(const char* name);

// The user's locale, as "zh_CN.UTF-8" or "zh-CN". Empty if there is none.
std::string system_language();

// What separates the entries of PATH, and of a Java class path.
char path_list_separator();
// The folders of PATH.
std::vector<std::string> search_path();
// The absolute path of the program `name` in the first of `folders` that has it.
std::optional<std::string> find_program(const std::string& name,
                                        const std::vector<std::string>& folders);

// Where temporary files belong.
std::string temporary_folder();
// Where this user's tiltcheck keeps what it could make again. It need not exist.
std::optional<std::string> cache_folder();

// How many cores this process may run on. At least 1.
int usable_cores();
std::int64_t process_id();
// A number that differs from run to run.
std::int64_t random_seed();

}  // namespace tiltcheck::os
