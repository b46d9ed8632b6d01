// Arithmetic that stays finite, whatever a wire brings.
const float smallestDivisor = 1e-18;
const float largestPowerOfTwo = 60.0; // So that the square of a result is finite too.
const float radiansPerTurn = 6.28318531;

// quotientOf is 0 where the divisor is. rampBetween goes from 0 to 1, and is a step where its edges are equal.
// powerOf takes a negative base as 0, and of 0 gives 0, unless the exponent is 0 too.
#define SAFE_MATHS(Type)                                                                           \
    Type quotientOf(Type dividend, Type divisor) {                                                 \
        return dividend * sign(divisor) / max(abs(divisor), smallestDivisor);                      \
    }                                                                                              \
    Type rampBetween(Type from, Type to, Type value) {                                             \
        Type isStep = 1.0 - abs(sign(to - from));                                                  \
        return clamp(quotientOf(value - from, to - from), 0.0, 1.0) + isStep * step(from, value);  \
    }                                                                                              \
    Type powerOf(Type base, Type exponent) {                                                       \
        Type counts = max(sign(base), 1.0 - abs(sign(exponent)));                                  \
        return counts * exp2(min(exponent * log2(max(base, smallestDivisor)), largestPowerOfTwo)); \
    }
SAFE_MATHS(float)
SAFE_MATHS(vec2)
SAFE_MATHS(vec3)
SAFE_MATHS(vec4)

float magnitudeOf(float value) {
    return abs(value);
}

float magnitudeOf(vec2 value) {
    return length(value);
}

float magnitudeOf(vec3 value) {
    return length(value);
}

// A normal's spread is no part of its length.
float magnitudeOf(vec4 normal) {
    return length(normal.xyz);
}

// Of length 1, or 0 for no direction.
vec3 directionOf(vec3 value) {
    return value / max(length(value), smallestDivisor);
}

// In radians from x toward y, and 0 for no direction.
float angleOf(vec2 value) {
    return dot(value, value) > 0.0 ? atan(value.y, value.x) : 0.0;
}
