// Turns the errors of a C library, whose handlers must not return, into exceptions.
#pragma once

#include <csetjmp>
#include <stdexcept>
#include <string>

namespace nacre {

// NOLINTBEGIN(modernize-avoid-setjmp-longjmp): an exception may not pass through C code on every system.
class ErrorTrap {
public:
    /// `calls` must keep nothing on the stack that has a destructor.
    template <typename Calls>
    void run(const Calls& calls) {
        if (setjmp(m_resume) != 0) {
            throw std::runtime_error(m_cause);
        }
        calls();
    }

    /// For the library's error handler: makes the `run` in progress throw.
    [[noreturn]] void spring(const char* cause) {
        m_cause = cause;
        std::longjmp(m_resume, 1);
    }

private:
    std::jmp_buf m_resume{};
    std::string m_cause;
};
// NOLINTEND(modernize-avoid-setjmp-longjmp)

} // namespace nacre
