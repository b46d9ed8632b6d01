#include "core/mesh/foreign_file.h"

#include "core/base/files.h"
#include "core/mesh/foreign_wire.h"
#include "core/mesh/process_usage.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <fmt/format.h>

#include <algorithm>

namespace nacre {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;

/// Where the build and an installation both put it.
const QString& readerProgram() {
    static const QString program = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" NACRE_MODEL_READER);
    return program;
}

std::string cannotBeRead(std::string_view cause) {
    return fmt::format("cannot be read as a model: {}", cause);
}

std::string likelyDamaged(std::string_view symptom) {
    return cannotBeRead(fmt::format("{}, so it is probably damaged", symptom));
}

/// Returns once `reader` has ended by itself. Otherwise it throws, and leaves it running.
void watch(QProcess& reader, const Path& file, const IsCancelled& isCancelled, const ReaderLimits& limits) {
    constexpr int millisecondsPerLook = 10;
    // For a reader that waits for ever. One that works may have to share the processor with this many others.
    constexpr double clockSecondsPerProcessorSecond = 12;
    // Counted in looks, so that the time for which Nacre itself is suspended is left out.
    double clockSeconds = 0;
    while (!reader.waitForFinished(millisecondsPerLook) && reader.state() != QProcess::NotRunning) {
        if (isCancelled && isCancelled()) {
            throw Error(file, "was not read: that was cancelled");
        }
        const ProcessUsage used = usageOf(reader.processId());
        if (std::max<std::uint64_t>(used.bytes, reader.bytesAvailable()) > limits.bytes) {
            throw Error(file, cannotBeRead(fmt::format("it took more than {} MB of memory, so it is damaged or too "
                                                       "large for this computer",
                                                       limits.bytes / megabyte)));
        }
        clockSeconds += millisecondsPerLook / 1000.0;
        if (std::max(used.processorSeconds, clockSeconds / clockSecondsPerProcessorSecond) > limits.processorSeconds) {
            throw ReaderHung(file, likelyDamaged(fmt::format("reading it had not ended within the limit of {:.0f} s",
                                                             limits.processorSeconds)));
        }
    }
}

} // namespace

bool isForeignModelFile(const Path& path) {
    // Assimp also claims .mdl, .raw, .scn and .xml, which far more often hold something else, and some files of
    // animation.
    static constexpr auto extensions = std::to_array<std::string_view>(
        {".3d",   ".3ds",     ".3mf",    ".ac",   ".ac3d", ".acc",     ".amf",  ".ase", ".ask",  ".assbin",
         ".b3d",  ".blend",   ".bsp",    ".bvh",  ".cob",  ".csm",     ".dae",  ".dxf", ".enff", ".fbx",
         ".hmp",  ".ifc",     ".ifczip", ".iqm",  ".irr",  ".irrmesh", ".lwo",  ".lws", ".lxo",  ".md2",
         ".md3",  ".md5mesh", ".mdc",    ".mesh", ".mot",  ".ms3d",    ".ndo",  ".nff", ".obj",  ".off",
         ".ogex", ".pk3",     ".ply",    ".pmx",  ".prj",  ".q3o",     ".q3s",  ".sib", ".smd",  ".step",
         ".stl",  ".stp",     ".ter",    ".uc",   ".x",    ".x3d",     ".x3db", ".xgl", ".zae",  ".zgl"});
    return std::ranges::count(extensions, lowerCaseExtension(path)) > 0;
}

ReaderLimits ReaderLimits::forFileOf(std::uint64_t size) {
    constexpr double leastSeconds = 10;
    constexpr std::uint64_t leastBytes = 1000 * megabyte;
    // Some formats are compressed text.
    constexpr std::uint64_t bytesPerByte = 200;
    return {leastSeconds + static_cast<double>(size) / megabyte,
            std::min(leastBytes + bytesPerByte * size, installedMemory() / 4 * 3)};
}

ForeignModel readForeignModel(const Path& file, const IsCancelled& isCancelled) {
    return readForeignModel(file, isCancelled, ReaderLimits::forFileOf(fileSize(file)));
}

ForeignModel readForeignModel(const Path& file, const IsCancelled& isCancelled, const ReaderLimits& limits) {
    QProcess reader;
    reader.setStandardErrorFile(QProcess::nullDevice());
    reader.start(readerProgram(), {QString::number(QCoreApplication::applicationPid())});
    if (!reader.waitForStarted(-1)) {
        throw Error(file, fmt::format("cannot be read, because {} does not start: {}", readerProgram().toStdString(),
                                      reader.errorString().toStdString()));
    }
    // As an argument, a name that is not UTF-8 would not arrive as it is.
    reader.write(QByteArray::fromStdString(toUtf8(absolutePath(file))));
    reader.closeWriteChannel();
    try {
        watch(reader, file, isCancelled, limits);
    } catch (const Error&) {
        reader.kill();
        reader.waitForFinished();
        throw;
    }
    const bool hasEndedWell = reader.exitStatus() == QProcess::NormalExit && reader.exitCode() == 0;
    std::optional<ForeignModel> model = hasEndedWell ? receiveModel(reader) : std::nullopt;
    if (!model) {
        throw Error(file, likelyDamaged("it crashed the reader"));
    }
    if (!model->refusal.empty()) {
        throw Error(file, model->refusal);
    }
    return std::move(*model);
}

} // namespace nacre
