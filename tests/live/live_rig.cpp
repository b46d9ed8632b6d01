#include "tests/live/live_rig.h"

#include <QDeadlineTimer>

namespace nacre::test {

bool eventually(const std::function<bool()>& condition) {
    constexpr int restMilliseconds = 5;
    for (const QDeadlineTimer deadline(std::chrono::minutes(1)); !deadline.hasExpired();) {
        if (condition()) {
            return true;
        }
        QTest::qWait(restMilliseconds);
    }
    return false;
}

WatchingExport::WatchingExport(const Scratch& scratch, const QString& arguments) {
    m_process.setWorkingDirectory(toQString(scratch.folder()));
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.start(PROGRAM_FOLDER "/nacre", QProcess::splitCommand("export " + arguments + " --watch"));
}

WatchingExport::~WatchingExport() {
    stop();
}

QString WatchingExport::waitFor(const QString& text) {
    QString said;
    if (!eventually([&] { return (said += m_process.readAll()).contains(text); })) {
        throw Error({}, QString("the export never said \"%1\", but: %2").arg(text, said).toStdString());
    }
    return said;
}

int WatchingExport::stop() {
    m_process.terminate();
    m_process.waitForFinished();
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

Path hockeyPack() {
    return fromUtf8(PROGRAM_FOLDER "/../share/nacre/hockey.npack");
}

void copyHockeyProject(const Scratch& scratch) {
    std::filesystem::copy(fromUtf8(EXAMPLE_FOLDER "/hockey"), scratch / "hockey",
                          std::filesystem::copy_options::recursive);
}

void replaceInFile(const Path& file, const std::string& from, const std::string& to) {
    std::string text = readText(file);
    const std::size_t place = text.find(from);
    if (place == std::string::npos) {
        throw Error(file, "does not hold " + from);
    }
    writeFile(file, bytesOf(text.replace(place, from.size(), to)));
}

GameRig::GameRig(const Path& pack, glm::ivec2 size) : m_size(size), renderer(pack) {
    GLuint color = 0;
    glGenRenderbuffers(1, &color);
    glBindRenderbuffer(GL_RENDERBUFFER, color);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
    glGenFramebuffers(1, &m_framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, color);
}

QImage GameRig::picture(float seconds) {
    renderer.draw(match, camera.view(match, m_size), seconds, m_framebuffer);
    QImage image(m_size.x, m_size.y, QImage::Format_RGBA8888);
    glReadPixels(0, 0, m_size.x, m_size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
        throw Error({}, "OpenGL error " + std::to_string(error));
    }
    return image.mirrored();
}

QPoint GameRig::pixelOf(glm::vec3 point) const {
    const glm::vec4 clip = camera.view(match, m_size).viewProjection * glm::vec4(point, 1);
    const glm::ivec2 pixel((glm::vec2(clip.x, -clip.y) / clip.w + 1.0F) / 2.0F * glm::vec2(m_size));
    return {pixel.x, pixel.y};
}

} // namespace nacre::test
