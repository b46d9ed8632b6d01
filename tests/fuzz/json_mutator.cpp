// Few changes of bytes leave JSON valid, so most of the time this changes a value, a key or a whole branch instead.
#include <nlohmann/json.hpp>

#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using Json = nlohmann::json;

void collect(Json& json, std::vector<Json*>& values) {
    values.push_back(&json);
    if (json.is_structured()) {
        for (Json& child : json) {
            collect(child, values);
        }
    }
}

void mutate(Json& root, std::minstd_rand& random) {
    static const Json extremes = Json::parse(R"([0, -1, 1, 2, 3, 4, 17, 0.5, 1e-45, 3e38, -3e38, 1e300, 65536,
        2147483647, 4294967296, "", "$", "#", "inputs", true, false, null, [], {}, [0, 0], [1, 2, 3], [[0, 1]]])");
    // Values of earlier inputs, by their keys.
    static std::map<std::string, std::vector<Json>> seen;
    constexpr std::size_t mostKept = 40;
    std::vector<Json*> values;
    collect(root, values);
    const auto anyOf = [&](auto& items) -> auto& {
        return *std::next(items.begin(), static_cast<std::ptrdiff_t>(random() % items.size()));
    };
    Json& target = *anyOf(values);
    if (target.is_object() && !target.empty()) {
        for (const auto& [key, value] : target.get_ref<Json::object_t&>()) {
            std::vector<Json>& kept = seen[key];
            (kept.size() < mostKept ? kept.emplace_back() : anyOf(kept)) = value;
        }
        const std::string own = anyOf(target.get_ref<Json::object_t&>()).first;
        const std::string key = random() % 2 == 0 ? own : anyOf(seen).first;
        target[key] = anyOf(seen[key]);
        if (random() % 4 == 0) {
            target.erase(own);
        }
    } else if (target.is_array() && !target.empty() && random() % 2 == 0) {
        target.push_back(Json(anyOf(target)));
        target.erase(random() % target.size());
    } else {
        target = random() % 2 == 0 ? anyOf(extremes) : Json(*anyOf(values));
    }
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    std::minstd_rand random(seed);
    if (Json json = Json::parse(data, data + size, nullptr, false); !json.is_discarded() && random() % 5 != 0) {
        mutate(json, random);
        if (const std::string text = json.dump(); text.size() <= room) {
            std::ranges::copy(text, data);
            return text.size();
        }
    }
    return LLVMFuzzerMutate(data, size, room);
}
// NOLINTEND(readability-identifier-naming)
