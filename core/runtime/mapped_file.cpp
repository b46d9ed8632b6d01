#include "mapped_file.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <cerrno>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace nacre {

Result<MappedFile> mapFile(const std::filesystem::path& path) {
    std::error_code error;
    std::size_t size = std::filesystem::file_size(path, error);
    if (error) {
        return Failure{"cannot be read: " + error.message()};
    }
    if (size == 0) {
        return MappedFile{};
    }
#ifdef _WIN32
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
    const HANDLE mapping = CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr);
    void* const address = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size);
    error.assign(address == nullptr ? static_cast<int>(GetLastError()) : 0, std::system_category());
    CloseHandle(mapping);
    CloseHandle(file);
    const auto unmap = [address](const std::uint8_t*) {
        UnmapViewOfFile(address);
    };
#else
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return Failure{"cannot be read: " + std::generic_category().message(errno)};
    }
    // An export may have replaced the file since its size was asked for.
    size = static_cast<std::size_t>(lseek(file, 0, SEEK_END));
    void* const address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    error.assign(address == MAP_FAILED ? errno : 0, std::generic_category());
    close(file);
    const auto unmap = [address, size](const std::uint8_t*) {
        munmap(address, size);
    };
#endif
    if (error) {
        return Failure{"cannot be read: " + error.message()};
    }
    return MappedFile{{static_cast<const std::uint8_t*>(address), unmap}, size};
}

} // namespace nacre
