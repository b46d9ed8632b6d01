#include "tests/gltf/exported.h"

#include <QProcess>
#include <QtEndian>

namespace nacre::test {

Glb::Glb(const Path& file) {
    constexpr std::size_t fileHeader = 12;
    constexpr std::size_t chunkHeader = 8;
    const std::string bytes = readText(file);
    const std::size_t length = qFromLittleEndian<std::uint32_t>(&bytes.at(fileHeader));
    m_json = nlohmann::json::parse(bytes.substr(fileHeader + chunkHeader, length));
    m_buffer = bytes.substr(fileHeader + chunkHeader + length + chunkHeader);
}

nlohmann::json Glb::material(const std::string& pointer) const {
    const nlohmann::json::json_pointer place("/materials/0" + pointer);
    return m_json.contains(place) ? m_json[place] : nlohmann::json();
}

std::string Glb::imageFile(const std::string& pointer) const {
    const nlohmann::json& texture = m_json.at("textures").at(material(pointer + "/index").get<std::size_t>());
    const nlohmann::json& picture = m_json.at("images").at(texture.at("source").get<std::size_t>());
    const nlohmann::json& view = m_json.at("bufferViews").at(picture.at("bufferView").get<std::size_t>());
    return m_buffer.substr(view.at("byteOffset"), view.at("byteLength"));
}

QImage Glb::image(const std::string& pointer) const {
    return QImage::fromData(QByteArray::fromStdString(imageFile(pointer))).convertToFormat(QImage::Format_ARGB32);
}

QString validate(const std::vector<Path>& files) {
    constexpr int patienceMilliseconds = 300'000;
    QStringList words{VALIDATE_SCRIPT};
    std::ranges::transform(files, std::back_inserter(words), toQString);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("NODE_PATH", NODE_MODULES);
    QProcess node;
    node.setProcessEnvironment(environment);
    node.start("node", words);
    if (!node.waitForFinished(patienceMilliseconds) || node.exitStatus() != QProcess::NormalExit ||
        node.exitCode() != 0) {
        return "The validator failed; ./run test installs it. " + QString(node.readAllStandardError());
    }
    return node.readAllStandardOutput();
}

} // namespace nacre::test
