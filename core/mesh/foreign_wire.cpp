#include "core/mesh/foreign_wire.h"

#include <QIODevice>

#include <algorithm>
#include <concepts>
#include <ranges>

namespace nacre {
namespace {

template <typename Given, typename Wanted>
concept Is = std::same_as<std::remove_const_t<Given>, Wanted>;

/// Any bytes are a value of it, so it goes as it lies in memory.
template <typename Value>
concept Plain = (std::is_scalar_v<Value> && !std::same_as<Value, bool>) || requires { Value::length(); };

void carry(auto& wire, Is<ForeignTexture> auto& texture) {
    wire(texture.name, texture.image, texture.uvSet, texture.wrapU, texture.wrapV, texture.scaling, texture.translation,
         texture.rotation);
}

void carry(auto& wire, Is<ForeignMaterial> auto& material) {
    wire(material.name, material.isDefault, material.baseColor, material.diffuse, material.emissive, material.metallic,
         material.roughness, material.shininess, material.opacity, material.isTwoSided, material.hasVertexColors,
         material.textures);
}

void carry(auto& wire, Is<ForeignImage> auto& image) {
    wire(image.name, image.format, image.file);
}

void carry(auto& wire, Is<Geometry> auto& mesh) {
    forEachAttribute([&](auto& values) { wire(values); }, mesh);
    wire(mesh.indices, mesh.materialSlot);
}

void carry(auto& wire, Is<ForeignInstance> auto& instance) {
    wire(instance.name, instance.mesh, instance.toWorld);
}

void carry(auto& wire, Is<ForeignModel> auto& model) {
    wire(model.refusal, model.geometryRefusal, model.generator, model.metresPerUnit, model.materials, model.images,
         model.meshes, model.instances, model.sideFiles);
}

class Sender {
public:
    explicit Sender(QIODevice& device) : m_device(device) {}

    void operator()(const auto&... values) { (send(values), ...); }

private:
    void sendBytes(const void* bytes, std::size_t size) {
        m_device.write(static_cast<const char*>(bytes), static_cast<qint64>(size));
    }

    void send(bool flag) { send(static_cast<std::uint8_t>(flag)); }

    template <typename Value>
    void send(const std::optional<Value>& value) {
        (*this)(value.has_value(), value.value_or(Value()));
    }

    template <typename Key, typename Value>
    void send(const std::pair<Key, Value>& entry) {
        (*this)(entry.first, entry.second);
    }

    template <typename Value>
    void send(const Value& value) {
        if constexpr (Plain<Value>) {
            sendBytes(&value, sizeof(value));
        } else if constexpr (!std::ranges::range<Value>) {
            carry(*this, value);
        } else if constexpr (Plain<typename Value::value_type>) {
            send(value.size());
            sendBytes(value.data(), value.size() * sizeof(typename Value::value_type));
        } else {
            send(value.size());
            std::ranges::for_each(value, [&](const auto& item) { this->send(item); });
        }
    }

    QIODevice& m_device;
};

struct CutShort {};

/// No count is believed before the bytes that it promises are there.
class Receiver {
public:
    explicit Receiver(QIODevice& device) : m_device(device) {}

    void operator()(auto&... values) { (receive(values), ...); }

private:
    void receiveBytes(void* bytes, std::size_t size) {
        if (size > 0 &&
            m_device.read(static_cast<char*>(bytes), static_cast<qint64>(size)) != static_cast<qint64>(size)) {
            throw CutShort();
        }
    }

    template <typename Value>
    Value next() {
        Value value{};
        receive(value);
        return value;
    }

    void receive(bool& flag) { flag = next<std::uint8_t>() != 0; }

    template <typename Value>
    void receive(std::optional<Value>& value) {
        const bool isGiven = next<bool>();
        const auto given = next<Value>();
        value = isGiven ? std::optional(given) : std::nullopt;
    }

    template <typename Key, typename Value>
    void receive(std::map<Key, Value>& values) {
        for (auto count = next<std::size_t>(); count > 0; --count) {
            receive(values[next<Key>()]);
        }
    }

    template <typename Value>
    void receive(Value& value) {
        if constexpr (Plain<Value>) {
            receiveBytes(&value, sizeof(value));
        } else if constexpr (!std::ranges::range<Value>) {
            carry(*this, value);
        } else if constexpr (Plain<typename Value::value_type>) {
            constexpr std::size_t itemSize = sizeof(typename Value::value_type);
            const auto count = next<std::size_t>();
            if (count > static_cast<std::size_t>(m_device.bytesAvailable()) / itemSize) {
                throw CutShort();
            }
            value.resize(count);
            receiveBytes(value.data(), count * itemSize);
        } else {
            for (auto count = next<std::size_t>(); count > 0; --count) {
                receive(value.emplace_back());
            }
        }
    }

    QIODevice& m_device;
};

bool holdsTogether(const ForeignModel& model) {
    const auto hasItsImages = [&](const ForeignMaterial& material) {
        return std::ranges::all_of(material.textures | std::views::values, [&](const ForeignTexture& texture) {
            return !texture.image || *texture.image < model.images.size();
        });
    };
    const auto isWhole = [&](const Geometry& mesh) {
        return !mesh.indices.empty() && mesh.indices.size() % 3 == 0 && mesh.materialSlot < model.materials.size();
    };
    const auto hasItsMesh = [&](const ForeignInstance& instance) {
        return instance.mesh < model.meshes.size();
    };
    return std::ranges::all_of(model.materials, hasItsImages) && std::ranges::all_of(model.meshes, isWhole) &&
           std::ranges::all_of(model.instances, hasItsMesh);
}

} // namespace

void sendModel(const ForeignModel& model, QIODevice& device) {
    Sender sender(device);
    sender(model);
}

std::optional<ForeignModel> receiveModel(QIODevice& device) {
    ForeignModel model;
    try {
        Receiver receiver(device);
        receiver(model);
    } catch (const CutShort&) {
        return std::nullopt;
    }
    return device.bytesAvailable() == 0 && holdsTogether(model) ? std::optional(std::move(model)) : std::nullopt;
}

} // namespace nacre
