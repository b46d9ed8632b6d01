// A full disk and a read-only folder, for this process and for those that it starts meanwhile. Linux only.
#pragma once

#include "core/base/diagnostic.h"

#include <array>
#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace nacre::test {

/// No file can grow past `bytes`. The write that tries to fails, after `handler` has run.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes, void (*handler)(int) = [](int) {}) : m_handler(std::signal(SIGXFSZ, handler)) {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit limit{bytes, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};

/// Root could write there all the same, so the calling thread and its children give up that right for good.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(Path folder) : m_folder(std::move(folder)) {
        __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
        std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> rights{};
        syscall(SYS_capget, &header, rights.data());
        rights[0].effective &= ~(1U << CAP_DAC_OVERRIDE);
        rights[0].inheritable &= ~(1U << CAP_DAC_OVERRIDE);
        syscall(SYS_capset, &header, rights.data());
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
        std::filesystem::permissions(m_folder, std::filesystem::perms::owner_read | std::filesystem::perms::owner_exec);
    }
    ReadOnlyFolder(const ReadOnlyFolder&) = delete;
    ReadOnlyFolder& operator=(const ReadOnlyFolder&) = delete;
    ~ReadOnlyFolder() {
        std::error_code ignored;
        std::filesystem::permissions(m_folder, std::filesystem::perms::owner_all, ignored);
    }

private:
    Path m_folder;
};

} // namespace nacre::test
