// An OpenGL 3.3 core context that needs no display.
#pragma once

namespace nacre {

/// Current on the thread that made it, for as long as it lives.
class HeadlessContext {
public:
    /// Throws Error where the machine has no usable OpenGL.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    bool tryDisplay(void* display);

    void* m_display = nullptr;
    void* m_context = nullptr;
};

} // namespace nacre
