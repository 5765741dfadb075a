#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>
#include <tuple>

#include "harness/base/error.h"
#include "harness/base/escape.h"
#include "harness/base/text.h"
#include "harness/os/environment.h"
#include "harness/os/interrupt.h"
#include "harness/os/pipe_windows.h"
#include "harness/os/process.h"
#include "harness/os/shared_windows.h"
#include "harness/os/waiting_time.h"

namespace tiltcheck::os {
namespace {

// A program's folder cannot be removed until it has gone, which takes a moment after it is killed.
constexpr DWORD kMillisecondsToDie = 3000;

DWORD milliseconds(Seconds time) { return static_cast<DWORD>(time * 1000); }

// Each entry ends with a null, and the list with one more. Windows wants them sorted by their names
// in capitals.
std::wstring environment_for(const Command& command) {
  std::map<std::string, std::wstring> entries;
  wchar_t* const inherited = ::GetEnvironmentStringsW();
  for (std::wstring_view entry = inherited; command.inherits_environment && !entry.empty();
       entry = entry.data() + entry.size() + 1) {
    // The name of a hidden entry starts with `=`.
    entries[uppercase(narrow(entry.substr(0, entry.find(L'=', 1))))] = entry;
  }
  ::FreeEnvironmentStringsW(inherited);
  for (const auto& [name, value] : command.environment) {
    entries.erase(uppercase(name));
    if (value) entries[uppercase(name)] = wide(name + "=" + *value);
  }
  std::wstring block;
  for (const auto& [name, entry] : entries) block.append(entry) += L'\0';
  return block + L'\0';
}

// As cmd.exe does, it looks in the current folder first. Throws StartError.
std::string program_of(const Command& command) {
  const std::string& name = command.words[0];
  std::vector<std::string> folders;
  if (name.find_first_of("/\\") == kNowhere) folders = search_path();
  folders.insert(folders.begin(), command.directory);
  const std::optional<std::string> program = find_program(name, folders);
  if (!program) throw StartError(with_error("cannot start " + cited(name), ERROR_FILE_NOT_FOUND));
  return replace_all(*program, "/", "\\");
}

// Every process in a job ends when the job's last handle is closed, as it is if we are killed.
Handle make_job() {
  Handle job(::CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  if (!job || ::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                        sizeof limits) == 0) {
    throw SystemError(with_error("cannot make a process"));
  }
  return job;
}

// Starts the program with its thread suspended. It inherits `streams` and no other handle, not even
// those that another thread has just made for its own child.
PROCESS_INFORMATION create_suspended(const Command& command, std::array<HANDLE, 3> streams) {
  std::vector<std::string> words = command.words;
  words[0] = program_of(command);
  std::wstring line = wide(command_line_of(words));
  std::wstring environment = environment_for(command);
  const std::wstring directory = wide(replace_all(command.directory, "/", "\\"));

  SIZE_T size = 0;
  ::InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> storage(size);
  STARTUPINFOEXW startup = {{.cb = sizeof startup,
                             .dwFlags = STARTF_USESTDHANDLES,
                             .hStdInput = streams[0],
                             .hStdOutput = streams[1],
                             .hStdError = streams[2]},
                            reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data())};
  ::InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
  ::UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                              static_cast<void*>(streams.data()), sizeof streams, nullptr, nullptr);
  // In a group of its own it does not get our Ctrl-C, which would look like its crash.
  constexpr DWORD kFlags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP |
                           CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
  PROCESS_INFORMATION process{};
  const BOOL started = ::CreateProcessW(
      nullptr, line.data(), nullptr, nullptr, TRUE, kFlags, environment.data(),
      directory.empty() ? nullptr : directory.c_str(), &startup.StartupInfo, &process);
  const DWORD error = ::GetLastError();
  ::DeleteProcThreadAttributeList(startup.lpAttributeList);
  if (started == 0) throw StartError(with_error("cannot start " + cited(command.words[0]), error));
  return process;
}

void kill(HANDLE job, HANDLE process) {
  ::TerminateJobObject(job, 1);
  ::TerminateProcess(process, 1);  // In case it could not be put in the job.
  ::WaitForSingleObject(process, kMillisecondsToDie);
}

