#ifdef __linux__
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "harness/base/error.h"
#include "harness/os/confinement_posix.h"

namespace tiltcheck::os {

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))

namespace {

class Filter {
 public:
  using Numbers = std::initializer_list<std::uint32_t>;

  // A program could also make the calls of another processor, whose numbers mean other things.
  explicit Filter(std::uint32_t processor) {
    load(offsetof(seccomp_data, arch));
    code_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 1, 0, processor});
    end_with(kRefuse);
    load(offsetof(seccomp_data, nr));
  }

  void allow(Numbers calls) {
    for (const std::uint32_t call : calls) end_if(call, SECCOMP_RET_ALLOW);
  }

  // Allows a call only if the `mask` bits of that argument are one of `values`.
  void allow_if(std::uint32_t call, std::size_t argument, Numbers values,
                std::uint32_t mask = ~0U) {
    const auto length = static_cast<std::uint8_t>(2 * values.size() + 3);
    code_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, length, call});
    load(offsetof(seccomp_data, args) + argument * sizeof(std::uint64_t));  // Its lower half.
    code_.push_back({BPF_ALU | BPF_AND | BPF_K, 0, 0, mask});
    for (const std::uint32_t value : values) end_if(value, SECCOMP_RET_ALLOW);
    end_with(kRefuse);
  }

  // An older Landlock lets a file be emptied by opening it only to read. And a file with no name
  // would escape the FolderWatch.
  void allow_opening(std::uint32_t call, std::size_t flags) {
    allow_if(call, flags, {O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC},
             O_ACCMODE | O_TRUNC | (O_TMPFILE & ~O_DIRECTORY));
  }

  std::string finish() {
    end_with(kRefuse);
    return {reinterpret_cast<const char*>(code_.data()), code_.size() * sizeof(sock_filter)};
  }

 private:
  // With this error, the C library tries an older call in place of a newer one.
  static constexpr std::uint32_t kRefuse = SECCOMP_RET_ERRNO | ENOSYS;

  void load(std::size_t offset) {
    code_.push_back({BPF_LD | BPF_W | BPF_ABS, 0, 0, static_cast<std::uint32_t>(offset)});
  }
  void end_with(std::uint32_t action) { code_.push_back({BPF_RET | BPF_K, 0, 0, action}); }
  void end_if(std::uint32_t value, std::uint32_t action) {
    code_.push_back({BPF_JMP | BPF_JEQ | BPF_K, 0, 1, value});
    end_with(action);
  }

  std::vector<sock_filter> code_;
};

}  // namespace

std::string system_call_filter() {
#ifdef __x86_64__
  Filter filter(AUDIT_ARCH_X86_64);
  filter.allow({SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_mkdir, SYS_poll, SYS_dup2,
                SYS_arch_prctl, SYS_time});
  filter.allow_opening(SYS_open, 1);
#else
  Filter filter(AUDIT_ARCH_AARCH64);
#endif
  filter.allow({SYS_read,       SYS_write,  SYS_readv,    SYS_writev,     SYS_pread64,
                SYS_pwrite64,   SYS_lseek,  SYS_close,    SYS_dup,        SYS_dup3,
                SYS_pipe2,      SYS_ppoll,  SYS_pselect6, SYS_fstat,      SYS_newfstatat,
                SYS_statx,      SYS_statfs, SYS_fstatfs,  SYS_readlinkat, SYS_faccessat,
                SYS_getdents64, SYS_getcwd, SYS_mkdirat,  SYS_ftruncate,  SYS_fsync,
                SYS_fdatasync});
  filter.allow_opening(SYS_openat, 2);
  filter.allow({SYS_mmap, SYS_munmap, SYS_mprotect, SYS_mremap, SYS_madvise, SYS_msync, SYS_mincore,
                SYS_brk});
  filter.allow({SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_sched_yield,
                SYS_sched_getaffinity, SYS_getcpu, SYS_rt_sigaction, SYS_rt_sigprocmask,
                SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack,
                SYS_restart_syscall});
  filter.allow({SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid, SYS_geteuid, SYS_getgid,
                SYS_getegid, SYS_getrusage, SYS_getrandom, SYS_sysinfo, SYS_uname, SYS_times,
                SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep,
                SYS_gettimeofday});
  // The filter is in place before Java starts, and bubblewrap's own process waits under it.
  filter.allow({SYS_execve, SYS_wait4, SYS_exit, SYS_exit_group});
  // Java makes a pair when it first uses a file channel. Nothing can connect one to anything else.
  filter.allow({SYS_socketpair});
  filter.allow_if(SYS_clone, 0, {CLONE_THREAD}, CLONE_THREAD);
  // The other uses of these four reach other processes, or let this one outlive us.
  filter.allow_if(SYS_prlimit64, 0, {0});
  filter.allow_if(SYS_prctl, 0, {PR_SET_NAME});
  filter.allow_if(SYS_fcntl, 1, {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL});
  filter.allow_if(SYS_ioctl, 1, {FIONREAD});
  return filter.finish();
}

#else

std::string system_call_filter() {
  throw SystemError("only Linux has one, on x86-64 or 64-bit Arm");
}

#endif

}  // namespace tiltcheck::os
