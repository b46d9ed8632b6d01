// Random numbers that are the same with every standard library.
#pragma once

#include <cstdint>
#include <random>

namespace nacre {

class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_engine(seed) {}

    float between(float lowest, float highest) {
        constexpr float values = 1U << 24U;
        return lowest + (highest - lowest) * static_cast<float>(m_engine() >> 8U) / values;
    }

private:
    std::mt19937 m_engine;
};

} // namespace nacre
