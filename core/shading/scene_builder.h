// From materials, a mesh's name and an environment's name to a scene, through the same generator, compiler and
// texture builder as an export.
#pragma once

#include "core/compile/program_cache.h"
#include "core/material/project.h"
#include "core/shading/compressed_view.h"
#include "core/shading/part_light.h"
#include "core/sky/sky_settings.h"
#include "core/stage/scene.h"
#include "core/texture/texture_cache.h"

namespace nacre {

inline constexpr const char* defaultMesh = "sphere";
inline constexpr const char* defaultEnvironment = "studio";

struct SceneRequest {
    Project project;
    std::vector<Path> materials;                  ///< By material slot. None gives the default material.
    std::string mesh = defaultMesh;               ///< A built-in name, or a file.
    std::string environment = defaultEnvironment; ///< Likewise.
    ToneMap toneMap = ToneMap::Neutral;
    int largestTextureSide = 0;            ///< Unless 0, finer mip levels are dropped.
    std::string quality;                   ///< One of the project's tiers, or empty for full quality.
    std::optional<TextureFamily> textures; ///< Shows them as a pack of that family holds them.
    std::vector<std::string> keywords;     ///< As `keywordsFor` a view gives them.
    std::string inspection;                ///< Unless empty, a view of core/inspect that is compiled in.
    SkySettings sky;                       ///< Where the environment is the sky.
    std::optional<Environment> bakedSky;   ///< That sky or a draft of it, from a caller that bakes its own.
};

struct BuiltScene {
    Scene scene;
    Diagnostics problems;                 ///< A placeholder stands in for each of these.
    std::vector<TextureFigures> textures; ///< Where the request names a family.
};

/// Remembers what it built, so that a change of value costs microseconds. For one thread at a time.
class SceneBuilder {
public:
    static constexpr std::size_t defaultTextureBudgetBytes = std::size_t{1} << 30;

    explicit SceneBuilder(std::size_t textureBudgetBytes = defaultTextureBudgetBytes)
        : m_textures(textureBudgetBytes) {}

    /// Throws Error if the mesh or the environment cannot be loaded.
    BuiltScene build(const SceneRequest& request);

    std::size_t compiledStages() const { return m_programs.compiledStages(); }

private:
    /// The last mesh or environment that was loaded.
    template <typename Value>
    struct Loaded {
        std::string name;
        std::filesystem::file_time_type modified;
        Value value;

        template <typename Loader>
        void update(const std::string& wanted, Loader load);
    };

    struct Subject;
    void compile(Subject& subject, const SceneRequest& request);
    Environment environmentFor(const SceneRequest& request, const BuildCache& cache);
    std::vector<TextureCache::Outcome> buildTextures(const std::vector<Subject>& subjects, const SceneRequest& request);

    std::shared_ptr<const Mesh> meshFor(const std::vector<Subject>& subjects, const BuildCache& cache);

    struct BakedMesh {
        std::shared_ptr<const Mesh> source;
        std::vector<PartLight> lights;
        std::shared_ptr<const Mesh> mesh;
    };

    ProgramCache m_programs;
    TextureCache m_textures;
    CompressedView m_compressed;
    Loaded<std::shared_ptr<const Mesh>> m_mesh;
    BakedMesh m_baked;
    Loaded<Environment> m_environment;
    SkySettings m_sky; ///< Of that environment, if it is the sky.
    Blob m_dfgTable;
};

} // namespace nacre
