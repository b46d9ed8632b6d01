#include "core/mesh/model.h"

#include "core/base/files.h"
#include "core/mesh/assemble.h"
#include "core/mesh/foreign_file.h"
#include "core/mesh/model_geometry.h"

#include <QString>
#include <fmt/format.h>

#include <mutex>

namespace nacre {
namespace {

/// The models that someone holds, and those that have hung the reader, which are not worth a second wait.
class KnownModels {
public:
    /// Null for one that is not known, and throws for one that hangs.
    std::shared_ptr<const Model> find(const Path& file, std::filesystem::file_time_type written) {
        const std::scoped_lock lock(m_mutex);
        for (const std::weak_ptr<const Model>& entry : m_models) {
            if (auto model = entry.lock(); model && model->file == file && model->isCurrent()) {
                return model;
            }
        }
        if (const auto hang = m_hangs.find({file, written}); hang != m_hangs.end()) {
            throw Error(hang->second);
        }
        return nullptr;
    }

    void add(const std::shared_ptr<const Model>& model) {
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_models, [](const std::weak_ptr<const Model>& entry) { return entry.expired(); });
        m_models.emplace_back(model);
    }

    void addHang(const Path& file, std::filesystem::file_time_type written, const Diagnostic& problem) {
        const std::scoped_lock lock(m_mutex);
        m_hangs[{file, written}] = problem;
    }

private:
    std::mutex m_mutex;
    std::vector<std::weak_ptr<const Model>> m_models;
    std::map<std::pair<Path, std::filesystem::file_time_type>, Diagnostic> m_hangs;
};

KnownModels& knownModels() {
    static KnownModels models;
    return models;
}

} // namespace

std::filesystem::file_time_type writtenTime(const Path& file) {
    std::error_code absent;
    return std::filesystem::last_write_time(file, absent);
}

std::set<Path> Model::files() const {
    std::set<Path> all{file};
    for (const auto& [side, time] : sideFiles) {
        all.insert(side);
    }
    return all;
}

bool Model::isCurrent() const {
    return writtenTime(file) == written &&
           std::ranges::all_of(sideFiles, [](const auto& side) { return writtenTime(side.first) == side.second; });
}

std::shared_ptr<const Model> loadModel(const Path& file, const IsCancelled& isCancelled) {
    const auto written = writtenTime(file);
    if (std::shared_ptr<const Model> known = knownModels().find(absolutePath(file), written)) {
        return known;
    }
    try {
        return finishModel(readModelParts(file, isCancelled), file, written);
    } catch (const ReaderHung& hang) {
        knownModels().addHang(absolutePath(file), written, hang.diagnostic());
        throw;
    }
}

std::shared_ptr<const Model> finishModel(ModelParts parts, const Path& file, std::filesystem::file_time_type written) {
    if (parts.parts.empty()) {
        throw Error(file, "holds no triangles");
    }
    std::vector<std::string> names = partNamesOf(parts);
    decltype(Model::sideFiles) sideFiles;
    for (const Path& side : parts.sideFiles) {
        sideFiles.emplace(side, writtenTime(side));
    }
    auto model = std::make_shared<const Model>(assembleMesh(toUtf8(file.stem()), finishParts(std::move(parts), file)),
                                               std::move(names), absolutePath(file), written, std::move(sideFiles));
    knownModels().add(model);
    return model;
}

std::vector<std::string> partNamesOf(const ModelParts& model) {
    std::vector<std::string> names;
    for (const ModelPart& part : model.parts) {
        const std::size_t slot = part.geometry.materialSlot;
        names.resize(std::max(names.size(), slot + 1));
        if (names[slot].empty()) {
            const std::string& given = part.materialName.empty() ? part.name : part.materialName;
            // Older formats may hold names that are not UTF-8.
            names[slot] = given.empty() ? "unnamed" : QString::fromStdString(given).toStdString();
        }
    }
    std::set<std::string> taken;
    std::map<std::string, int> lastNumbers;
    for (std::string& name : names) {
        auto& [stem, number] = *lastNumbers.try_emplace(name, 1).first;
        while (!name.empty() && !taken.insert(name).second) {
            name = fmt::format("{} ({})", stem, ++number);
        }
    }
    return names;
}

} // namespace nacre