class ChildProcess final : public Channel {
 public:
  explicit ChildProcess(const Command& command) {
    // An interrupt either waits until the child has begun, and kills it, or keeps it from
    // beginning. A child that was missed would keep its folder from being removed.
    kill_on_interrupt_.emplace([this] {
      starting_.lock();  // It is never unlocked, as the process is about to end.
      if (process_) kill(job_.get(), process_.get());
    });
    const std::scoped_lock lock(starting_);
    const PROCESS_INFORMATION started = create_suspended(
        command, {input_.childs_end(), output_.childs_end(), errors_.childs_end()});
    process_ = Handle(started.hProcess);
    const Handle thread(started.hThread);
    // It joins the job before it runs, so that its own children are in the job too.
    ::AssignProcessToJobObject(job_.get(), process_.get());
    ::ResumeThread(thread.get());
    for (ChildPipe* pipe : {&input_, &output_, &errors_}) pipe->drop_childs_end();
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  ~ChildProcess() override { kill(job_.get(), process_.get()); }

  void send(std::string_view bytes) override { unsent_ += bytes; }
  std::size_t unsent_bytes() const override { return unsent_.size(); }
  void close_input() override { input_.close(); }
  bool output_is_open() const override { return output_.is_open(); }

  Received exchange(Seconds wait) override {
    output_text_.clear();
    errors_text_.clear();
    bool anything_happened = move_bytes();
    if (!anything_happened) {
      std::vector<HANDLE> events = {input_.progress(), output_.progress(), errors_.progress()};
      std::erase(events, nullptr);
      if (events.empty()) ::Sleep(milliseconds(wait));
      if (!events.empty())
        ::WaitForMultipleObjects(events.size(), events.data(), FALSE, milliseconds(wait));
      anything_happened = move_bytes();
    }
    return {anything_happened, output_text_, errors_text_};
  }

  std::optional<Ending> await_end(Seconds wait) override {
    DWORD status = 0;
    if (::WaitForSingleObject(process_.get(), milliseconds(wait)) != WAIT_OBJECT_0 ||
        ::GetExitCodeProcess(process_.get(), &status) == 0) {
      return {};
    }
    // The system's own codes, such as that of a bad pointer, are looked up in hexadecimal.
    constexpr DWORD kSeverity = 0xF000'0000;
    constexpr DWORD kError = 0xC000'0000;
    if ((status & kSeverity) == kError) {
      return Ending{Ending::Kind::kCrashed, fmt::format("0x{:X}", status)};
    }
    return Ending{Ending::Kind::kExited, std::to_string(static_cast<std::int32_t>(status))};
  }

  Seconds now() const override { return steady_time(); }

 private:
  // Returns whether any bytes moved, or a stream was closed.
  bool move_bytes() {
    const auto state = [&] {
      return std::tuple(unsent_.size(), output_text_.size(), errors_text_.size(), input_.is_open(),
                        output_.is_open(), errors_.is_open());
    };
    const auto before = state();
    input_.write_from(unsent_);
    output_.read_into(output_text_);
    // Standard error is read last, to get all that was written before a reply.
    errors_.read_into(errors_text_);
    return state() != before;
  }

  ChildPipe input_{/*child_reads=*/true};
  ChildPipe output_{/*child_reads=*/false};
  ChildPipe errors_{/*child_reads=*/false};
  Handle job_ = make_job();
  Handle process_;
  std::mutex starting_;
  std::optional<OnInterrupt> kill_on_interrupt_;
  std::string unsent_;
  std::string output_text_;
  std::string errors_text_;
};

}  // namespace

// Jobs nest, so Bazel's own job holds our children anyway.
void share_process_group() {}

std::unique_ptr<Channel> start_process(const Command& command) {
  TILTCHECK_ASSERT(!command.words.empty());
  if (command.confinement) throw SystemError("only Linux has Landlock");
  return std::make_unique<ChildProcess>(command);
}

void lend_folder(const std::string& /*folder*/, const std::string& /*user*/) {
  throw SystemError("a program cannot be run as another user on Windows");
}

}  // namespace tiltcheck::os
