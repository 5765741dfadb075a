// What the Windows files of this package share. No other file includes it.
#pragma once

#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tiltcheck::os {

// Between our UTF-8 and the system's UTF-16. What is not valid becomes U+FFFD.
std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

// "WHAT: the text of the error". The usual errors have the same words as on other systems.
std::string with_error(const std::string& what, DWORD error = ::GetLastError());

// Owns a handle. Windows has two ways to say that there is none; both become null.
class Handle {
 public:
  explicit Handle(HANDLE handle = nullptr)
      : handle_(handle == INVALID_HANDLE_VALUE ? nullptr : handle) {}
  Handle(Handle&& other) noexcept : handle_(other.release()) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Handle() {
    if (handle_ != nullptr) ::CloseHandle(handle_);
  }

  HANDLE get() const { return handle_; }
  HANDLE release() { return std::exchange(handle_, nullptr); }
  explicit operator bool() const { return handle_ != nullptr; }

 private:
  HANDLE handle_;
};

// Whether it is a console's keyboard or screen. NUL and serial ports are devices too, but not this.
inline bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle, &mode) != 0;
}

// The one line that Windows hands to a new program, which splits it into these words again.
std::string command_line_of(const std::vector<std::string>& words);
// The words of the line that this program was handed.
std::vector<std::string> words_of(std::string line);

}  // namespace tiltcheck::os
