// Code that was compiled with a newer glibc's headers calls these, which glibc 2.28 lacks.
#include <ctime>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTBEGIN(bugprone-reserved-identifier,readability-*): The names are glibc's.
extern "C" {

/// Zero is always safe: reference counts are then atomic.
char __libc_single_threaded = 0;

// On x86-64, the kernel's `stat` is glibc's.
int fstatat(int folder, const char* path, struct stat* facts, int flags) noexcept {
    return static_cast<int>(syscall(SYS_newfstatat, folder, path, facts, flags));
}

int fstat(int file, struct stat* facts) noexcept {
    return static_cast<int>(syscall(SYS_fstat, file, facts));
}

int stat(const char* path, struct stat* facts) noexcept {
    return fstatat(AT_FDCWD, path, facts, 0);
}

int lstat(const char* path, struct stat* facts) noexcept {
    return fstatat(AT_FDCWD, path, facts, AT_SYMLINK_NOFOLLOW);
}

/// Waits as long by the wall clock. libstdc++ reads `clock` again afterwards.
int pthread_cond_clockwait(pthread_cond_t* condition, pthread_mutex_t* mutex, clockid_t clock,
                           const timespec* end) {
    constexpr long second = 1'000'000'000;
    timespec own{};
    timespec wall{};
    clock_gettime(clock, &own);
    clock_gettime(CLOCK_REALTIME, &wall);
    const long nanoseconds = wall.tv_nsec + end->tv_nsec - own.tv_nsec + second;
    const timespec wallEnd{wall.tv_sec + (end->tv_sec - own.tv_sec) - 1 + nanoseconds / second,
                           nanoseconds % second};
    return pthread_cond_timedwait(condition, mutex, &wallEnd);
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-*)
