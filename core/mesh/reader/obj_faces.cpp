#include "core/mesh/reader/obj_faces.h"

#include <assimp/scene.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace nacre {
namespace {

/// Gives a corner the last vertex that was made at its position, if they agree. That finds most of what welding would.
class Vertices {
public:
    explicit Vertices(std::size_t positionCount) : m_lastAt(positionCount + 1) {}

    void startMesh() { m_made.clear(); }
    const std::vector<ObjCorner>& made() const { return m_made; }

    unsigned of(const ObjCorner& corner) {
        unsigned& last = m_lastAt[corner.position];
        if (last >= m_made.size() || m_made[last] != corner) {
            last = static_cast<unsigned>(m_made.size());
            m_made.push_back(corner);
        }
        return last;
    }

private:
    std::vector<unsigned> m_lastAt;
    std::vector<ObjCorner> m_made;
};

std::vector<const ObjRun*> runsOf(const aiMesh& outlined, const ObjOutline& outline) {
    std::vector<const ObjRun*> runs;
    runs.reserve(outlined.mNumFaces);
    for (const aiFace& face : std::span(outlined.mFaces, outlined.mNumFaces)) {
        runs.push_back(&outline.runs.at(static_cast<std::size_t>(outlined.mVertices[face.mIndices[0]].x)));
    }
    return runs;
}

void addFaces(const std::vector<const ObjRun*>& runs, Vertices& vertices, aiMesh& mesh) {
    for (const ObjRun* run : runs) {
        mesh.mNumFaces += static_cast<unsigned>(run->cornerCounts.size());
    }
    aiFace* face = mesh.mFaces = new aiFace[mesh.mNumFaces];
    for (const ObjRun* run : runs) {
        auto corner = run->corners.begin();
        for (const std::uint32_t count : run->cornerCounts) {
            face->mNumIndices = count;
            face->mIndices = new unsigned[count];
            std::generate_n(face->mIndices, count, [&] { return vertices.of(*corner++); });
            mesh.mPrimitiveTypes |= count == 3 ? aiPrimitiveType_TRIANGLE : aiPrimitiveType_POLYGON;
            ++face;
        }
    }
}

/// Null if no vertex has the attribute, and else with zeros for those that lack it.
template <typename Result, typename Value, typename Convert>
Result* gather(const std::vector<ObjCorner>& vertices, std::uint32_t ObjCorner::* index,
               const std::vector<Value>& values, const Convert& convert) {
    if (values.empty() || std::ranges::none_of(vertices, std::identity(), index)) {
        return nullptr;
    }
    auto* gathered = new Result[vertices.size()];
    std::ranges::transform(
        vertices, gathered, [&](std::uint32_t number) { return number > 0 ? convert(values[number - 1]) : Result(); },
        index);
    return gathered;
}

void addVertices(const std::vector<ObjCorner>& vertices, const ObjOutline& outline, aiMesh& mesh) {
    const auto toVector = [](const glm::vec3& value) {
        return aiVector3D(value.x, value.y, value.z);
    };
    mesh.mNumVertices = static_cast<unsigned>(vertices.size());
    mesh.mVertices = gather<aiVector3D>(vertices, &ObjCorner::position, outline.positions, toVector);
    mesh.mNormals = gather<aiVector3D>(vertices, &ObjCorner::normal, outline.normals, toVector);
    mesh.mTextureCoords[0] = gather<aiVector3D>(vertices, &ObjCorner::uv, outline.uvs,
                                                [](const glm::vec2& uv) { return aiVector3D(uv.x, uv.y, 0); });
    mesh.mColors[0] = gather<aiColor4D>(vertices, &ObjCorner::position, outline.colors,
                                        [](const glm::vec3& color) { return aiColor4D(color.r, color.g, color.b, 1); });
}

} // namespace

void fillInFaces(const ObjOutline& outline, aiScene& scene) {
    Vertices vertices(outline.positions.size());
    for (aiMesh*& outlined : std::span(scene.mMeshes, scene.mNumMeshes)) {
        auto mesh = std::make_unique<aiMesh>();
        mesh->mMaterialIndex = outlined->mMaterialIndex;
        vertices.startMesh();
        addFaces(runsOf(*outlined, outline), vertices, *mesh);
        addVertices(vertices.made(), outline, *mesh);
        delete std::exchange(outlined, mesh.release());
    }
}

} // namespace nacre
