#include <algorithm>
#include <limits>
#include <random>
#include <tuple>

#include "harness/base/error.h"
#include "harness/base/text.h"
#include "harness/os/file.h"
#include "harness/os/paths.h"
#include "harness/os/shared_windows.h"

// It needs windows.h first.
#include <aclapi.h>

namespace tiltcheck::os {
namespace {

// As on other systems, a file that we have open does not stop anyone else.
constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
// Older consoles refuse a larger write.
constexpr std::size_t kConsoleUnits = 8192;
// A virus scanner or an indexer may hold a new file for a moment.
constexpr int kTriesForABusyFile = 40;
constexpr DWORD kMillisecondsBetweenTries = 25;

// NOLINTNEXTLINE(performance-no-int-to-ptr): File keeps a handle as a number on every system.
HANDLE handle_of(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }
std::intptr_t number_of(HANDLE handle) { return reinterpret_cast<std::intptr_t>(handle); }

HANDLE open_handle(const std::string& path, DWORD access, DWORD disposition) {
  return ::CreateFileW(wide(path).c_str(), access, kShareAll, nullptr, disposition,
                       FILE_ATTRIBUTE_NORMAL, nullptr);
}

[[noreturn]] void fail_to_write(const std::string& name, DWORD error = ::GetLastError()) {
  if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA) throw PipeClosed();
  throw SystemError(with_error("cannot write " + name, error));
}

bool is_on_disk(std::intptr_t handle) { return ::GetFileType(handle_of(handle)) == FILE_TYPE_DISK; }

std::optional<BY_HANDLE_FILE_INFORMATION> information_of(HANDLE handle) {
  BY_HANDLE_FILE_INFORMATION information{};
  if (::GetFileType(handle) != FILE_TYPE_DISK) return {};
  if (::GetFileInformationByHandle(handle, &information) == 0) return {};
  return information;
}

std::size_t read_console(HANDLE console, std::span<char> buffer) {
  constexpr std::size_t kMostBytesPerUnit = 3;
  constexpr wchar_t kControlZ = 0x1A;  // At the start of a line, it ends the input.
  std::wstring typed(std::min(buffer.size() / kMostBytesPerUnit, kConsoleUnits), L'\0');
  DWORD count = 0;
  // Ctrl-C ends a read with no text. That is not the end of the input, and its handler is about to
  // end the process.
  do {
    ::SetLastError(ERROR_SUCCESS);
    ::ReadConsoleW(console, typed.data(), typed.size(), &count, nullptr);
  } while (count == 0 && ::GetLastError() == ERROR_OPERATION_ABORTED);
  typed.resize(count);
  return typed.starts_with(kControlZ) ? 0 : narrow(typed).copy(buffer.data(), buffer.size());
}

// Bytes would be taken for text in the console's code page, which is seldom UTF-8.
bool write_console(HANDLE console, std::wstring_view text) {
  while (!text.empty()) {
    std::size_t size = std::min(text.size(), kConsoleUnits);
    if (size < text.size() && IS_HIGH_SURROGATE(text[size - 1])) --size;
    DWORD count = 0;
    if (::WriteConsoleW(console, text.data(), size, &count, nullptr) == 0) return false;
    text.remove_prefix(count);
  }
  return true;
}

// Returns whether it could. Entries that the old file only inherited, the new one inherits too.
bool copy_permissions(const std::string& from, HANDLE to) {
  PACL list = nullptr;
  PSECURITY_DESCRIPTOR descriptor = nullptr;
  if (::GetNamedSecurityInfoW(wide(from).c_str(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION,
                              nullptr, nullptr, &list, nullptr, &descriptor) != ERROR_SUCCESS) {
    return true;  // A file system such as FAT has none.
  }
  SECURITY_DESCRIPTOR_CONTROL control = 0;
  DWORD revision = 0;
  ::GetSecurityDescriptorControl(descriptor, &control, &revision);
  const DWORD inheritance = (control & SE_DACL_PROTECTED) != 0
                                ? PROTECTED_DACL_SECURITY_INFORMATION
                                : UNPROTECTED_DACL_SECURITY_INFORMATION;
  const Handle changeable(::ReOpenFile(to, READ_CONTROL | WRITE_DAC, kShareAll, 0));
  const bool copied =
      list == nullptr ||
      (changeable &&
       ::SetSecurityInfo(changeable.get(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | inheritance,
                         nullptr, nullptr, list, nullptr) == ERROR_SUCCESS);
  ::LocalFree(descriptor);
  return copied;
}

}  // namespace

File File::standard(Stream stream) {
  // A copy of the handle, so that closing this File leaves the stream open.
  constexpr std::array kHandles = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
  const auto index = static_cast<std::size_t>(stream);
  HANDLE copy = INVALID_HANDLE_VALUE;
  const BOOL is_copied =
      ::DuplicateHandle(::GetCurrentProcess(), ::GetStdHandle(kHandles.at(index)),
                        ::GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
  return {is_copied == 0 ? kClosed : number_of(copy), kStreamNames.at(index)};
}

File File::open_to_read(const std::string& path) {
  HANDLE handle = open_handle(path, GENERIC_READ, OPEN_EXISTING);
  if (handle != INVALID_HANDLE_VALUE) return {number_of(handle), path};
  const std::string message = with_error("cannot read the file");
  throw SystemError(is_a_folder(path) ? "cannot read the file: Is a directory" : message);
}

File File::open_to_append(const std::string& path) {
  HANDLE handle = open_handle(path, GENERIC_WRITE, OPEN_ALWAYS);
  if (handle == INVALID_HANDLE_VALUE) fail_to_write(path);
  ::SetFilePointerEx(handle, {}, nullptr, FILE_END);
  return {number_of(handle), path};
}

std::optional<File> File::create(const std::string& path, const std::string& name) {
  HANDLE handle = open_handle(path, GENERIC_WRITE, CREATE_NEW);
  if (handle != INVALID_HANDLE_VALUE) return File(number_of(handle), name);
  if (::GetLastError() == ERROR_FILE_EXISTS) return {};
  fail_to_write(name);
}

File::~File() {
  if (handle_ != kClosed) ::CloseHandle(handle_of(handle_));
}

// A console of before Windows 10 would print the codes for colours as they are.
bool File::is_terminal() const {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(handle_), &mode) != 0 &&
         (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool File::is_at(const std::string& path) const {
  const Handle opened(open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING));
  const auto own = information_of(handle_of(handle_));
  const auto other = opened ? information_of(opened.get()) : std::nullopt;
  const auto identity = [](const BY_HANDLE_FILE_INFORMATION& file) {
    return std::tuple(file.dwVolumeSerialNumber, file.nFileIndexHigh, file.nFileIndexLow);
  };
  return own && other && identity(*own) == identity(*other);
}

std::uintmax_t File::size() const {
  LARGE_INTEGER size{};
  return is_on_disk(handle_) && ::GetFileSizeEx(handle_of(handle_), &size) != 0 ? size.QuadPart : 0;
}

std::size_t File::read(std::span<char> buffer) {
  if (is_console(handle_of(handle_))) return read_console(handle_of(handle_), buffer);
  const auto size = std::min<std::size_t>(buffer.size(), std::numeric_limits<DWORD>::max());
  DWORD count = 0;
  if (::ReadFile(handle_of(handle_), buffer.data(), size, &count, nullptr) != 0) return count;
  if (::GetLastError() == ERROR_BROKEN_PIPE || ::GetLastError() == ERROR_HANDLE_EOF) return 0;
  throw SystemError(with_error("cannot read the file"));
}

void File::write(std::string_view text) {
  if (is_console(handle_of(handle_))) {
    if (!write_console(handle_of(handle_), wide(text))) fail_to_write(name_);
    return;
  }
  while (!text.empty()) {
    const auto size = std::min<std::size_t>(text.size(), std::numeric_limits<DWORD>::max());
    DWORD count = 0;
    if (::WriteFile(handle_of(handle_), text.data(), size, &count, nullptr) == 0) {
      fail_to_write(name_);
    }
    text.remove_prefix(count);
  }
}

void File::truncate(std::uintmax_t length) {
  if (!is_on_disk(handle_)) return;
  const LARGE_INTEGER end = {.QuadPart = static_cast<LONGLONG>(length)};
  if (::SetFilePointerEx(handle_of(handle_), end, nullptr, FILE_BEGIN) == 0 ||
      ::SetEndOfFile(handle_of(handle_)) == 0) {
    fail_to_write(name_);
  }
}

bool File::try_lock() {
  // A lock keeps others from reading the bytes that it covers, so it is on one far past the end.
  OVERLAPPED place{};
  place.OffsetHigh = std::numeric_limits<std::int32_t>::max();
  return ::LockFileEx(handle_of(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1,
                      0, &place) != 0 ||
         ::GetLastError() != ERROR_LOCK_VIOLATION;
}

std::vector<std::string> File::take_attributes_of(const std::string& path) {
  const Handle opened(open_handle(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING));
  const auto old = opened ? information_of(opened.get()) : std::nullopt;
  if (!old) return {};
  std::vector<std::string> lost;
  if (!copy_permissions(path, handle_of(handle_))) lost.emplace_back("its permissions");
  if (old->nNumberOfLinks > 1) lost.emplace_back("its other hard links, which keep the old text");
  return lost;
}

void File::close_and_rename(const std::string& path, const std::string& target) {
  if (::FlushFileBuffers(handle_of(handle_)) == 0) fail_to_write(name_);
  ::CloseHandle(handle_of(std::exchange(handle_, kClosed)));
  for (int tries = 1; ::MoveFileExW(wide(path).c_str(), wide(target).c_str(),
                                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
       ++tries) {
    // The target was seen to be writable, so either error means that someone has it open.
    const DWORD error = ::GetLastError();
    if (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)
      fail_to_write(name_, error);
    if (tries == kTriesForABusyFile) fail_to_write(name_, ERROR_SHARING_VIOLATION);
    ::Sleep(kMillisecondsBetweenTries);
  }
}

// A folder cannot be locked here. So the lock is a hidden file in it, which only one process can
// have open, and which goes when that closes it or dies.
EditLock::EditLock(const std::string& path) : lock_(File::kClosed, path) {
  const std::wstring lock = wide(join_path(parent_path(real_path(path)), ".tiltcheck-lock"));
  // Access is denied while the last holder's file is going, and for ever in a read-only folder.
  for (int denials = 0; denials < kTriesForABusyFile;) {
    HANDLE handle = ::CreateFileW(lock.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                  FILE_ATTRIBUTE_HIDDEN | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
      lock_ = File(number_of(handle), path);
      return;
    }
    denials = ::GetLastError() == ERROR_SHARING_VIOLATION ? 0 : denials + 1;
    ::Sleep(kMillisecondsBetweenTries);
  }
}

void require_writable(const std::string& path) {
  const DWORD attributes = ::GetFileAttributesW(wide(path).c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0) {
    fail_to_write(path, ERROR_ACCESS_DENIED);
  }
  if (!Handle(open_handle(path, GENERIC_WRITE, OPEN_EXISTING))) fail_to_write(path);
}

bool names_a_device(const std::string& path) {
  return lowercase(path) == "nul" || lowercase(path) == "con" || path.starts_with(R"(\\.\)");
}

// The library's own message for an error of the system is in the local code page.
std::string with_cause(const std::string& what, const std::error_code& error) {
  if (error.category() == std::system_category()) return with_error(what, error.value());
  return what + ": " + error.message();
}

// The user's temporary folder is already closed to other users.
std::string make_private_folder(const std::string& parent) {
  std::random_device random;
  while (true) {
    std::string path = join_path(absolute_path(parent), "tiltcheck-" + std::to_string(random()));
    if (::CreateDirectoryW(wide(path).c_str(), nullptr) != 0) return path;
    if (::GetLastError() != ERROR_ALREADY_EXISTS) {
      throw SystemError(with_error("cannot make a folder in " + parent));
    }
  }
}

}  // namespace tiltcheck::os
