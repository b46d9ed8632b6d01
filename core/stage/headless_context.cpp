#include "core/stage/headless_context.h"

#include "core/base/diagnostic.h"

#include <epoxy/egl.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <span>

namespace nacre {
namespace {

/// Mesa offers the surfaceless platform, and other drivers offer devices. Devices come first, so that a GPU is
/// preferred to Mesa's software renderer, which lists itself last.
std::vector<EGLDisplay> candidateDisplays() {
    std::vector<EGLDisplay> displays;
    if (!epoxy_has_egl()) {
        return displays;
    }
    const auto offers = [](const char* extension) {
        return epoxy_has_egl_extension(EGL_NO_DISPLAY, extension);
    };
    if (offers("EGL_EXT_platform_device") && offers("EGL_EXT_device_enumeration")) {
        std::array<EGLDeviceEXT, 8> devices{};
        EGLint count = 0;
        eglQueryDevicesEXT(devices.size(), devices.data(), &count);
        for (EGLDeviceEXT device : std::span(devices).first(count)) {
            displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, nullptr));
        }
    }
    if (offers("EGL_MESA_platform_surfaceless")) {
        displays.push_back(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    }
    return displays;
}

} // namespace

HeadlessContext::HeadlessContext(Target target) {
    const bool isEs = target == Target::Gles30;
    if (std::ranges::none_of(candidateDisplays(), [&](EGLDisplay display) { return tryDisplay(display, isEs); })) {
        throw Error({},
                    fmt::format("no OpenGL {} context could be made through EGL: install a graphics driver, or Mesa",
                                isEs ? "ES 3.0" : "3.3"));
    }
    spdlog::debug("drawing with {}", reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
}

HeadlessContext::~HeadlessContext() {
    // The display stays initialised: other threads' contexts share it.
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
}

bool HeadlessContext::tryDisplay(void* display, bool isEs) {
    if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE ||
        eglBindAPI(isEs ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_FALSE) {
        return false;
    }
    constexpr std::array<EGLint, 7> version{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    constexpr std::array<EGLint, 3> esVersion{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    m_display = display;
    m_context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, isEs ? esVersion.data() : version.data());
    return m_context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_TRUE;
}

} // namespace nacre
