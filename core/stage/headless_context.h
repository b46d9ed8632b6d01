// An OpenGL 3.3 core or OpenGL ES 3.0 context that needs no display.
#pragma once

#include <nacre/shading.h>

namespace nacre {

/// Current on the thread that made it, for as long as it lives.
class HeadlessContext {
public:
    /// For Gl33 or Gles30. Throws Error where the machine has no usable OpenGL.
    HeadlessContext(Target target = Target::Gl33);
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    bool tryDisplay(void* display, bool isEs);

    void* m_display = nullptr;
    void* m_context = nullptr;
};

} // namespace nacre
